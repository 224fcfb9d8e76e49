"""The rows that set a table's rules, for a new game and for the settings alike."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pipspeak.controls.house_rules import game_of
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAME_NAMES, GAMES
from pipspeak.engine.rules import OPTIONS, PRESETS, defaults_of
from pipspeak.session.screens.field_rows import field_row, say_field
from pipspeak.session.screens.menu import Row
from pipspeak.session.session import Session

Changes = dict[str, object]
"""None puts a value back to its default."""
Change = Callable[[Changes], None]

_MOST_CHANGED_FIRST = ("limit", "teams", "team_out", "hand", "draw", "free_draw")
_FEWEST_FOR_TEAMS = 4


def apply_changes(chosen: Chosen, changes: Changes) -> None:
    for name, value in changes.items():
        if value is None:
            chosen.pop(name, None)
        else:
            chosen[name] = value


def game_row(session: Session, chosen: Callable[[], Chosen], change: Change) -> Row:
    """There are so few that Enter steps to the next, as it flips a switch."""

    def put(game: object) -> None:
        change({"game": game})

    def step() -> None:
        put(GAME_NAMES[(GAME_NAMES.index(game_of(chosen())) + 1) % len(GAME_NAMES)])

    row = field_row(session, TABLE_FIELDS["game"], lambda: game_of(chosen()), put)
    return row._replace(act=step)


def rule_rows(session: Session, chosen: Callable[[], Chosen], change: Change) -> list[Row]:
    """The preset, and each option that applies to this table."""

    def put_preset(preset: object) -> None:
        before = dict(chosen())
        change(dict.fromkeys(OPTIONS) | dict(PRESETS[str(preset)]))
        # Whoever swaps one preset for another expects its rules to go.
        lost = {"players": before.get("players")} if preset_of(before) else before
        tell_what_was_lost(session, lost, chosen())

    def put(name: str, value: object) -> None:
        change({name: value} | ({"team_out": None} if (name, value) == ("teams", 0) else {}))

    def value_of(name: str) -> object:
        return chosen().get(name, None if name in automatic else defaults[name])

    game = GAMES[name := game_of(chosen())]
    defaults, automatic, idle = defaults_of(name), _automatic(name), _idle(chosen())
    preset = field_row(session, TABLE_FIELDS["rules"], lambda: preset_of(chosen()), put_preset)
    return [
        *([preset] if game.has_presets else []),
        *(
            field_row(
                session,
                TABLE_FIELDS[option],
                partial(value_of, option),
                partial(put, option),
                optional=option in automatic,
            )
            for option in dict.fromkeys((*_MOST_CHANGED_FIRST, *game.options))
            if option in game.options and option not in idle
        ),
    ]


def preset_of(chosen: Chosen) -> str | None:
    mine = _differences(chosen)
    return next((name for name, rules in PRESETS.items() if _differences(rules) == mine), None)


def tell_what_was_lost(session: Session, before: Chosen, after: Chosen) -> None:
    """Values that the player had set, and that a game or a preset has changed."""
    game = game_of(after)
    now = defaults_of(game) | dict.fromkeys(_automatic(game)) | after
    lost = [
        name
        for name, value in before.items()
        if name in now and name != "game" and value not in (None, now[name])
    ]
    words = session.preferences.words
    session.tell(*(words.say("sentence", clause=say_field(words, e, now[e])) for e in lost))


def _idle(chosen: Chosen) -> set[str]:
    """Options that would change nothing at this table."""
    rules, idle = defaults_of(game_of(chosen)) | chosen, {"game"}
    if not rules["teams"]:
        idle.add("team_out")
        if chosen.get("players", _FEWEST_FOR_TEAMS) < _FEWEST_FOR_TEAMS:
            idle.add("teams")
    if rules["draw"] == "none":
        idle.add("free_draw")
    with suppress(PipspeakError):
        setup = setup_for(chosen)
        if len(setup.rules.tiles) == setup.seats * setup.rules.hand:
            idle |= {"draw", "free_draw"}
    return idle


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
