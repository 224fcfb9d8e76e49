"""Mexican Train by ear: the run that the player has asked for."""

import re
from random import Random

import pytest

from pipspeak.controls.commands import Command
from pipspeak.controls.keymap import Keymap
from pipspeak.engine import Draw
from pipspeak.page.board_parts import tile_groups
from tests.support.seat import Seat
from tests.support.tables import after, dealt, play

HANDS = "6/12 6/6 9/9 4/6 2/11", "9/12 2/9 0/0 1/2 11/12"
TRAINS = dealt(*HANDS, game="train", pile="4/7 3/3")


def planning(match=TRAINS, **settings):
    seat = Seat(match, **settings)
    seat.press("w", "w")
    return seat


def test_a_tile_says_its_place_in_the_run_only_once_the_run_has_been_asked_for():
    assert Seat(TRAINS).press("home") == "2/11, no fit"
    seat = planning()
    assert [seat.press(key) for key in ("home", "j", "f")] == [
        "2/11, spare, no fit",
        "4/6, run 3, no fit",
        "6/12, run 1, fits your train or Mexican",
    ]


def test_one_key_goes_through_the_run_in_order_and_starts_again_after_any_other():
    seat = Seat(TRAINS)
    keys = "f7", "f7", "f7", "f7", "f7", "c", "f7"
    assert [seat.press(key).partition(",")[0] for key in keys] == [
        *("6/12", "6/6", "4/6", "6/12", "6/6"),
        *("Your train 12", "6/12"),
    ]
    assert seat.press("l", "\r") == "You play 12/6, your train."


def test_laying_the_run_in_order_tells_no_change_and_moves_the_places_up():
    seat = planning()
    assert seat.press("f7", "l", "\r") == "You play 12/6, your train."
    assert seat.move(play("9/12", "mexican"))[-1] == "Your turn. Yours 6, Mexican 9."
    assert seat.press("f7") == "6/6, run 1, fits your train"


def test_a_play_that_breaks_the_run_says_so():
    assert planning().press("f7", "r", "\r") == "You play 12/6, Mexican. You have no run now."


def stuck(pile):
    """The player's train and the Mexican show 12, and Ava's 9."""
    match = dealt("0/1 6/7 7/8", "9/12 6/12 1/12", game="train", pile=pile)
    return after(match, Draw(), play("9/12", "train-1"))


def test_a_rivals_play_on_your_train_tells_the_new_run_once():
    seat = planning(after(stuck("3/3 4/4"), Draw()))
    assert seat.move(play("6/12", "train-0"))[-1] == "Your run is now 2 tiles, from 6/7."
    assert seat.press("p") == "Your run is now 2 tiles, from 6/7."
    assert seat.press("f7", "\r") == "You play 6/7, your train. Marker off."


def test_a_drawn_tile_that_fits_tells_the_change_when_it_has_been_laid():
    seat = planning(stuck("3/3 7/12"))
    assert "run" not in seat.press(" ")
    assert seat.press("l", "\r").endswith("Your run is now just 7/8.")


def test_a_draw_that_lengthens_the_run_names_what_it_gains():
    match = dealt("6/12 4/6 7/8 11/12", "3/11 3/3 0/0 0/1", game="train", pile="1/1 4/7")
    match = after(match, play("11/12", "mexican"), play("3/11", "mexican"), play("6/12", "train-0"))
    seat = planning(after(match, play("3/3", "mexican"), Draw()))
    assert seat.press(" ").endswith("Your run gains 4/7, 7/8.")


def test_the_run_that_was_heard_does_not_give_way_to_one_that_is_only_as_good():
    """The loop of 1, 2 and 3 can be laid either way round."""
    match = dealt("1/12 1/2 2/3 1/3 5/12", "0/0 0/4 0/5 4/4 4/5", game="train", pile="7/7 8/8")
    seat = Seat(match)
    loop = re.search(r"12/1, (.*?)\.", seat.press("w", "w"))[1]
    assert seat.press("f7", "l", "\r") == "You play 12/1, your train."
    assert seat.press("w", "w").startswith(f"Run of 3 tiles: {loop}.")


def test_a_new_deal_waits_to_be_asked_again():
    seat = planning(dealt("6/12", "0/1", game="train"))
    seat.press("f7", "l", "\r")
    seat.hear(*seat.match.deal(Random(1)))
    assert not re.search("run|spare", seat.press("home"))


def test_a_page_names_each_tile_with_its_place_and_offers_the_next():
    seat = Seat(TRAINS)
    seat.use_button(Command("run"), seat.now + 1)
    board = seat.session.board()
    labels = [each["label"] for each in tile_groups(seat.session, board)[1].shown]
    assert labels[:2] == ["2 11, spare, no fit", "4 6, run 3, no fit"]
    command, label = board.extras[-1]
    seat.use_button(command, seat.now + 3)
    assert (label, str(seat.selected)) == ("Next in run", "6/12")


def test_a_players_own_binding_keeps_the_key_and_it_is_not_offered():
    seat = Seat(TRAINS, keymap=Keymap({"scores": ("f7",)}))
    assert seat.press("w", "w").endswith("worth 31.")
    assert seat.press("f7").startswith("Scores")


@pytest.mark.parametrize(
    ("match", "told"),
    [
        (dealt("6/6 0/1", "1/2 2/3"), "Only Mexican Train has a run."),
        (stuck("3/3"), "No run: you have no 12."),
    ],
)
def test_the_key_says_why_there_is_no_run(match, told):
    assert Seat(match).press("f7") == told
