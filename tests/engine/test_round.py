from random import Random

import pytest

from pipspeak.engine import (
    Draw,
    Drew,
    IllegalMoveError,
    MalformedError,
    Match,
    Pass,
    PileEmptied,
    Tile,
)
from tests.support.tables import after, dealt, play, tiles


def ends_3_5(**options):
    match = dealt("1/5 2/3 0/0", "3/5 6/6 0/1", **options)
    return after(match, play("3/5"))


def reason(match, move):
    with pytest.raises(IllegalMoveError) as refused:
        match.apply(move)
    return refused.value.reason


@pytest.mark.parametrize(
    ("hands", "leader"),
    [
        (("5/6 0/1", "0/0 1/2"), 1),
        (("2/2 0/1", "1/1 5/6"), 0),
        (("4/5 0/1", "3/6 0/2"), 1),
        (("0/1 0/2", "6/6 0/3", "6/6 5/5"), 1),
    ],
)
def test_the_highest_double_leads_then_the_heaviest_tile_then_the_lower_seat(hands, leader):
    assert dealt(*hands, copies=2).turn == leader


def test_the_leader_plays_any_tile_either_way_round_and_may_not_draw():
    match = dealt("6/6 1/2", "0/1 0/2")
    assert after(match, play("1/2")).ends == (1, 2)
    assert after(match, play("1/2", "left")).ends == (2, 1)
    assert reason(match, Draw()) == "must-lead"


def test_a_tile_leaves_its_other_number_as_the_end():
    assert after(ends_3_5(), play("1/5")).ends == (3, 1)
    assert after(ends_3_5(), play("2/3", "left")).ends == (2, 5)
    assert reason(ends_3_5(), play("1/5", "left")) == "does-not-fit"
    assert reason(ends_3_5(), play("5/5")) == "not-held"


def test_a_drawn_tile_that_fits_must_be_played_and_no_other():
    match = after(ends_3_5(pile="5/5"), Draw())
    assert (match.turn, match.moves) == (0, (play("5/5"),))
    assert {reason(match, move) for move in (play("1/5"), Draw(), Pass())} == {"must-play-drawn"}


def test_a_drawn_tile_that_does_not_fit_loses_the_turn():
    assert after(ends_3_5(pile="4/4"), Draw()).turn == 1


def test_drawing_until_a_tile_fits_is_one_event():
    _, events = ends_3_5(pile="4/4 1/1 3/4 5/5", draw="until").apply(Draw())
    assert events == (Drew(0, 3, True, (3, 5), tiles("4/4 1/1 3/4")),)


def test_options_can_forbid_a_draw():
    assert reason(ends_3_5(free_draw=False), Draw()) == "must-play"
    assert reason(ends_3_5(draw="none"), Draw()) == "no-drawing"


def test_nobody_passes_while_they_can_play_or_draw():
    assert reason(ends_3_5(), Pass()) == "must-play"
    assert reason(after(dealt("6/6 1/6", "0/1 0/2"), play("6/6")), Pass()) == "must-draw"


def test_the_last_tile_drawn_empties_the_pile_once():
    match, emptied = Match().deal(Random(1))[0], 0
    while match.moves:
        match, events = match.apply(match.moves[-1])
        emptied += events.count(PileEmptied())
    assert (emptied, match.pile) == (1, ())


def test_a_round_is_blocked_as_soon_as_nothing_fits_and_nothing_can_be_drawn():
    match = after(dealt("6/6 1/2", "0/1 0/2", draw="none"), play("6/6"))
    assert (match.turn, match.scores) == (None, (3, 3))


@pytest.mark.parametrize("move", [None, "draw", (Tile(1, 5), "right"), []])
def test_what_is_not_a_move_is_malformed_rather_than_illegal(move):
    with pytest.raises(MalformedError):
        ends_3_5().apply(move)


def test_a_step_leaves_the_old_state_as_it_was():
    match = ends_3_5()
    match.apply(play("1/5"))
    assert match == ends_3_5()
