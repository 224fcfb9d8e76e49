import pytest

from pipspeak.engine import Rules
from pipspeak.engine.scoring import round_points, standings
from tests.support.tables import tiles


def points(hands, finisher, **options):
    return round_points(Rules(**options), [tiles(hand) for hand in hands], finisher)


def test_everyone_adds_their_own_pips_and_only_a_lone_blank_counts_ten():
    assert points(["", "6/6 4/5", "0/0", "0/0 0/1", "0/0 0/0"], 0) == (0, 21, 10, 1, 0)


def test_other_teams_add_what_the_ending_team_still_holds():
    hands = ["", "5/5", "4/5", "4/4", "4/6", "3/3"]
    assert points(hands, 0, teams=3) == (0, 28, 23, 0, 28, 23)
    assert points(["0/0", *hands[1:]], None, teams=3) == (18, 20, 15, 18, 20, 15)


def test_a_team_that_is_out_takes_no_more_points():
    assert points(["", "", "4/5", "4/4", "", "3/3"], 0, teams=3) == (0, 0, 23, 0, 0, 23)


def test_in_a_race_the_ending_or_lightest_side_gains_and_a_tie_scores_nothing():
    assert points(["", "0/0", "4/5"], 0, scoring="race") == (9, 0, 0)
    assert points(["1/1", "0/1", "4/5"], None, scoring="race") == (0, 11, 0)
    assert points(["1/1", "0/2", "4/5"], None, scoring="race") == (0, 0, 0)


@pytest.mark.parametrize(
    ("scores", "out", "expected"),
    [
        ((99, 99, 0), (), ((), ())),
        ((100, 99, 0), (), ((0,), ())),
        ((100, 120, 0), (0,), ((0, 1), (2,))),
        ((100, 120, 110), (0,), ((0, 1), (2,))),
        ((130, 110, 110), (), ((0,), (1, 2))),
    ],
)
def test_who_is_out_and_who_wins(scores, out, expected):
    assert standings(Rules(), scores, out) == expected
