"""One game of partners, kept in step between our engine and the `dominoes` package.

Their conventions, and how they are met:

- They let the caller choose who leads, so we name the seat that our rules choose.
- They pass for a player at once, so our passes are made without telling them.
- They lay the lead as written and list one side when the ends are equal. We list both sides, so
  moves are compared with such twins merged.
"""

import dominoes

from pipspeak.engine import Match, Pass, Play, Side, Tile, rules_for
from pipspeak.engine.rules import PRESETS

PARTNERS = rules_for(**PRESETS["partners"])


def tile_of(domino):
    return Tile(domino.first, domino.second)


class TwinGame:
    def __init__(self, rng):
        self.ours, _ = Match(4, PARTNERS).deal(rng)
        hands = [dominoes.Hand(dominoes.Domino(*tile) for tile in hand) for hand in self.ours.hands]
        leader = self.ours.turn
        leads = tuple((domino, True) for domino in hands[leader])
        self.theirs = dominoes.Game(dominoes.Board(), hands, [], leader, leads, leader, None)

    def translate(self, their_move):
        domino, on_left = their_move
        laid_low_first = self.ours.ends is None
        return Play(tile_of(domino), Side.LEFT if on_left and not laid_low_first else Side.RIGHT)

    def merged(self, play):
        """The one of two equal plays that they list."""
        if self.ours.ends is None:
            return Play(play.tile, Side.RIGHT)
        return Play(play.tile, Side.LEFT) if len(set(self.ours.ends)) == 1 else play

    def make(self, their_move):
        self.ours, _ = self.ours.apply(self.translate(their_move))
        self.theirs.make_move(*their_move)
        while self.ours.moves == (Pass(),):
            self.ours, _ = self.ours.apply(Pass())
