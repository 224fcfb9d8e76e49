"""A reason, and the two moves that it tells apart."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from pipspeak.bots.certainties import goes_out
from pipspeak.bots.deduction import Deduction, deduce
from pipspeak.bots.ideas import Idea
from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Move, Play, Tile, View
from pipspeak.engine.tiles import Hand

DECISIVE = 100
"""The weight of a reason beside which no other matters."""
_REASONS_FOR = {
    Idea.GOING_OUT: ("goes-out", "out-this-turn"),
    Idea.OWN_END: ("makes-own-end", "keeps-own-end", "own-end-waits"),
    Idea.STRONG_NUMBER: ("strong-number", "saves-strong"),
    Idea.NEXT_PLAY: ("keeps-a-play", "more-plays", "every-end"),
    Idea.VARIETY: ("keeps-number",),
    Idea.BLOCKING: (
        "stops",
        "lacks",
        "drew",
        "few-replies",
        "few-fit",
        "shuts-out",
        "rivals-number",
    ),
    Idea.DOUBLES: (
        *("dying-double", "lone-double", "covered-double", "heaviest-double", "sets-up"),
        *("plays-again", "must-cover", "cannot-cover", "no-cover"),
    ),
    Idea.CLOSING: ("closes", "closes-likely", "keeps-open", "keeps-open-likely"),
    Idea.PIPS: ("sheds-in-time", "under-the-limit"),
    Idea.PARTNER: ("partner-led", "partner-repeats", "partner-holds", "partner-lacks"),
    Idea.SCORING: ("wins", "scores"),
    Idea.DENYING: ("no-reply", "low-reply", "few-score"),
    Idea.RUN: ("off-run", "pips-off-run", "free-pips"),
    Idea.SPARES: ("spare-first", "heavier-spare", "opens-for", "second-run"),
    Idea.MARKERS: ("unmarks", "uses-marked"),
}
IDEAS = {reason: idea for idea, reasons in _REASONS_FOR.items() for reason in reasons}


class Reason(NamedTuple):
    id: str
    """Its message is "reason-ID"."""
    facts: dict[str, Any]
    """The message's arguments. "other" is the other move's count, and "seat" becomes a name."""
    weight: float = 0
    """Roughly the points that such a difference is worth. The weightiest is the one told."""

    @property
    def idea(self) -> Idea:
        return IDEAS[self.id]


class AfterMove(NamedTuple):
    """What a move leaves. A draw is taken as it was chosen, before its tile is known."""

    move: Move
    tile: Tile | None
    kept: Hand
    ends: frozenset[int]
    """The numbers open to the player."""
    layout: Any
    score: int = 0

    @property
    def lays_a_double(self) -> bool:
        return self.tile is not None and self.tile.is_double

    def fitting(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if not self.ends.isdisjoint(tile)]


class Contrast:
    def __init__(self, view: View, move: Move, other: Move) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.ours, self.theirs = self.both = _after_move(view, move), _after_move(view, other)
        self.rivals, self.partners = others_in_turn(view)

    @cached_property
    def proved(self) -> Deduction:
        return deduce(self.view)

    @property
    def ends_the_round(self) -> bool:
        return not self.ours.kept and goes_out(self.view, self.ours.move)

    @property
    def both_play(self) -> bool:
        """Any draw keeps more tiles than any play, so what they keep is not worth comparing."""
        return self.ours.tile is not None and self.theirs.tile is not None


def _after_move(view: View, move: Move) -> AfterMove:
    if not isinstance(move, Play):
        return AfterMove(move, None, view.hand, frozenset(view.open_ends.values()), view.layout)
    kept, laid = list(view.hand), view.after(move)
    kept.remove(move.tile)
    ends = frozenset(view.game.open_ends(laid.layout, view.seat).values())
    return AfterMove(move, move.tile, tuple(kept), ends, laid.layout, laid.score)


def numbers_on(tiles: Iterable[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}


def bearing(tiles: Iterable[Tile], number: int) -> int:
    return sum(number in tile for tile in tiles)
