from collections import Counter
from functools import reduce
from itertools import chain, combinations, permutations
from operator import and_
from random import Random

import pytest

from pipspeak.bots.deduction import Deduction
from pipspeak.bots.knowledge import is_dead
from pipspeak.bots.placing import Place, Placing
from pipspeak.engine import Drew, Match, Pass, Played, rules_for
from tests.bots.positions import SMALL_TABLES, turns
from tests.support.tables import after, dealt, play, tiles

TABLES = [
    *SMALL_TABLES,
    Match(2, rules_for(2, hand=2, lead="winner")),
    Match(9, rules_for(9, draw="none")),
    Match(2, rules_for(2, game="fives")),
    Match(4, rules_for(4, game="fives", teams=2, free_draw=True, draw="one")),
    Match(2, rules_for(2, game="train", set=6, hand=9)),
    Match(4, rules_for(4, game="train", set=9, hand=10)),
]


def numbers(hand):
    return set(chain(*hand))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.rules.game)
def test_what_is_proved_is_true_of_the_real_hands(table):
    rng, proofs = Random(1), Counter()
    for match in chain(*(list(turns(table, seed, rounds=2))[::4] for seed in range(8))):
        view = match.view(rng.choice([*range(match.players), None]))
        proved, every = Deduction(view), range(match.rules.set + 1)
        for seat in proved.others:
            hand, sure = Counter(match.hands[seat]), Counter(proved.holds(seat))
            has = {number for number in every if proved.holds_a(seat, number)}
            assert sure <= hand <= Counter(proved.may_hold(seat))
            assert has <= numbers(hand) <= set(every) - proved.lacks(seat)
            proofs.update(tiles=len(sure), numbers=len(has), lacks=len(proved.lacks(seat)))
        in_reach = chain(*(match.hands[seat] for seat in proved.others))
        in_reach = numbers([*in_reach, *(() if match.rules.draw == "none" else match.pile)])
        assert proved.yours_alone(every, view.hand) <= numbers(view.hand) - in_reach
        unlaid = numbers([*match.pile, *chain(*match.hands)])
        assert is_dead(view) == (bool(view.tips) and unlaid.isdisjoint(view.tips.values()))
    assert +proofs


def takes(history, hand):
    """For each seat: when it took tiles that it then kept, and how many. The deal is at -1."""
    kept = [(at, a.seat, a.count - a.fits) for at, a in enumerate(history) if isinstance(a, Drew)]
    return lambda seat: [(-1, hand), *((at, n) for at, who, n in kept if who == seat and n)]


def splits(items, sizes):
    if not sizes:
        yield ()
        return
    for first in set(combinations(items, sizes[0])):
        rest = tuple((Counter(items) - Counter(first)).elements())
        yield from ((first, *others) for others in splits(rest, sizes[1:]))


def could_have_played(view, seat, hand):
    """The hands that it may have been dealt, if it can have come to this one as was seen."""
    history, found = view.history, set()
    own = [(at, action) for at, action in enumerate(history) if action.seat == seat]
    laid = [
        action.tile
        for at, action in own
        if isinstance(action, Played) and not (at and getattr(history[at - 1], "fits", False))
    ]
    times, sizes = zip(*takes(history, view.rules.hand)(seat), strict=True)
    for split in splits(tuple(sorted((*hand, *laid))), sizes):
        taken, held = dict(zip(times, split, strict=True)), list(split[0])
        for at, action in own:
            if isinstance(action, Played):
                if not (at and getattr(history[at - 1], "fits", False)):
                    if action.tile not in held:
                        break
                    held.remove(action.tile)
                continue
            is_free = isinstance(action, Drew) and view.draws_freely
            if numbers([*taken.get(at, ()), *(() if is_free else held)]) & set(action.ends):
                break
            held += taken.get(at, ())
        else:
            found.add(max(map(rank, split[0])))
    return found


def rank(tile):
    return tile.is_double, tile.pips, tile.high


