"""The play to prefer at a crowded table, where luck hides the gaps between moves from playouts."""

from collections.abc import Sequence

from pipspeak.bots.bits import split_set
from pipspeak.bots.normal import others_in_turn, stuck_on
from pipspeak.bots.solitaire import costs_after
from pipspeak.engine import Play, View
from pipspeak.engine.moves import ends_after

# The ends seldom last beyond this many rivals.
_RIVALS_IN_REACH = 2
# In pips: the worth of stopping a rival who has one tile left. With more tiles it is shared out.
_STOPPING = 8


def crowd_play(view: View, plays: Sequence[Play]) -> Play:
    """The best for one's own hand, and against the next rivals going out."""
    costs = costs_after(view)
    bits, _, unseen = split_set(view)
    rivals = [
        (view.counts[seat], unseen & ~stuck_on(view, seat, bits)[0])
        for seat in others_in_turn(view)[0][:_RIVALS_IN_REACH]
    ]

    def cost(play: Play) -> float:
        fitting = bits.fitting(ends_after(view.ends, play))
        total = costs[play.tile]
        for count, may_hold in rivals:
            misses = 1 - (may_hold & fitting).bit_count() / (may_hold.bit_count() or 1)
            total -= _STOPPING * misses**count / count
        # Rounded, so that equal plays tie on every machine.
        return round(total, 6)

    return min(plays, key=cost)
