"""How the ends that a move leaves suit the tiles that it keeps."""

from collections import Counter
from collections.abc import Iterator

from pipspeak.bots.reasons.contrast import Contrast, Reason, bearing, numbers_on

# A number is going dead once no more than this many unseen tiles bear it.
_FEW_UNSEEN = 2
_FEW_RIVALS = 2
_STRONG = 2


def reasons(contrast: Contrast) -> Iterator[Reason]:
    yield from _of_own_ends(contrast)
    yield from _of_doubles(contrast)
    yield from _of_a_strong_number(contrast)
    if contrast.both_play:
        yield from _of_the_next_play(contrast)
        yield from _of_variety(contrast)
        yield from _of_a_long_number(contrast)


def _of_own_ends(contrast: Contrast) -> Iterator[Reason]:
    ours, theirs = contrast.both
    own, own_else = (contrast.proved.yours_alone(each.ends, each.kept) for each in contrast.both)
    if len(own) > len(own_else):
        number = min(own - own_else)
        is_open = number in contrast.view.open_ends.values()
        yield Reason("keeps-own-end" if is_open else "makes-own-end", {"number": number}, 5.5)
    for number in sorted(own & own_else):
        if bearing(ours.kept, number) > bearing(theirs.kept, number):
            yield Reason("own-end-waits", {"number": number}, 4.5)


def _of_doubles(contrast: Contrast) -> Iterator[Reason]:
    ours, theirs = contrast.both
    if theirs.lays_a_double:
        doubles = [tile for tile in contrast.view.hand if tile.is_double]
        if ours.tile == doubles[-1] != theirs.tile:
            yield Reason("heaviest-double", {}, 0.8)
        return
    if ours.tile and ours.tile.is_double:
        number = ours.tile.low
        unseen, held = bearing(contrast.proved.unseen, number), bearing(ours.kept, number)
        if not held and unseen <= _FEW_UNSEEN:
            yield Reason("dying-double", {"number": number, "count": unseen}, 3.2)
        elif not held:
            yield Reason("lone-double", {"number": number}, 1.8)
        elif number not in theirs.ends and not contrast.view.is_lead:
            yield Reason("covered-double", {"number": number}, 1.8)
        return
    waiting, waiting_else = (
        [tile for tile in each.fitting(each.kept) if tile.is_double] for each in contrast.both
    )
    if ours.tile and waiting and not waiting_else:
        yield Reason("sets-up", {"tile": waiting[-1]}, 1.3)


def _of_a_strong_number(contrast: Contrast) -> Iterator[Reason]:
    """One that the hand has most of, and more of than any end that the other move leaves."""
    ours, theirs = contrast.both
    held = {number: bearing(ours.kept, number) for number in numbers_on(ours.kept)}
    most = max([_STRONG, *held.values()])
    if ours.tile and most > max(bearing(theirs.kept, number) for number in theirs.ends):
        for number in sorted(n for n in ours.ends - theirs.ends if held.get(n) == most):
            yield Reason("strong-number", {"number": number, "count": most}, 0.8 * most + 0.1)


def _of_a_long_number(contrast: Contrast) -> Iterator[Reason]:
    """The other move spends a tile of the one number that the hand has most of."""
    ours, theirs = contrast.both
    held = Counter(number for tile in contrast.view.hand for number in set(tile))
    (number, count), (_, next_most), *_ = *held.most_common(2), (0, 0)
    if count > max(next_most, _STRONG) and bearing(theirs.kept, number) < count == bearing(
        ours.kept, number
    ):
        yield Reason("saves-strong", {"number": number, "count": count}, 0.8)


def _of_the_next_play(contrast: Contrast) -> Iterator[Reason]:
    more, few = (each.fitting(each.kept) for each in contrast.both)
    follows, follows_else = (each.ends <= numbers_on(each.kept) for each in contrast.both)
    if more and not few:
        yield Reason("keeps-a-play", {"tile": more[-1]}, 2.5)
    elif len(contrast.ours.ends) > 1 and follows and not follows_else:
        yield Reason("every-end", {}, 1.5)
    elif len(more) > len(few):
        facts = {"count": len(more), "other": len(few)}
        yield Reason("more-plays", facts, 0.8 * (len(more) - len(few)))


def _of_variety(contrast: Contrast) -> Iterator[Reason]:
    held, held_else = (numbers_on(each.kept) for each in contrast.both)
    live = [n for n in sorted(held - held_else) if contrast.proved.others_may_follow(n)]
    if len(held) > len(held_else) and live:
        # Against few rivals, one long number is worth more than many different ones.
        weight = 1.4 if len(contrast.rivals) > _FEW_RIVALS else 0.75
        yield Reason("keeps-number", {"number": live[-1]}, weight)