def lead_agrees(view, highest):
    """`highest` has, by seat, each rank that may have been its best in the deal."""
    leader, led = view.history[0].seat, getattr(view.history[0], "tile", None)
    if not (view.lead_by_rank and all(highest)):
        return all(highest)
    tops = highest[leader] if view.rules.lead == "double" else highest[leader] & {rank(led)}
    return any(
        all(
            min(each) < top or (min(each) == top and seat >= leader) or seat == leader
            for seat, each in enumerate(highest)
        )
        for top in tops
    )


def every_deal(view, unseen):
    """Each way to share out the unseen tiles that could have led to what was seen."""
    known = {}
    for others in splits(unseen, view.counts[1:]):
        hands = (view.hand, *others)
        for key in enumerate(hands):
            if key not in known:
                known[key] = could_have_played(view, *key)
        if lead_agrees(view, [known[key] for key in enumerate(hands)]):
            yield hands


def is_small(match):
    view = match.view(0)
    unseen = len(match.pile) + sum(view.counts[1:])
    kept = [a.seat for a in view.history if isinstance(a, Drew) for _ in range(a.count - a.fits)]
    return (
        view.history
        and not view.drawn
        and unseen <= 7
        and max(Counter(kept).values(), default=0) <= 2
    )


@pytest.mark.parametrize(
    "table",
    [
        Match(4),
        Match(4, rules_for(4, teams=2, draw="none", lead="rotate")),
        Match(3, rules_for(3, hand=8)),
        Match(3, rules_for(3, hand=8, free_draw=False)),
        Match(3, rules_for(3, hand=8, draw="none")),
        Match(3, rules_for(3, game="fives", hand=8)),
        Match(3, rules_for(3, game="train", set=6, hand=8)),
    ],
    ids=lambda table: table.rules.game,
)
def test_all_that_a_full_enumeration_proves_is_proved(table):
    rounds = ([m for m in turns(table, seed) if m.turn == 0 and is_small(m)] for seed in range(30))
    positions = [each[0] for each in rounds if each]
    assert len(positions) > 3
    for match in positions:
        proved = Deduction(match.view(0))
        deals = list(every_deal(proved.view, proved.unseen))
        assert match.hands in deals
        for seat in proved.others:
            hands = [deal[seat] for deal in deals]
            assert set(proved.may_hold(seat)) == set(chain(*hands))
            assert Counter(proved.holds(seat)) == reduce(and_, map(Counter, hands))
            has = {number for number in range(7) if proved.holds_a(seat, number)}
            assert has == reduce(and_, map(numbers, hands))


def test_a_placing_finds_what_every_order_of_the_tiles_would():
    rng = Random(1)
    for _ in range(150):
        places = [Place(seat, 2, rng.getrandbits(6) | rng.getrandbits(6)) for seat in range(3)]
        ways = {
            filled
            for order in permutations([1 << at for at in range(6)])
            for filled in [(order[0] | order[1], order[2] | order[3], order[4] | order[5])]
            if not any(each & ~place.allowed for each, place in zip(filled, places, strict=True))
        }
        placing = Placing.find(places, 0b111111)
        assert (placing is None) == (not ways)
        for seat in range(3) if placing else ():
            assert placing.possible[seat] == reduce(int.__or__, (way[seat] for way in ways))
            assert placing.can_do_without(seat, 0b11) == any(not way[seat] & 0b11 for way in ways)


def test_what_one_rival_lacks_another_must_hold():
    hands = ["6/6 0/6 1/6 2/6 3/6 0/0 0/1", "0/2 0/3 0/4 0/5 1/1 1/2 1/3"]
    hands += ["1/4 1/5 2/2 2/3 2/4 2/5 3/3", "4/6 5/6 3/4 3/5 4/4 4/5 5/5"]
    match = after(dealt(*hands), play("6/6"), Pass(), Pass())
    assert Deduction(match.view(0)).holds(3) == tiles("4/6 5/6")


def test_a_rival_who_cannot_do_without_both_copies_holds_one():
    match = dealt("5/5 0/1", "6/6 1/2", copies=2)
    assert Deduction(match.view(0)).holds(1) == tiles("6/6")
