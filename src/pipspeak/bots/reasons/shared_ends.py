"""Reasons in a game where everyone plays on the same ends."""

from collections.abc import Iterator

from pipspeak.bots.reasons import blocking, closing, own_hand, partner, pips
from pipspeak.bots.reasons.contrast import Contrast, Reason


def reasons(contrast: Contrast) -> Iterator[Reason]:
    if contrast.ends_the_round:
        return
    yield from closing.reasons(contrast)
    yield from pips.reasons(contrast)
    # Once nobody can play again, the ends matter only if they keep a rival from going out.
    if not closing.closed_by(contrast, contrast.ours):
        yield from own_hand.reasons(contrast)
        yield from partner.reasons(contrast)
        yield from blocking.reasons(contrast)
    elif contrast.view.counts[contrast.rivals[0]] == 1:
        yield from blocking.of_lacks(contrast, contrast.ours.ends, contrast.theirs.ends)
