"""The tutorial's steps: a fixed position on the real engine, and what finishes each."""

from typing import NamedTuple

from pipspeak.engine import Deal, Match, Move, Play, Tile
from pipspeak.engine.games import GAMES
from pipspeak.engine.moves import DRAW, PASS
from pipspeak.engine.rules import Value, rules_from
from pipspeak.narration.message import Cue


def parse_move(written: str) -> Move:
    """From "draw" or "pass", or from a tile and its end, as in "3/5 left"."""
    tile, _, end = written.partition(" ")
    if end:
        return Play(Tile.parse(tile), end)
    return PASS if written == "pass" else DRAW


class TutorialPosition(NamedTuple):
    hand: str
    opponent: str
    moves: tuple[str, ...] = ()
    """Made before the step begins."""
    top_of_pile: str = ""
    rules: tuple[tuple[str, Value], ...] = ()
    others: tuple[str, ...] = ()
    """The hands of any seats after the opponent's."""

    def set_up(self) -> Match:
        written = (self.top_of_pile, self.hand, self.opponent, *self.others)
        top, *hands = (tuple(map(Tile.parse, tiles.split())) for tiles in written)
        rules, placed = rules_from(dict(self.rules, hand=len(hands[0]))), set(top).union(*hands)
        rest = tuple(tile for tile in GAMES[rules.game].tiles(rules, 1) if tile not in placed)
        match, _ = Match(len(hands), rules).deal(Deal(tuple(hands), top + rest))
        for move in self.moves:
            match, _ = match.apply(parse_move(move))
        return match


class Exercise(NamedTuple):
    """Its words are "tutorial-NAME", then "-task", and "-done" once it is finished."""

    name: str
    position: TutorialPosition
    commands: tuple[str, ...] = ()
    """Pressing any of these `times` times finishes the step."""
    times: int = 1
    moves: tuple[str | None, ...] = ()
    """Or making these moves does. None stands for any tile."""


class Course(NamedTuple):
    """One game's tutorial and help. The words of each help topic are "how-TOPIC"."""

    exercises: tuple[Exercise, ...]
    cues: tuple[Cue, ...]
    """The sounds that the last step offers. With none, there is no such step."""
    farewell: str
    help_topics: tuple[str, ...]


_TO_LEAD = TutorialPosition("0/2 3/4 6/6", "0/1 2/2 4/5")
_ENDS_3_5 = TutorialPosition("0/2 1/5 2/6 4/4", "3/5 0/1 2/4 6/6", ("3/5 right",))
_ENDS_4_6 = TutorialPosition("0/4 4/6 1/2 5/5", "0/6 2/2 2/5 1/3", ("0/4 left", "0/6 right"))
_NOTHING_FITS = _ENDS_3_5._replace(hand="0/2 1/6 2/6 4/4")
_LONE_BLANK = TutorialPosition("6/6 1/2", "2/6 0/0", ("6/6 right", "2/6 right"))

EXERCISES = (
    Exercise("browse", _TO_LEAD, ("next", "previous"), times=3),
    Exercise("hand", _TO_LEAD, ("hand",)),
    Exercise("lead", _TO_LEAD, moves=(None,)),
    Exercise("ends", _ENDS_3_5, ("ends",)),
    Exercise("fit", _ENDS_3_5, moves=("1/5 right",)),
    Exercise("left", _ENDS_4_6, moves=("4/6 left",)),
    Exercise("right", _ENDS_4_6, moves=("4/6 right",)),
    Exercise("double", _ENDS_3_5._replace(hand="0/2 1/6 2/6 5/5"), moves=("5/5 right",)),
    Exercise("draw", _NOTHING_FITS._replace(top_of_pile="1/2"), moves=("draw",)),
    Exercise("drawn", _NOTHING_FITS._replace(top_of_pile="2/3"), moves=("draw", "2/3 left")),
    Exercise("penalty", _LONE_BLANK._replace(opponent="2/6 4/5"), moves=(None,)),
    Exercise("blank", _LONE_BLANK, moves=(None,)),
    Exercise("scores", _LONE_BLANK._replace(moves=(*_LONE_BLANK.moves, "1/2 right")), ("scores",)),
)
