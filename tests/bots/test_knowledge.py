from collections import Counter
from itertools import chain

from hypothesis import given

from pipspeak.bots.knowledge import known_lacks, trace_hand, unseen_tiles
from pipspeak.engine import Draw, Pass
from tests.bots.positions import SMALL_TABLES, seeds, tables, turns
from tests.support.tables import after, dealt, play

FORCED = {"copies": 2, "free_draw": False}


def led(pile, **options):
    """Ends 6/6 and seat 1 to move, with no 6."""
    return after(dealt("6/6 5/6 3/5 2/2", "0/1 1/2 0/2 0/4", pile=pile, **options), play("6/6"))


def lacks_of_second(match):
    return known_lacks(match.view(0))[1]


@given(tables, seeds)
def test_the_unseen_tiles_are_the_other_hands_and_the_pile(table, seed):
    for match in list(turns(table, seed))[::7]:
        others = [hand for seat, hand in enumerate(match.hands) if seat != match.turn]
        assert unseen_tiles(match.view(match.turn)) == Counter(chain(match.pile, *others))


def check_lacks(match):
    lacks = known_lacks(match.view(None))
    for seat, hand in enumerate(match.hands):
        assert lacks[seat].isdisjoint(chain(*hand))
        trace = trace_hand(match.view(None), seat, draws_forced=not match.rules.free_draw)
        assert len(trace.slots) == len(hand)
    return any(lacks)


@given(tables, seeds)
def test_a_known_lack_is_true_under_any_options(table, seed):
    for match in list(turns(table, seed))[::5]:
        check_lacks(match)


def test_a_known_lack_is_true_at_every_turn_of_many_small_games():
    for table in SMALL_TABLES:
        found = [check_lacks(match) for seed in range(60) for match in turns(table, seed)]
        assert any(found)


def test_a_pass_proves_both_ends_lacking():
    match = after(dealt("6/6 3/5 3/3", "0/1 1/2 0/0", draw="none"), play("3/5"), Pass())
    assert lacks_of_second(match) == {3, 5}


def test_a_free_draw_proves_nothing():
    assert lacks_of_second(after(led("3/4"), Draw())) == set()


def test_a_forced_draw_proves_the_ends_lacking():
    assert lacks_of_second(after(led("3/4", free_draw=False), Draw())) == {6}


def drew_twice():
    """Seat 1 drew at ends 5/5 and 5/3, then took 2/5 at ends 3/3."""
    match = dealt("5/5 3/5 3/5 2/3 6/6", "0/1 1/1 0/0 0/4 1/4", pile="4/4 4/6 2/5", **FORCED)
    return after(match, play("5/5"), Draw(), play("3/5"), Draw(), play("3/5", "left"), Draw())


def test_a_tile_kept_from_a_later_draw_undoes_an_older_lack():
    assert lacks_of_second(drew_twice()) == {3}


def test_a_lack_returns_once_the_only_tile_that_could_break_it_is_played():
    assert lacks_of_second(after(drew_twice(), play("2/3"), play("2/5"))) == {3, 5}


def test_a_drawn_tile_that_is_played_at_once_undoes_nothing():
    match = after(led("1/6", free_draw=False), Draw(), play("1/6"))
    assert lacks_of_second(match) == {6}


def test_every_tile_kept_from_drawing_until_one_fits_lacks_the_ends():
    match = after(led("3/4 4/4 1/6", free_draw=False, draw="until"), Draw(), play("1/6"))
    assert lacks_of_second(match) == {6}
