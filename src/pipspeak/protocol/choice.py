"""A moment of a match at which one seat could choose."""

from typing import NamedTuple
from zlib import crc32

from pipspeak.engine import Deal, Move, Played, View
from pipspeak.engine.player import Player


class Choice(NamedTuple):
    players: tuple[Player, ...]
    view: View
    move: Move

    @property
    def key(self) -> str:
        """Tells this position from any other, on any machine."""
        view = self.view
        laid = [tuple(action.tile) for action in view.history if isinstance(action, Played)]
        facts = (view.round, view.scores, view.counts, [tuple(tile) for tile in view.hand], laid)
        return f"{crc32(repr(facts).encode()):08x}"


class FirstRound(NamedTuple):
    """The way to a choice that is in no kept match."""

    deal: Deal
    moves: tuple[Move, ...]
    """Every seat's, before the choice."""
