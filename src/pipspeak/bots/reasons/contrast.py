"""Two moves side by side, and the reasons that hold in every game."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from pipspeak.bots.ideas import Idea
from pipspeak.bots.knowledge import unseen_tiles
from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Move, Play, Tile, View
from pipspeak.engine.tiles import Hand

DECISIVE = 100
"""The weight of a reason beside which no other matters."""
_FEW_TILES = 2
_REASONS_FOR = {
    Idea.GOING_OUT: ("goes-out", "out-this-turn"),
    Idea.OWN_END: ("only-you",),
    Idea.NEXT_PLAY: ("you-follow", "every-end"),
    Idea.VARIETY: ("keeps-number",),
    Idea.BLOCKING: ("stops", "lacks", "drew", "few-fit", "shuts-out"),
    Idea.DOUBLES: ("double", "sets-up", "plays-again", "must-cover", "no-cover"),
    Idea.CLOSING: ("closes", "keeps-open"),
    Idea.PIPS: ("sheds", "sheds-in-time"),
    Idea.PARTNER: ("spares-partner",),
    Idea.SCORING: ("wins", "scores"),
    Idea.DENYING: ("low-reply", "few-score"),
    Idea.RUN: ("off-run", "pips-off-run"),
    Idea.SPARES: ("opens-for",),
    Idea.MARKERS: ("unmarks", "uses-marked"),
}
IDEAS = {reason: idea for idea, reasons in _REASONS_FOR.items() for reason in reasons}


class Reason(NamedTuple):
    id: str
    """Its message is "reason-ID"."""
    facts: dict[str, Any]
    """The message's arguments. "other" is the other move's count, and "seat" becomes a name."""
    weight: float = 0
    """Roughly the points that such a difference is worth. It decides what is said first."""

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

    def fitting(self, tiles: Iterable[Tile]) -> int:
        return sum(not self.ends.isdisjoint(tile) for tile in tiles)


class Contrast:
    def __init__(self, view: View, move: Move, other: Move) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.ours, self.theirs = self.both = _after_move(view, move), _after_move(view, other)
        self.rivals, self.partners = others_in_turn(view)

    @cached_property
    def unseen(self) -> list[Tile]:
        return list(unseen_tiles(self.view).elements())


def _after_move(view: View, move: Move) -> AfterMove:
    if not isinstance(move, Play):
        return AfterMove(move, None, view.hand, frozenset(view.open_ends.values()), view.layout)
    kept, laid = list(view.hand), view.after(move)
    kept.remove(move.tile)
    ends = frozenset(view.game.open_ends(laid.layout, view.seat).values())
    return AfterMove(move, move.tile, tuple(kept), ends, laid.layout, laid.score)


def numbers_on(tiles: Iterable[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}


def shedding(contrast: Contrast) -> Iterator[Reason]:
    """It weighs little, since the player can hear a tile's pips, unless a rival is nearly out."""
    view, (ours, theirs) = contrast.view, contrast.both
    if ours.tile and theirs.tile and (gap := ours.tile.pips - theirs.tile.pips) > 0:
        nearest = min(contrast.rivals, key=view.counts.__getitem__)
        if view.counts[nearest] <= _FEW_TILES:
            facts = {"pips": gap, "seat": nearest, "count": view.counts[nearest]}
            yield Reason("sheds-in-time", facts, gap / 2)
        elif 3 * gap >= view.rules.set:
            yield Reason("sheds", {"pips": gap}, 0.7 * gap / view.rules.set)
