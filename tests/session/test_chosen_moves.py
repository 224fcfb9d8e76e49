"""No move that the player did not choose."""

import re

import pytest

from pipspeak.bots.coach import Advice
from pipspeak.controls.commands import Command
from pipspeak.engine import Draw, rules_for
from pipspeak.protocol.orders import Ask
from tests.support.seat import LocalGame, Seat
from tests.support.tables import after, dealt, play

BOUNCE, FIRST_REPEAT, REPEAT = 0.05, 0.5, 0.03


def on_ends_4_6(**settings):
    """1/6 is selected, and it and 4/6 fit."""
    match = dealt("0/4 4/6 1/6 5/5", "0/6 2/2 2/5 3/4", pile="0/0 0/2")
    return Seat(after(match, play("0/4", "left"), play("0/6")), **{"pace": 0.4} | settings)


def hold(seat, key, repeats=30):
    seat.press(key)
    seat.press(key, after=FIRST_REPEAT)
    seat.press(*[key] * repeats, after=REPEAT)
    seat.wait(1)


def test_enter_names_a_tile_that_was_not_named_and_the_next_enter_plays_it():
    seat = on_ends_4_6()
    assert seat.press("enter") == "1/6, fits right"
    assert seat.press("enter").startswith("You play 1/6")
    seat.move(play("3/4", "left"))
    assert seat.press("enter") == "4/6, no fit"


def test_enter_plays_at_once_only_for_piped_keys():
    assert on_ends_4_6(piped=True).press("enter").startswith("You play 1/6")
    assert on_ends_4_6(pace=0).press("enter") == "1/6, fits right"


def test_a_quick_second_enter_plays_once_no_third_has_followed():
    seat = on_ends_4_6()
    seat.press("enter")
    assert seat.press("enter", after=0.4) == ""
    assert seat.wait(0.15)[0].startswith("You play 1/6")


@pytest.mark.parametrize("pace", [0, 0.4])
def test_a_held_enter_plays_nothing_after_its_first_press(pace):
    seat = on_ends_4_6(pace=pace)
    seat.press("f1")
    hold(seat, "enter")
    assert seat.orders == []
    assert [message.text for message in seat.messages[2:]] == ["Keys closed.", "Your turn."]


@pytest.mark.parametrize("pace", [0, 0.4])
def test_a_held_space_draws_once(tmp_path, pace):
    game = LocalGame(tmp_path, rules_for(2), 2, seed=3, pace=pace)
    game.wait(1)
    hold(game, "space", repeats=200)
    assert len(game.moves) == 1


def test_a_bounce_neither_plays_nor_wipes_what_is_being_said():
    seat = on_ends_4_6()
    seat.press("enter")
    assert (seat.press("enter", after=BOUNCE), seat.interrupted) == ("Your turn.", False)
    assert (seat.wait(1), seat.orders) == ([], [])


def test_piped_keys_are_never_taken_for_a_held_key():
    seat = on_ends_4_6(piped=True)
    assert seat.press("f1", "enter", "enter", after=0).startswith("You play 1/6")


def test_the_double_of_an_enter_that_closed_a_list_plays_nothing():
    seat = on_ends_4_6()
    seat.press("home", "f1", "enter")
    seat.press("enter", after=0.4)
    assert (seat.wait(1), seat.orders) == ([], [])
    assert seat.press("enter").startswith("You play 1/6")


def test_each_press_that_comes_too_soon_after_a_closing_is_answered():
    seat = on_ends_4_6()
    seat.press("home", "f1", "enter")
    assert [seat.press("enter", after=0.2) for _ in range(3)] == ["Your turn."] * 3
    assert (seat.wait(1), seat.orders) == ([], [])


def test_an_enter_that_bounces_at_a_rounds_end_does_not_wipe_the_result():
    seat = Seat(dealt("6/6", "1/2"), pace=0.4)
    seat.press("f", "enter")
    assert (seat.press("enter", after=0.5), seat.interrupted) == ("Enter deals.", False)
    assert Ask.READY not in seat.orders
    seat.press("enter")
    assert Ask.READY in seat.orders


def test_a_paste_in_a_game_gets_one_refusal():
    seat = on_ends_4_6(pace=0)
    seat.session.paste("f\nquit now\n", seat.now)
    assert (seat.run(), seat.orders, bool(seat.session.screens)) == (["Paste ignored."], [], True)


@pytest.mark.parametrize("piped", [False, True])
def test_a_hint_selects_its_tile_and_its_end(tmp_path, piped):
    sides = set()
    for seed in range(4):
        game = LocalGame(tmp_path, rules_for(2), 2, seed=seed, pace=0, piped=piped)
        while game.screen.view.turn is not None:
            hint = re.match(r"(\d/\d)?( left| right)?", game.press("h"))
            said = game.press("enter" if hint[1] else "space")
            assert not hint[1] or re.match(f"You (play|lead) {hint[0]}", said)
            sides.add(hint[2])
    assert sides == {None, " left", " right"}


