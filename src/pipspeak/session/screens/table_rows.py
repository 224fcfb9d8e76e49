"""The rows that set a table's rules, for a new game and for the settings alike."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.house_rules import game_of
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import OPTIONS, PRESETS, defaults_of
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.menu import Row
from pipspeak.session.session import Session

Changes = dict[str, object]
"""None puts a value back to its default."""


def apply_changes(chosen: Chosen, changes: Changes) -> None:
    for name, value in changes.items():
        if value is None:
            chosen.pop(name, None)
        else:
            chosen[name] = value


def preset_rows(session: Session, chosen: Chosen, change: Callable[[Changes], None]) -> list[Row]:
    """One row, or none: the presets are the line game's."""

    def current() -> str | None:
        mine = _differences(chosen)
        return next((name for name, rules in PRESETS.items() if _differences(rules) == mine), None)

    def put(preset: object) -> None:
        change(dict.fromkeys(OPTIONS) | dict(PRESETS[str(preset)]))

    row = field_row(session, TABLE_FIELDS["rules"], current, put)
    return [row] if GAMES[game_of(chosen)].has_presets else []


def option_rows(session: Session, chosen: Chosen, change: Callable[[Changes], None]) -> list[Row]:
    def put(name: str, value: object) -> None:
        change({name: value})

    game = game_of(chosen)
    defaults, automatic = defaults_of(game), _automatic(game)
    return [
        field_row(
            session,
            TABLE_FIELDS[name],
            partial(chosen.get, name, None if name in automatic else defaults[name]),
            partial(put, name),
            optional=name in automatic,
        )
        for name in GAMES[game].options
    ]


def _automatic(name: str) -> set[str]:
    """Left unset, these follow from the number of players."""
    game = GAMES[name]
    return ({"set", "copies"} - set(game.defaults)) | ({"hand"} if game.usual_hand(2) else set())


def _differences(chosen: Chosen) -> Chosen:
    return {
        name: chosen[name]
        for name, option in OPTIONS.items()
        if chosen.get(name, option.default) != option.default
    }
