"""Reasons in a game where everyone plays on the same ends."""

from collections.abc import Iterator

from pipspeak.bots.knowledge import draws_seen, known_lacks
from pipspeak.bots.reasons.contrast import Contrast, Reason, numbers_on, shedding
from pipspeak.engine import Tile

_FEW_RIVALS = 2


def reasons(contrast: Contrast) -> Iterator[Reason]:
    yield from _of_the_unseen(contrast)
    yield from _of_the_others(contrast)
    yield from _of_the_hand(contrast)
    yield from shedding(contrast)


def _of_the_unseen(contrast: Contrast) -> Iterator[Reason]:
    (ours, theirs), unseen = contrast.both, contrast.unseen
    closes, would_close = (not each.fitting([*each.kept, *unseen]) for each in contrast.both)
    if closes != would_close:
        yield Reason("closes" if closes else "keeps-open", {}, 9)
        return
    hidden = numbers_on(unseen)
    own, own_else = (each.ends & numbers_on(each.kept) - hidden for each in contrast.both)
    if len(own) > len(own_else):
        yield Reason("only-you", {"number": min(own - own_else)}, 4)
    if (few := ours.fitting(unseen)) < (more := theirs.fitting(unseen)):
        yield Reason("few-fit", {"count": few, "other": more}, 4 * (more - few) / more)
    doubles = {tile.low for tile in unseen if tile.is_double}
    if len(doubles & ours.ends) < len(doubles & theirs.ends):
        number = max(doubles & theirs.ends - ours.ends)
        weight = 1 if len(contrast.rivals) <= _FEW_RIVALS else 0.2
        yield Reason("shuts-out", {"tile": Tile(number, number)}, weight)


def _of_the_others(contrast: Contrast) -> Iterator[Reason]:
    """How the ends hinder the next rival, and help the next partner."""
    ours, theirs = (each.ends for each in contrast.both)
    lacks, rival = known_lacks(contrast.view), contrast.rivals[0]
    stuck = lacks[rival] | draws_seen(contrast.view, rival).standing
    if ours <= lacks[rival] and not theirs <= lacks[rival]:
        yield Reason("stops", {"seat": rival, "numbers": sorted(ours)}, 5)
    elif len(ours - stuck) < len(theirs - stuck) and (new := ours & stuck - theirs):
        proved = new & lacks[rival]
        facts = {"seat": rival, "number": min(proved or new)}
        yield Reason("lacks" if proved else "drew", facts, 3 if ours <= stuck else 2)
    for partner in contrast.partners[:1]:
        avoided = (theirs - ours) & lacks[partner]
        if avoided and len(ours - lacks[partner]) > len(theirs - lacks[partner]):
            yield Reason("spares-partner", {"seat": partner, "number": min(avoided)}, 1.5)


def _of_the_hand(contrast: Contrast) -> Iterator[Reason]:
    ours, theirs = contrast.both
    held, held_else = numbers_on(ours.kept), numbers_on(theirs.kept)
    if (more := ours.fitting(ours.kept)) > (few := theirs.fitting(theirs.kept)):
        weight = 0.7 * (more - few) + 1.5 * (not few)
        yield Reason("you-follow", {"count": more, "other": few}, weight)
    elif len(ours.ends) > 1 and ours.ends <= held and not theirs.ends <= held_else:
        yield Reason("every-end", {}, 1)
    # Against few rivals, one long number is worth more than many different ones.
    if len(held) > len(held_else) and len(contrast.rivals) > _FEW_RIVALS:
        yield Reason("keeps-number", {"number": max(held - held_else)}, 1)
    if theirs.lays_a_double:
        return
    waiting, waiting_else = (
        {tile for tile in each.kept if tile.is_double and tile.low in each.ends}
        for each in contrast.both
    )
    if waiting and not waiting_else:
        yield Reason("sets-up", {"tile": max(waiting)}, 0.3)
    if ours.lays_a_double:
        yield Reason("double", {}, 1.5)
