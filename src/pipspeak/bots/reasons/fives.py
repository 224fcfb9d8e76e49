"""Reasons in All Fives: the score now, and the score that it allows in reply."""

from collections.abc import Iterator

from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.bots.reasons import shared_ends
from pipspeak.bots.reasons.contrast import DECISIVE, AfterMove, Contrast, Reason


def reasons(contrast: Contrast) -> Iterator[Reason]:
    view, (ours, theirs) = contrast.view, contrast.both
    if ours.score >= view.rules.limit - view.scores[contrast.seat] > theirs.score:
        yield Reason("wins", {}, DECISIVE)
    elif ours.score > theirs.score:
        facts = {"points": ours.score, "other": theirs.score}
        yield Reason("scores", facts, ours.score - theirs.score)
    if ours.kept:
        yield from _of_the_replies(contrast)
        yield from shared_ends.reasons(contrast)


def _of_the_replies(contrast: Contrast) -> Iterator[Reason]:
    allowed, allowed_else = (_reply_scores(contrast, each) for each in contrast.both)
    # Roughly the chance that the next rival holds any one unseen tile, and has no better.
    share = 0.7 * contrast.view.counts[contrast.rivals[0]] / len(contrast.unseen)
    weight = share * (sum(allowed_else) - sum(allowed))
    if weight <= 0:
        return
    if allowed and max(allowed) < max(allowed_else):
        yield Reason("low-reply", {"points": max(allowed), "other": max(allowed_else)}, weight)
    elif len(allowed) < len(allowed_else):
        yield Reason("few-score", {"count": len(allowed), "other": len(allowed_else)}, weight)


def _reply_scores(contrast: Contrast, move: AfterMove) -> list[int]:
    """The highest score of each unseen tile that could score in reply."""
    replies = replies_on(plain(move.layout))
    return [reply.score for tile in contrast.unseen if (reply := replies[tile]) and reply.score]
