from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from pipspeak.engine import Tile
from pipspeak.engine.games.runs import longest_run
from pipspeak.engine.tiles import full_set
from tests.support.tables import tiles


def best_by_trying_all(hand, number):
    runs = [(0, 0)]
    for tile in hand:
        if number in tile:
            length, pips = best_by_trying_all(hand - {tile}, tile.pips - number)
            runs.append((length + 1, pips + tile.pips))
    return max(runs)


@given(st.sets(st.sampled_from(full_set(6, 1)), max_size=10), st.integers(0, 6))
def test_a_run_is_the_longest_and_then_the_heaviest(hand, number):
    run = longest_run(tuple(sorted(hand)), number)
    assert run.is_longest
    assert (len(run.tiles), sum(map(sum, run.tiles))) == best_by_trying_all(hand, number)


def test_a_run_lies_in_order_with_its_doubles():
    run = longest_run(tiles("0/1 4/6 6/6 6/12 9/12"), 12)
    assert run[:2] == (((12, 6), (6, 6), (6, 4)), tiles("0/1 9/12"))


def test_a_search_that_is_cut_short_says_so_and_still_gives_a_true_long_run():
    hand = tuple(sorted(Random(1).sample(full_set(12, 1), 40)))
    run = longest_run(hand, 12)
    assert not run.is_longest
    assert len(run.tiles) > 30
    assert all(one[1] == other[0] for one, other in pairwise([(0, 12), *run.tiles]))
    assert sorted([*(Tile(*laid) for laid in run.tiles), *run.left_over]) == list(hand)
