from random import Random

import pytest

from pipspeak.bots.crowd import crowd_play
from pipspeak.bots.search import hard
from pipspeak.bots.solitaire import LARGEST_HAND, costs_after
from pipspeak.engine import Drew, Match, Tile, rules_for
from pipspeak.engine.moves import fitting_plays
from tests.support.tables import play, tiles


def crowded_view(hand, rivals_hold, ends=None, **options):
    match, _ = Match(16, rules_for(16, **options)).deal(Random(1))
    view, hand = match.view(match.turn), tuple(sorted(tiles(hand)))
    counts = tuple(len(hand) if seat == view.seat else rivals_hold for seat in range(16))
    moves = tuple(fitting_plays(hand, ends))
    return view._replace(hand=hand, counts=counts, ends=ends, moves=moves)


def cheaper(view, *choices):
    return str(min(map(Tile.parse, choices), key=costs_after(view).get))


def test_it_keeps_its_numbers_early_and_sheds_pips_when_rivals_are_nearly_out():
    hand = "5/5 5/8 1/5 2/3 0/4"
    assert cheaper(crowded_view(hand, 7), "5/5", "5/8") == "5/5"
    assert cheaper(crowded_view(hand, 1), "5/5", "5/8") == "5/8"


def test_a_race_is_played_to_go_out_and_not_to_shed():
    hand = "1/1 1/12"
    assert cheaper(crowded_view(hand, 2), "1/1", "1/12") == "1/12"
    assert cheaper(crowded_view(hand, 2, scoring="race"), "1/1", "1/12") == "1/1"


def test_with_every_rival_on_a_last_tile_the_cost_is_the_pips_kept():
    costs = costs_after(crowded_view("3/9 4/7 0/2", 1))
    assert list(costs.values()) == pytest.approx([23, 13, 14], abs=0.1)


def test_being_stuck_costs_less_where_nobody_draws():
    with_draws, without = (
        costs_after(crowded_view("3/9 4/4", 15, draw=draw)) for draw in ("one", "none")
    )
    assert all(without[tile] < with_draws[tile] for tile in without)


def test_hard_follows_the_plan_at_a_crowded_table():
    for rivals_hold, tile in (7, "5/5"), (1, "5/8"):
        view = crowded_view("5/5 5/8 1/5 2/3 0/4", rivals_hold, (5, 6))
        assert str(hard(view, Random(1)).tile) == tile


def test_hard_leaves_the_ends_that_a_rival_near_going_out_was_stuck_on():
    view = crowded_view("5/6 0/1 2/3", 1, (5, 6))
    for stuck_on, side in ((5, 9), "right"), ((6, 9), "left"):
        drew = Drew((view.seat + 1) % 16, 1, True, stuck_on)
        assert crowd_play(view._replace(history=(drew,)), view.moves) == play("5/6", side)


def test_a_hand_too_large_to_plan_is_played_by_rules_of_thumb(monkeypatch):
    monkeypatch.setattr("pipspeak.bots.crowd.costs_after", pytest.fail)
    match, _ = Match(16, rules_for(16, hand=LARGEST_HAND + 1)).deal(Random(1))
    assert hard(match.view(match.turn), Random(1)) in match.moves
