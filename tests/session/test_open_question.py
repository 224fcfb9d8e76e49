"""The question of which end, under a key that bounces."""

import pytest

from tests.support.seat import Seat
from tests.support.tables import after, dealt, play

LINE = after(dealt("6/6 5/6 4/6 0/1", "4/5 1/2 2/2 3/3"), play("5/6"), play("4/5", "left"))
TRAIN = dealt("6/12 6/6 9/9", "9/12 2/9 0/0", game="train")


@pytest.mark.parametrize("match", [LINE, TRAIN], ids=["line", "train"])
def test_a_bounced_enter_asks_the_open_question_again_and_plays_nothing(match):
    seat = Seat(match, pace=1)
    question = seat.press("f", "enter")
    assert "?" in question
    assert seat.press("enter", after=0.05) == question
    assert seat.match is match
