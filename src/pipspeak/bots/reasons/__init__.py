"""Why one move beats another: an idea that the first serves, and the second does not."""

from collections.abc import Callable, Iterator

from pipspeak.bots.reasons import fives, shared_ends, train
from pipspeak.bots.reasons.contrast import DECISIVE, Contrast, Reason
from pipspeak.engine import Move, View
from pipspeak.engine.by_game import ByGame

__all__ = ["Reason", "contrasts", "explain"]

_REASONS = ByGame[Callable[[Contrast], Iterator[Reason]]](
    line=lambda: shared_ends.reasons, fives=lambda: fives.reasons, train=lambda: train.reasons
)
# In points. A slighter difference is true, but is unlikely to be why the move is better.
_WORTH_TELLING = 0.75


def explain(view: View, move: Move, other: Move) -> Reason | None:
    """The one thing that matters most, if anything does."""
    return next(iter(contrasts(view, move, other)), None)


def contrasts(view: View, move: Move, other: Move) -> list[Reason]:
    """Everything that speaks for the move against the other, the weightiest first."""
    contrast = Contrast(view, move, other)
    if contrast.ends_the_round and not contrast.theirs.tile:
        return [Reason("goes-out", {}, DECISIVE)]
    found = (each for each in _REASONS[view.rules.game](contrast) if each.weight >= _WORTH_TELLING)
    return sorted(found, key=lambda reason: -reason.weight)
