from itertools import product

import pytest

from pipspeak.engine import Rules, RulesError, rules_for


@pytest.mark.parametrize(
    ("players", "size"),
    [(2, 28), (4, 28), (5, 55), (7, 91), (10, 110), (11, 182), (13, 220), (16, 364)],
)
def test_the_number_of_players_chooses_the_set(players, size):
    assert len(rules_for(players).tiles) == size


def test_a_larger_hand_goes_on_to_a_later_set():
    assert len(rules_for(4, hand=15).tiles) == 91


def test_five_players_on_double_six_are_refused_with_a_set_that_serves():
    with pytest.raises(RulesError) as refused:
        rules_for(5, set=6)
    assert refused.value.details["nearest"] == {"set": 9}


def test_the_nearest_table_always_works():
    refused = 0
    mixes = product(range(2, 17), (None, 6, 12, 18), (None, 1, 4), (1, 7, 15), (0, 2, 3, 7))
    for (players, top, copies, hand, teams), out in product(mixes, ("first", "all")):
        given = {"set": top, "copies": copies, "hand": hand, "teams": teams, "team_out": out}
        named = {name: value for name, value in given.items() if value is not None}
        try:
            rules_for(players, **named)
        except RulesError as error:
            refused += 1
            mended = {"players": players, **named, **error.details["nearest"]}
            assert len(rules_for(**mended).tiles) >= mended["players"] * hand
    assert refused > 1000


@pytest.mark.parametrize(
    "option",
    [{"limit": 0}, {"limit": True}, {"limit": 5.0}, {"set": 7}, {"teams": 1}, {"free_draw": 1}],
)
def test_an_option_out_of_range_or_of_another_type_is_refused(option):
    with pytest.raises(RulesError):
        Rules(**option)
