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
# A second reason is worth its words only if it weighs this much, in points.
_WORTH_ADDING = 1.5


def explain(view: View, move: Move, other: Move) -> tuple[Reason, ...]:
    if isinstance(move, Play) and len(view.hand) == 1 and not isinstance(other, Play):
        return (Reason("goes-out", {}),)
    contrast = Contrast(view, move, other)
    first, *rest = _weightiest_first(contrast) or [_plain_difference(contrast)]
    if first.is_decisive:
        return (first,)
    # Two pairs of counts in one breath are too many to hold.
    seconds = [reason for reason in rest if not (reason.compares and first.compares)]
    return (first, *[reason for reason in seconds[:1] if reason.weight >= _WORTH_ADDING])


def contrasts(view: View, move: Move, other: Move) -> list[Reason]:
    """Everything that speaks for the move against the other, the weightiest first."""
    return _weightiest_first(Contrast(view, move, other))


def _weightiest_first(contrast: Contrast) -> list[Reason]:
    reasons = _REASONS[contrast.view.rules.game]
    return sorted(reasons(contrast), key=lambda reason: -reason.weight)


def _plain_difference(contrast: Contrast) -> Reason:
    """Any two moves differ in the tile that they keep, or else in the end that they use."""
    ours, other = contrast.ours, contrast.theirs.move
    if not isinstance(other, Play):
        return Reason("fewer-tiles", {"count": len(ours.kept)})
    if ours.tile != other.tile:
        return Reason("saves", {"tile": other.tile})
    if new := ours.ends - contrast.theirs.ends:
        return Reason("leaves", {"number": max(new)})
    return Reason("leaves-alone", {"end": other.side})
