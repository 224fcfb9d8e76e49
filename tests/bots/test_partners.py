from random import Random

import pytest

from pipspeak.bots import choose_move
from pipspeak.bots.teamwork import strong_numbers, team_worths
from pipspeak.engine import Pass, rules_for
from tests.benchmarks.bots_partners import covers_of_a_led_double
from tests.support.tables import after, dealt, play

HANDS = "5/5 1/5 2/5 0/3", "3/5 0/0 1/1 0/1", "4/5 2/3 2/6 4/4", "1/2 2/2 0/4 4/6"


def led(*moves, **options):
    return after(dealt(*HANDS, draw="none", teams=2, **options), *moves)


def test_a_number_is_strong_once_it_is_led_or_left_open_twice():
    moves = play("0/3"), play("0/0", "left"), play("2/3"), play("2/2"), play("2/5"), play("3/5")
    assert strong_numbers(led(*moves[:1]).view(2), 0) == {0, 3}
    assert strong_numbers(led(*moves).view(2), 0) == {0, 3}
    moves = play("5/5"), play("3/5"), play("2/3"), play("2/2"), play("1/5", "left")
    match = led(*moves, play("1/1", "left"), play("2/6"), play("1/2", "left"))
    assert [strong_numbers(match.view(0), seat) for seat in range(4)] == [{5}, set(), set(), {2}]


def test_a_number_is_no_longer_strong_once_its_player_is_stuck_on_it():
    match = dealt("6/6 0/0", "5/6 1/1", "4/5 2/2", "3/4 3/3", draw="none", teams=2)
    match = after(match, play("6/6"), play("5/6"), play("4/5"), play("3/4"))
    assert strong_numbers(match.view(2), 0) == {6}
    assert strong_numbers(after(match, Pass()).view(2), 0) == set()


def test_covering_a_partners_number_costs_and_showing_ones_own_gains():
    view = led(play("5/5"), play("3/5")).view(2)
    assert team_worths(view, 10, 0, 1) == {play("4/5", "left"): -9, play("2/3"): 1}


@pytest.mark.parametrize(
    ("game", "level", "rounds"),
    [("line", "normal", 150), ("fives", "normal", 80), ("line", "hard", 20)],
)
def test_a_partner_seldom_covers_the_led_number_when_it_has_a_choice(game, level, rounds):
    rules = rules_for(4, game=game, teams=2)
    covered = [c for seed in range(rounds) for c in covers_of_a_led_double(rules, level, seed)]
    assert len(covered) > rounds / 2
    assert sum(covered) / len(covered) < 0.27


@pytest.mark.parametrize("game", ["line", "fives"])
def test_without_teams_nobodys_number_is_kept(game, monkeypatch):
    monkeypatch.setattr("pipspeak.bots.teamwork.strong_numbers", pytest.fail)
    match = after(dealt(*HANDS, game=game), play("5/5"), play("3/5"))
    assert choose_move("normal", match.view(2), Random(0)) in match.moves
