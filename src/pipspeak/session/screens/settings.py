"""The settings menu. Each change holds at once, and is kept."""

from functools import partial

from pipspeak.controls.house_rules import changes_to_make, usual_rules
from pipspeak.controls.settings import DEFAULTS, SETTINGS, TILES
from pipspeak.engine.rules import OPTIONS
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.listening import measuring_row
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.remapping import keys_menu
from pipspeak.session.screens.table_rows import Changes, apply_changes, game_row, rule_rows
from pipspeak.session.session import Session


def settings_menu(session: Session) -> Menu:
    return Menu(session, partial(settings_rows, session))


def settings_rows(session: Session) -> list[Row]:
    def put(name: str, value: object) -> None:
        session.adjuster.change(name, value)
        if name == "lang":
            session.teller.mention(*session.adjuster.way_back())

    preferences, rows = session.preferences, []
    idle = {"volume": not preferences["sound"], "rate": session.heard_through in ("reader", "text")}
    for name, field in SETTINGS.items():
        if not idle.get(name):
            get, optional = partial(preferences.values.get, name), DEFAULTS[name] is None
            rows.append(field_row(session, field, get, partial(put, name), optional=optional))
        if name == "listening":
            rows.append(measuring_row(session))
    rules = partial(Menu, session, partial(_usual_rule_rows, session))
    rows += [
        named_row(session, "settings-rules", lambda: session.push(rules())),
        named_row(session, "settings-keys", lambda: session.push(keys_menu(session))),
    ]
    if preferences.buttons:
        tiles = partial(preferences.values.get, "tiles")
        rows.append(field_row(session, TILES, tiles, partial(put, "tiles")))
    return rows


def _usual_rule_rows(session: Session) -> list[Row]:
    def change(changes: Changes) -> None:
        options = {name: value for name, value in changes.items() if name in OPTIONS}
        changes = changes_to_make(house_rules, options)
        apply_changes(house_rules, changes)
        session.adjuster.save(changes, "rules")

    house_rules = session.preferences.house_rules
    rules = partial(usual_rules, house_rules)
    return [game_row(session, rules, change), *rule_rows(session, rules, change)]
