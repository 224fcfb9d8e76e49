"""The rows that set a table's rules, for a new game and for the settings alike."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine.rules import OPTIONS, PRESETS
from pipspeak.session.screens.field_rows import field_row
from pipspeak.session.screens.menu import Row
from pipspeak.session.session import Session

# Left unset, these follow from the number of players.
_AUTOMATIC = ("set", "copies")

Changes = dict[str, object]
"""None puts a value back to its default."""


def apply_changes(chosen: Chosen, changes: Changes) -> None:
    for name, value in changes.items():
        if value is None:
            chosen.pop(name, None)
        else:
            chosen[name] = value


def preset_row(session: Session, chosen: Chosen, change: Callable[[Changes], None]) -> Row:
    def current() -> str | None:
        mine = _differences(chosen)
        return next((name for name, rules in PRESETS.items() if _differences(rules) == mine), None)

    def put(preset: object) -> None:
        change(dict.fromkeys(OPTIONS) | dict(PRESETS[str(preset)]))

    return field_row(session, TABLE_FIELDS["rules"], current, put)


def option_rows(session: Session, chosen: Chosen, change: Callable[[Changes], None]) -> list[Row]:
    def put(name: str, value: object) -> None:
        change({name: value})

    return [
        field_row(
            session,
            TABLE_FIELDS[name],
            partial(chosen.get, name, None if name in _AUTOMATIC else option.default),
            partial(put, name),
            optional=name in _AUTOMATIC,
        )
        for name, option in OPTIONS.items()
        if name not in ("lead", "game")
    ]


def _differences(chosen: Chosen) -> Chosen:
    return {
        name: chosen[name]
        for name, option in OPTIONS.items()
        if chosen.get(name, option.default) != option.default
    }
