"""Reasons in All Fives: the score now, and the score that it allows in reply."""

from collections.abc import Iterator

from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.bots.reasons import shared_ends
from pipspeak.bots.reasons.contrast import DECISIVE, AfterMove, Contrast, Reason


def reasons(contrast: Contrast) -> Iterator[Reason]:
    view, (ours, theirs) = contrast.view, contrast.both
    needed = view.rules.limit - view.scores[contrast.seat]
    if max(ours.score, theirs.score) >= needed:
        if theirs.score < needed:
            yield Reason("wins", {}, DECISIVE)
        return
    if ours.score > theirs.score:
        facts = {"points": ours.score, "other": theirs.score}
        yield Reason("scores", facts, 1 + ours.score - theirs.score)
    if ours.kept:
        yield from _of_the_replies(contrast)
        yield from shared_ends.reasons(contrast)


def _of_the_replies(contrast: Contrast) -> Iterator[Reason]:
    rival = contrast.rivals[0]
    allowed, allowed_else = (_reply_scores(contrast, each) for each in contrast.both)
    most, most_else = max(allowed, default=0), max(allowed_else, default=0)
    # Roughly the chance that the rival holds any one of those tiles, and has no better.
    share = contrast.view.counts[rival] / len(contrast.proved.may_hold(rival))
    weight = most_else - most if share == 1 else 0.7 * share * (sum(allowed_else) - sum(allowed))
    if not allowed:
        yield Reason("no-reply", {"seat": rival}, weight)
    elif most < most_else:
        yield Reason("low-reply", {"seat": rival, "points": most, "other": most_else}, weight)
    elif len(allowed) < len(allowed_else):
        facts = {"seat": rival, "count": len(allowed), "other": len(allowed_else)}
        yield Reason("few-score", facts, weight)


def _reply_scores(contrast: Contrast, move: AfterMove) -> list[int]:
    """The highest score of each tile that the next rival may hold, and could score with."""
    replies, tiles = replies_on(plain(move.layout)), contrast.proved.may_hold(contrast.rivals[0])
    return [reply.score for tile in tiles if (reply := replies[tile]) and reply.score]
