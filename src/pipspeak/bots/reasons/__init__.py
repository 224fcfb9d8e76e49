"""Why one move beats another: facts that hold for the first, and not for the second."""

from collections.abc import Callable, Iterator

from pipspeak.bots.reasons import fives, shared_ends, train
from pipspeak.bots.reasons.contrast import Contrast, Reason
from pipspeak.engine import Move, Play, View
from pipspeak.engine.by_game import ByGame

__all__ = ["Reason", "contrasts", "explain"]

_REASONS = ByGame[Callable[[Contrast], Iterator[Reason]]](
    line=lambda: shared_ends.reasons, fives=lambda: fives.reasons, train=lambda: train.reasons
)


def explain(view: View, move: Move, other: Move) -> Reason | None:
    """The one thing that matters most, if anything tells the two apart."""
    if isinstance(move, Play) and len(view.hand) == 1 and not isinstance(other, Play):
        return Reason("goes-out", {})
    return next(iter(contrasts(view, move, other)), None)


def contrasts(view: View, move: Move, other: Move) -> list[Reason]:
    """Everything that speaks for the move against the other, the weightiest first."""
    return _weightiest_first(Contrast(view, move, other))


def _weightiest_first(contrast: Contrast) -> list[Reason]:
    reasons = _REASONS[contrast.view.rules.game]
    return sorted(reasons(contrast), key=lambda reason: -reason.weight)
