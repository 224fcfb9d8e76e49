import re
from itertools import islice
from string import ascii_lowercase

import pytest

from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.keymap import NAMED_KEYS
from pipspeak.engine import Draw, Match, Tile, rules_for
from pipspeak.protocol.orders import Ask
from tests.support.seat import Seat
from tests.support.tables import after, dealt, play, random_steps

EVERY_KEY = (*NAMED_KEYS, *ascii_lowercase, *"0123456789?+-=/é", "unknown")


@pytest.fixture
def seat():
    """Ends 4/6, with 1/2, 1/6 and 4/6 in hand."""
    match = dealt("0/4 4/6 1/2 1/6 5/5", "0/6 2/2 2/5 1/3 3/4", pile="4/4")
    return Seat(after(match, play("0/4", "left"), play("0/6")))


def test_a_browsed_tile_comes_first_and_browsing_wraps_round(seat):
    assert [seat.press(key) for key in ("down", "j", "j", "end", "tab", "k", "home")] == [
        "1/2, no fit",
        "1/6, fits right",
        "4/6, fits both",
        "5/5, no fit",
        "1/2, no fit",
        "5/5, no fit",
        "1/2, no fit",
    ]


def test_f_and_the_digits_seek_a_tile(seat):
    assert [seat.press(key)[:3] for key in "fzf5۲"] == ["1/6", "4/6", "1/6", "5/5", "1/2"]
    assert seat.press("3") == "No 3 in hand."


def test_the_telling_keys(seat):
    assert {key: seat.press(key) for key in "cvwestyu"} == {
        "c": "4/6",
        "v": "4/0, 0/6",
        "w": "1/2, 1/6, 4/6, 5/5. Pips 30.",
        "e": "Tiles: you 4, Ava 4. Pile 18.",
        "s": "Scores: you 0, Ava 0. Out at 100.",
        "t": "Your turn.",
        "y": "Rules: double 6 set, out at 100, hands of 5, draw one tile a turn, "
        "draw even when a tile fits, pips left count against you. Ava is the easy bot.",
        "u": "Unseen: 4 on 5 tiles, 6 on 4 tiles.",
    }


def test_u_says_who_is_known_to_lack_what():
    seat = Seat(dealt("6/6 1/6 0/0", "0/1 0/2 1/2", draw="none"))
    seat.press("end", "enter")
    seat.move(seat.match.moves[0])
    assert seat.press("u") == "Only you can follow 6."
    assert seat.press("6") == "Ava has no 6. Unseen: 6 on 5 tiles."


@pytest.mark.parametrize(("keys", "ends"), [("r", (4, 4)), ("l", (6, 6)), ("lcjkr", (4, 4))])
def test_a_side_chosen_before_enter_holds(seat, keys, ends):
    seat.press("4", *keys, "enter")
    assert seat.match.ends == ends


def test_with_no_side_chosen_enter_asks_and_telling_keys_leave_the_question_open(seat):
    assert seat.press("4", "enter") == "Left leaves 6/6, right 4/4. l or r?"
    assert seat.press("c") == "4/6"
    assert seat.press("l") == "You play 4/6 left. Ends 6/6."


@pytest.mark.parametrize("key", ["escape", "down"])
def test_escape_or_browsing_closes_the_question(seat, key):
    seat.press("4", "enter", key)
    assert (seat.press("l"), seat.match.ends) == ("Left.", (4, 6))


def test_a_draw_closes_the_question_and_only_the_drawn_tile_is_said_to_fit(seat):
    assert seat.press("4", "enter", "space", "l") == "Left."
    assert [seat.press(key) for key in "jf"] == ["4/6", "4/4, fits left"]


def test_a_tile_that_fits_one_end_goes_there_whatever_was_chosen(seat):
    assert seat.press("f", "l", "enter") == "You play 1/6 right. Ends 4/1."


def test_a_chosen_side_lasts_through_a_draw_and_ends_with_the_turn():
    match = dealt("0/4 1/2 3/6 5/5", "0/6 2/2 2/5 3/6", pile="4/6", copies=2)
    seat = Seat(after(match, play("0/4", "left"), play("0/6")))
    assert seat.press("l", "space", "enter") == "You play 4/6 left. Ends 6/6."
    seat.move(play("3/6"))
    assert "l or r?" in seat.press("3", "enter")


def test_a_side_pressed_on_anothers_turn_is_not_kept():
    seat = Seat(after(dealt("0/4 4/6 5/5", "0/6 2/2 2/5"), play("0/4", "left")))
    assert seat.press("l") == "Ava's turn."
    seat.move(play("0/6"))
    assert "l or r?" in seat.press("f", "enter")


