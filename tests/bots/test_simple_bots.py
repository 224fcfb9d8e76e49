import subprocess
import sys
from random import Random

import pytest
from hypothesis import given

from pipspeak.bots import LEVELS, choose_move
from pipspeak.engine import (
    Draw,
    IllegalMoveError,
    MalformedError,
    Pass,
    Passed,
    Play,
    Played,
    Side,
    rules_for,
)
from pipspeak.engine.rules import PRESETS
from pipspeak.table.simulation import Simulation, simulate
from tests.bots.positions import seeds, tables, turns
from tests.support.tables import after, dealt, play, tiles


def move_of(level, match):
    return choose_move(level, match.view(match.turn), Random(0))


def test_the_levels_go_from_weakest_to_strongest():
    assert LEVELS == ("easy", "normal", "hard")


def test_an_unknown_level_is_refused():
    with pytest.raises(MalformedError):
        move_of("expert", dealt("6/6", "0/1"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_refuses_to_move_out_of_turn(level, seat):
    with pytest.raises(IllegalMoveError):
        choose_move(level, dealt("6/6", "0/1").view(seat), Random(0))


def test_importing_the_bots_leaves_the_search_unloaded():
    code = "import sys, pipspeak.bots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pipspeak.bots.normal" in loaded
    assert "pipspeak.bots.search" not in loaded


def test_easy_plays_the_heaviest_tile_then_the_higher_half_then_the_right():
    match = after(dealt("6/6 3/5 0/0", "3/4 2/5 0/5"), play("3/5"))
    assert move_of("easy", match) == play("2/5")
    match = after(dealt("6/6 3/3 0/0", "3/4 2/5 0/3"), play("3/3"))
    assert move_of("easy", match) == play("3/4", "right")


@given(tables, seeds)
def test_easy_and_normal_move_legally_and_draw_only_when_forced(table, seed):
    for match in turns(table, seed):
        for level in ("easy", "normal"):
            move = move_of(level, match)
            assert move in match.moves
            assert isinstance(move, Play) or match.moves in [(Draw(),), (Pass(),)]


def chosen_with_stuck_seat(seat, number, **options):
    """What seat 0 plays at ends 2/3 with 1/2 and 1/3, once `seat` has passed on one of them."""
    hands = "6/6 2/3 1/2 1/3", "2/2 1/4 1/5 4/5", "0/0 0/1 1/1 0/4", "3/3 4/4 5/5 5/6"
    view = dealt(*hands, draw="none", **options).view(0)
    view = view._replace(
        hand=tiles("1/2 1/3"),
        ends=(2, 3),
        moves=(play("1/2", "left"), play("1/3", "right")),
        history=(Passed(seat, (number, number)),),
    )
    return choose_move("normal", view, Random(0)).tile


@pytest.mark.parametrize("number", [2, 3])
def test_normal_leaves_the_number_that_its_rival_lacks(number):
    assert number not in chosen_with_stuck_seat(1, number)
    assert number not in chosen_with_stuck_seat(1, number, teams=2)


@pytest.mark.parametrize("number", [2, 3])
def test_normal_covers_the_number_that_its_partner_lacks(number):
    assert number in chosen_with_stuck_seat(2, number, teams=2)


@pytest.mark.parametrize(("kept", "closes"), [("0/1", True), ("5/6", False)])
def test_in_a_race_normal_closes_the_line_only_with_the_lighter_hand(kept, closes):
    view = dealt("6/6", "0/0", "1/1", "5/5", teams=2, draw="none", scoring="race").view(0)
    laid = [Played(1, tile, Side.LEFT, (2, 3), 1) for tile in tiles("0/2 1/2 2/2 2/4 2/5 2/6")]
    view = view._replace(
        hand=tuple(sorted(tiles(f"2/3 {kept}"))),
        counts=(2, 2, 3, 2),
        ends=(2, 3),
        moves=(play("2/3", "left"), play("2/3", "right")),
        history=tuple(laid),
    )
    assert (choose_move("normal", view, Random(0)) == play("2/3", "right")) == closes


@pytest.mark.parametrize("preset", PRESETS)
def test_normal_beats_easy_under_every_preset(preset):
    options = dict(PRESETS[preset])
    players = options.pop("players", 2)
    levels = ("normal", "easy") * (players // 2)
    *_, wins = simulate(Simulation(rules_for(players, **options), levels, 120, seed=5), cores=1)
    assert sum(wins[::2]) / 120 > 0.7
