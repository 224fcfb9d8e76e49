"""A player's settings, as their browser keeps them. A damaged one costs no other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pipspeak.controls.fields import Field
from pipspeak.controls.keymap import Keymap, Keys, check_changes, read_keys
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import RULES, SETTINGS
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAMES
from pipspeak.net.web.browser import Browser
from pipspeak.net.web.words import page_words
from pipspeak.protocol.fields import Json
from pipspeak.session.effects import SaveSettings
from pipspeak.session.screens.settings import TILES

KEY = "settings"


def read_fields(written: object, fields: Mapping[str, Field]) -> dict[str, Any]:
    values = {}
    for name, value in _section(written).items():
        with suppress(PipspeakError):
            if name in fields:
                values[name] = fields[name].read(value, name)
    return values


def read_preferences(kept: Json, lang: str, *, insist: bool = False) -> Preferences:
    """`lang` gives way to a language that was kept, unless the address must `insist` on it."""
    # The first release kept these two as switches.
    values = {
        "lang": lang,
        "verbosity": "brief" if kept.get("brief") is True else "full",
        "output": "voice" if kept.get("voice") is True else "reader",
        "tiles": TILES.allowed[0],
    }
    values |= read_fields(kept, SETTINGS | {"tiles": TILES}) | ({"lang": lang} if insist else {})
    if values["output"] != "voice":
        values["output"] = "reader"
    keys: dict[str, Keys] = {}
    for command, written in _section(kept.get("keys")).items():
        with suppress(PipspeakError):
            keys[command] = read_keys(command, written)
    return Preferences(
        values,
        house_rules=_read_rules(_section(kept.get("rules"))),
        keymap=Keymap(check_changes(page_words(lang), keys)[0]),
        catalogue=page_words,
        buttons=True,
    )


def save_settings(browser: Browser, save: SaveSettings) -> None:
    settings = section = browser.object(KEY)
    if save.section:
        section = settings[save.section] = _section(settings.get(save.section))
    for name, value in save.changes.items():
        if value is None:
            section.pop(name, None)
        else:
            section[name] = value
    browser.write_object(KEY, settings)


def _read_rules(written: Json) -> dict[str, Any]:
    """The rules of a game that is not the usual one stand under its name."""
    others = {game: read_fields(written[game], RULES) for game in GAMES if game in written}
    return read_fields(written, RULES) | others


def _section(written: object) -> Json:
    return written if isinstance(written, dict) else {}