def test_after_a_hint_to_draw_enter_names_the_selected_tile_again():
    match = dealt("6/6 2/5 3/5 1/3", "0/1 1/1 0/0 0/3", pile="0/4")
    seat = Seat(after(match, play("2/5"), Draw()), pace=0.4)
    seat.press("5")
    advice = Advice(Draw(), None, play("3/5"), close=True)
    seat.beside = lambda _, done: seat.work.append(lambda: done(advice))
    assert seat.press("h", "enter").startswith("3/5, fits")
    assert Ask.MOVE not in seat.orders


def test_a_hints_end_is_not_lent_to_another_tile():
    seat = on_ends_4_6()
    seat.screen.match.play.take_hint(play("1/6"))
    assert "l or r?" in seat.press("4", "enter")


def test_enter_waits_for_a_hint_and_browsing_drops_it():
    seat = on_ends_4_6(pace=0)
    seat.thinks_at_once = False
    assert seat.press("h", "enter").endswith("One moment.")
    seat.press("end")
    seat.thinks_at_once = True
    assert (seat.run(), str(seat.selected), seat.orders) == ([], "5/5", [])


def test_a_button_does_what_it_says_over_a_list_and_nothing_in_learn_mode():
    seat = on_ends_4_6()
    seat.press("i")
    seat.use_button(Command("tile", "1/6"), seat.now)
    assert (seat.run(), seat.orders) == (["play the tile, or deal the next round"], [])
    seat.press("i", "f1")
    seat.use_button(Command("tile", "1/6"), seat.now)
    assert seat.run()[:2] == ["Keys closed.", "You play 1/6 right. Ends 4/1."]


def test_a_last_tile_entered_twice_does_not_deal_at_any_pace():
    seat = Seat(dealt("6/6", "1/2"), pace=0)
    seat.press("f", "enter")
    seat.press("enter", after=0.04)
    assert (seat.wait(1), seat.orders) == ([], [Ask.MOVE])


@pytest.mark.parametrize(
    ("key", "first"), [("down", "1/6"), ("f", "1/6"), ("6", "1/6"), ("up", "5/5")]
)
def test_the_first_press_names_the_first_tile(key, first):
    assert on_ends_4_6().press(key).startswith(first)


def test_after_a_play_the_arrows_pass_over_neither_neighbour():
    for key, neighbour in (("down", "5/5"), ("up", "1/6")):
        seat = on_ends_4_6()
        seat.press("4", "r", "enter")
        assert seat.press(key).startswith(neighbour)


def test_each_turns_first_f_names_the_first_fit(tmp_path):
    game, turns = LocalGame(tmp_path, rules_for(2), 2, seed=3, pace=0), 0
    while not game.screen.view.winners:
        if game.screen.view.turn is None:
            game.press("enter")
        elif re.match(r"\d/\d", first := game.press("f")):
            turns += " of " in first
            assert " of " not in first or ", 1 of " in first or game.screen.view.drawn
            game.press("f", "r", "enter")
        else:
            game.press("space")
    assert turns > 5


@pytest.mark.parametrize("refused", ["enter", "space"])
def test_a_refusal_that_names_the_drawn_tile_selects_it(refused):
    match = dealt("0/4 4/6 1/6 5/5", "0/6 2/2 2/5 3/4", pile="4/4")
    seat = Seat(after(match, play("0/4", "left"), play("0/6")))
    assert seat.press("space", "down", refused) == "You must play the drawn 4/4."
    assert seat.press("enter").startswith("You play 4/4")


def test_a_touch_is_asked_for_its_end_after_a_hint_with_the_hinted_end_first():
    match = dealt("0/1 4/6 2/4", "1/2 3/6 3/3", game="train", set=6)
    for end in ("train-0", "mexican"):
        seat = Seat(match)
        seat.screen.match.play.take_hint(play("4/6", end))
        seat.use_button(Command("tile", "4/6"), seat.now)
        seat.run()
        asked = [command.argument for command, _ in seat.session.board().question]
        assert (seat.orders, len(asked), asked[0]) == ([], 2, f"4/6 {end}")


def test_the_leave_button_leaves_while_a_question_is_open():
    seat = on_ends_4_6()
    assert "l or r?" in seat.press("4", "enter")
    seat.use_button(Command("leave"), seat.now)
    assert ("Cancelled." in seat.run(), seat.session.screens) == (False, [])
