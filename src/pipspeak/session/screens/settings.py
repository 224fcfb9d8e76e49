"""The settings menu. Each change holds at once, and is kept."""

from functools import partial

from pipspeak.controls.house_rules import changes_to_make, usual_rules
from pipspeak.controls.settings import DEFAULTS, SETTINGS, TILES
from pipspeak.engine.rules import OPTIONS
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.remapping import keys_menu
from pipspeak.session.screens.table_rows import Changes, apply_changes, option_rows, preset_rows
from pipspeak.session.session import Session


def settings_menu(session: Session) -> Menu:
    def put(name: str, value: object) -> None:
        session.adjuster.change(name, value)
        if name == "lang":
            session.teller.mention(*session.adjuster.way_back())

    values = session.preferences.values
    rows = [
        field_row(
            session,
            field,
            partial(values.get, name),
            partial(put, name),
            optional=DEFAULTS[name] is None,
        )
        for name, field in SETTINGS.items()
    ]
    rows += [
        named_row(session, "settings-rules", lambda: session.push(_RulesMenu(session))),
        named_row(session, "settings-keys", lambda: session.push(keys_menu(session))),
    ]
    if session.preferences.buttons:
        rows.append(field_row(session, TILES, partial(values.get, "tiles"), partial(put, "tiles")))
    return Menu(session, rows)


class _RulesMenu(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session, ())
        self._lay_out()

    def _lay_out(self) -> None:
        session, rules = self.session, usual_rules(self.preferences.house_rules)
        self.rows = [
            *preset_rows(session, rules, self._change),
            *option_rows(session, rules, self._change),
        ]

    def _change(self, changes: Changes) -> None:
        house_rules, current = self.preferences.house_rules, self.rows[self.place].id
        options = {name: value for name, value in changes.items() if name in OPTIONS}
        changes = changes_to_make(house_rules, options)
        apply_changes(house_rules, changes)
        self.session.adjuster.save(changes, "rules")
        self._lay_out()
        self.place = next((at for at, row in enumerate(self.rows) if row.id == current), 0)
