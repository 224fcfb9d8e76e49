"""How the ends that a move leaves hinder the next rival."""

from collections.abc import Iterator

from pipspeak.bots.knowledge import draws_seen
from pipspeak.bots.reasons.contrast import Contrast, Reason, bearing
from pipspeak.bots.teamwork import strong_numbers

_FEW_RIVALS = 2


def reasons(contrast: Contrast) -> Iterator[Reason]:
    yield from of_lacks(contrast, contrast.ours.ends, contrast.theirs.ends)
    yield from _of_replies(contrast)
    yield from _of_the_rivals_number(contrast)


def of_lacks(contrast: Contrast, ours: frozenset[int], theirs: frozenset[int]) -> Iterator[Reason]:
    """For the numbers that each move leaves open to the next rival."""
    proved, rival = contrast.proved, contrast.rivals[0]
    lacks = proved.lacks(rival)
    if ours <= lacks and not theirs <= lacks:
        yield Reason("stops", {"seat": rival, "numbers": sorted(ours)}, 5)
        return
    drew_on = draws_seen(contrast.view, rival).fresh
    stuck = lacks | {n for n in drew_on & (ours | theirs) if not proved.holds_a(rival, n)}
    if len(ours - stuck) < len(theirs - stuck) and (new := ours & stuck - theirs):
        if not new & lacks:
            yield Reason("drew", {"seat": rival, "number": min(new)}, 3 if ours <= stuck else 2)
        elif _replies(contrast, ours) <= _replies(contrast, theirs):
            yield Reason("lacks", {"seat": rival, "number": min(new & lacks)}, 3)


def _replies(contrast: Contrast, ends: frozenset[int]) -> int:
    return sum(not ends.isdisjoint(tile) for tile in contrast.proved.may_hold(contrast.rivals[0]))


def _of_replies(contrast: Contrast) -> Iterator[Reason]:
    (ours, theirs), proved, rival = contrast.both, contrast.proved, contrast.rivals[0]
    few, more = _replies(contrast, ours.ends), _replies(contrast, theirs.ends)
    if 0 < few < more:
        kind = "few-replies" if proved.knows_hand(rival) else "few-fit"
        yield Reason(kind, {"seat": rival, "count": few, "other": more}, 4 * (more - few) / more)
    doubles = [tile for tile in proved.may_hold(rival) if tile.is_double]
    shut, let_in = (
        [tile for tile in doubles if tile.low in first.ends - second.ends]
        for first, second in ((theirs, ours), (ours, theirs))
    )
    if shut and not let_in and len(contrast.rivals) <= _FEW_RIVALS:
        # A double with few tiles of its number left may never get another end.
        is_dying = bearing(proved.unseen, shut[-1].low) <= 2
        yield Reason("shuts-out", {"seat": rival, "tile": shut[-1]}, 1.2 if is_dying else 0.8)


def _of_the_rivals_number(contrast: Contrast) -> Iterator[Reason]:
    (ours, theirs), rival = contrast.both, contrast.rivals[0]
    strong = strong_numbers(contrast.view, rival) - contrast.proved.lacks(rival)
    if ours.ends.isdisjoint(strong) and (avoided := strong & theirs.ends):
        yield Reason("rivals-number", {"seat": rival, "number": min(avoided)}, 1.4)