def test_nothing_is_asked_on_the_lead_on_equal_ends_or_for_a_last_tile():
    assert Seat(dealt("1/2 6/6", "0/1 0/2")).press("down", "enter").startswith("You lead 1/2.")
    equal = after(dealt("1/6 0/2 0/3", "6/6 0/1 1/2"), play("6/6"))
    assert Seat(equal).press("f", "enter") == "You play 1/6 right. Ends 6/1."
    assert Seat(equal).press("f", "l", "enter") == "You play 1/6 left. Ends 1/6."
    last = after(dealt("4/4 4/6", "4/6 0/1", copies=2), play("4/4"), play("4/6"))
    assert Seat(last).press("f", "enter").startswith("You play 4/6 right. You end the round.")


def test_a_refusal_gives_its_reason(seat):
    assert seat.press("down", "enter") == "1/2 does not fit 4/6."
    assert seat.press("space") == "You draw 4/4, fits left."
    assert seat.selected == Tile(4, 4)
    assert seat.press("down", "enter") == seat.press("space") == "You must play the drawn 4/4."


def test_the_selected_tile_stays_selected_while_others_move(seat):
    seat.press("f", "enter", "end")
    seat.move(Draw())
    assert seat.selected == Tile(5, 5)


def test_a_message_cut_off_by_a_key_is_in_the_history_in_order(seat):
    seat.press("f", "enter")
    seat.move(play("3/4", "left"))
    seat.press("down")
    assert [seat.press(key) for key in "ppppnnn"] == [
        "Your turn.",
        "Ava plays 3/4 left. Ends 3/1.",
        "You play 1/6 right. Ends 4/1.",
        "No earlier message.",
        "Ava plays 3/4 left. Ends 3/1.",
        "Your turn.",
        "No later message.",
    ]


def test_a_says_the_last_words_again(seat):
    assert seat.press("w") == seat.press("a") == seat.press("a")


def test_a_long_line_comes_in_parts_that_the_history_keys_step_through():
    match = list(islice(random_steps(Match(16), 1), 70))[-1][0]
    seat = Seat(match)
    parts = [seat.press("v")]
    while (part := seat.press("n")) != "End of the line.":
        parts.append(part)
    assert len(parts) > 2
    assert re.findall(r"\d+/\d+", " ".join(parts)) == [f"{a}/{b}" for a, b in match.view(0).line]
    assert seat.press("p") == parts[-2]


def test_say_again_and_the_history_follow_a_change_of_language(seat):
    persian = Seat(seat.match, "fa")
    played = persian.press("f", "enter")
    seat.press("f", "enter", "f2")
    assert seat.press("a") == played == seat.press("p")
    assert seat.press("w", "f2", "a") == "1/2, 4/6, 5/5. Pips 23."


@pytest.mark.parametrize("keys", ["زمق", "сдк", "СДК", "CLR", "ؤمق"])
def test_keys_act_by_position_on_any_layout(seat, keys):
    assert [seat.press(key) for key in keys] == ["4/6", "Left.", "Right."]


def test_shift_space_on_a_persian_layout_draws_and_its_question_mark_helps(seat):
    assert seat.press("\u200c").startswith("You draw")
    assert seat.press("؟").startswith("Keys.")


def test_the_key_list_is_browsed_a_line_at_a_time_and_makes_no_move(seat):
    lines = [seat.press("f1"), *(seat.press("down") for _ in COMMANDS)]
    assert any(line.startswith("c: the ends, 5 of") for line in lines)
    assert (seat.press("space"), seat.orders) == ("Keys closed.", [])
    assert seat.press("?", "down", "c") == "Keys closed. 4/6"


def test_in_learn_mode_a_key_says_its_job_and_does_nothing(seat):
    before = seat.match
    seat.press("i")
    for key in set(EVERY_KEY) - {"i", "escape"}:
        assert (len(seat.press(key)) >= 3, seat.effects) == (True, [])
    assert seat.press("space") == "draw, or pass"
    assert (seat.press("i"), seat.match) == ("Learn mode off.", before)


def states():
    """One of each kind of state that a player can be in."""
    found = {}
    for seed in range(12):
        for match, _ in random_steps(Match(3, rules_for(3, limit=30)), seed):
            view = match.view(0)
            mine = match.turn and "theirs"
            kind = (view.ends is None, mine, 0 in view.out, bool(view.winners), bool(view.drawn))
            found.setdefault((*kind, bool(view.hand), type(view.moves and view.moves[-1])), match)
    return found.values()


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("first", [(), ("enter",), ("f1",), ("i",), ("v",)])
def test_every_key_is_answered_in_every_state(lang, first):
    assert len(states()) >= 12
    for match in states():
        for key in EVERY_KEY:
            seat = Seat(match, lang)
            answer = seat.press(*first, key)
            # Backspace is answered by silence, and a deal or a skip by the table.
            waits = {Ask.READY, Ask.SKIP} & set(seat.orders)
            assert len(answer) >= 3 or key == "backspace" or waits, (key, match)
