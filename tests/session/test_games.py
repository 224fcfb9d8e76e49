"""All Fives, Mexican Train and the forced lead, as they are heard."""

from random import Random

import pytest

from pipspeak.controls.commands import Command
from pipspeak.engine import Draw, Pass, Play, rules_for
from pipspeak.narration.message import Cue
from tests.support.seat import LocalGame, Seat
from tests.support.tables import after, dealt, play

FIVES = dealt("5/5 0/0 0/4 4/6 1/5 2/2", "0/5 5/6 4/5 2/6 0/1 3/3", game="fives")
# Left 0/0, right 6, and the spinner 5 open.
CROSS = after(FIVES, play("5/5"), play("0/5", "left"), play("0/0", "left"), play("5/6"))
# Left 4, right 6, up 4.
THREE_ARMS = after(CROSS, play("0/4", "left"), play("4/5", "up"))
TRAINS = dealt("6/12 6/6 9/9 4/6 2/11", "9/12 2/9 0/0 1/2 11/12", game="train", pile="7/8 3/3")
OPENED = after(TRAINS, play("6/12", "train-0"), play("9/12", "mexican"))
TWO_DOUBLES = after(OPENED, play("6/6", "train-0"), play("9/9", "mexican"))
BOUND = after(TWO_DOUBLES, play("4/6", "train-0"))


def cues(seat):
    return [message.cue for message in seat.messages if message.cue]


def test_a_forced_lead_is_named_and_no_other_tile_is_taken():
    seat = Seat(dealt("1/2 3/3", "5/6 2/2", lead="rotate"))
    assert seat.press("t") == "Your lead: play 3/3."
    assert seat.press("home", "\r") == "You must lead 3/3."
    assert seat.press("f", "\r").startswith("You lead 3/3.")


@pytest.mark.parametrize(
    ("match", "told"),
    [
        (FIVES, "No tiles laid."),
        (after(FIVES, play("5/5")), "Double 5. Count 10."),
        (CROSS, "Left 0, right 6, up and down 5 empty. Count 6."),
        (THREE_ARMS, "Left 4, right 6, up 4, down 5 empty. Count 14."),
        (OPENED, "Your train 6, Mexican 9."),
        (BOUND, "Cover double 9, Mexican."),
    ],
)
def test_the_ends_key_says_only_what_can_be_used_now(match, told):
    assert Seat(match).press("c") == told


def test_the_table_is_browsed_an_arm_at_a_time_by_either_key():
    seat = Seat(THREE_ARMS)
    assert [seat.press(key) for key in ("v", "v", "n", "c", "v")][:3] == [
        "Lead, with 5/5. Part 1 of 5.",
        "Left 4, with 5/0, 0/0, 0/4. Part 2 of 5.",
        "Right 6, with 5/6. Part 3 of 5.",
    ]
    assert seat.messages[-1].text.startswith("Lead")


def test_a_tile_says_what_it_would_score_unless_the_player_likes_to_add():
    assert Seat(CROSS).press("home") == "0/4, scores 10 left"
    adding = Seat(THREE_ARMS, tile_scores=False)
    assert Seat(CROSS, tile_scores=False).press("home") == "0/4, fits left"
    assert adding.press("end", "\r") == "Where? Left, leaves 6 open, 1 of 2"


def test_a_tile_with_several_ends_says_where_it_scores_and_that_end_comes_first():
    start = dealt("5/5 3/5 1/5 2/2", "0/5 0/1 2/3 4/6", game="fives")
    seat = Seat(after(start, play("5/5"), play("0/5", "left"), play("3/5"), play("0/1", "left")))
    assert seat.press("home") == "1/5, scores 5 up, fits left"
    assert seat.press("\r") == "Where? Up, scores 5, leaves 1 open, 1 of 2"


def test_enter_lists_the_ends_that_differ_and_plays_the_one_last_named():
    seat = Seat(THREE_ARMS)
    assert seat.press("end") == "4/6, fits left or right"
    assert seat.press("\r") == "Where? Left, count 16, leaves 6 open, 1 of 2"
    assert seat.press("j") == "Right, count 12, leaves 4 open, 2 of 2"
    assert seat.press("\r") == "You play 6/4 right."


def test_a_bounced_enter_does_not_answer_the_question():
    seat = Seat(TRAINS, pace=1)
    seat.press("f", "\r")
    seat.press("\r", after=0.05)
    assert seat.match == TRAINS


def test_escape_or_another_tile_drops_the_question():
    seat = Seat(TRAINS)
    assert seat.press("f", "\r", "escape") == "Cancelled."
    assert seat.press("\r", "4").startswith("4/6")
    assert seat.press("\r") == "4/6 does not fit 12."


@pytest.mark.parametrize(("key", "train"), [("l", "your train"), ("r", "Mexican")])
def test_left_is_your_train_and_right_the_mexican_before_or_after_enter(key, train):
    for keys in (("f", key, "\r"), ("f", "\r", key)):
        assert Seat(TRAINS).press(*keys) == f"You play 12/6, {train}."


def test_a_tile_never_goes_on_another_end_than_the_one_chosen():
    seat = Seat(OPENED)
    assert seat.press("4", "r", "\r") == "4/6 does not fit Mexican."
    assert seat.press("\r") == "You play 6/4, your train."


def test_a_page_gets_each_end_as_a_button_that_lays_only_its_own_tile():
    seat = Seat(TRAINS)
    seat.press("f", "\r")
    question = seat.session.board().question
    assert [label for _, label in question] == [
        "Your train, leaves 6 open",
        "Mexican, leaves 6 open",
    ]
    seat.use_button(Command("tile", "4/6 mexican"), seat.now + 1)
    seat.run()
    assert seat.match == TRAINS
    seat.use_button(question[1][0], seat.now + 2)
    assert seat.run() == ["You play 12/6, Mexican."]


def test_a_refusal_names_the_closed_train_or_the_double_that_waits():
    closed = after(TRAINS, play("6/12", "train-0"), play("11/12", "train-1"))
    assert Seat(closed).press("home", "\r") == "2/11 fits only Ava's train, which is closed."
    assert Seat(BOUND, seat=1).press("end", "\r") == "First cover double 9, Mexican."


def test_a_score_and_the_spinner_each_have_their_cue():
    seat = Seat(FIVES)
    assert seat.press("\r") == "You lead 5/5. You score 10, total 10. Spinner 5."
    assert cues(seat) == [Cue.LEAD, Cue.SCORE, Cue.SPINNER]


@pytest.mark.parametrize("settings", [{}, {"verbosity": "brief"}, {"others": "summary"}])
def test_a_score_comes_with_its_total(settings):
    seat = Seat(after(FIVES, play("5/5")), **settings)
    assert "10, total 10." in " ".join(seat.move(play("0/5", "left")))
    assert "10, total 20." in seat.press("home", "\r")


def test_a_skip_gives_the_total_of_whoever_scored():
    seat = Seat(dealt("0/1 1/2", "5/5 2/2", "0/5 3/3", game="fives"), others="summary")
    seat.move(play("5/5"))
    assert "Scored: Ava 10, total 10, Kian 10, total 10." in " ".join(
        seat.move(play("0/5", "left"))
    )


def test_the_end_of_a_round_in_a_race_tells_your_total_and_the_leaders():
    seat = Seat(dealt("0/1 1/2", "5/5 1/1", "5/6 4/6", game="fives", draw="none"))
    moves = play("5/5"), play("5/6"), Pass(), Pass(), play("4/6")
    told = [seat.move(move) for move in moves][-1]
    assert told[-4:-1] == ["Plus 5 for Kian, total 5.", "You stay on 0.", "Ava stays on 10."]


def test_your_turn_says_whose_trains_the_ends_are():
    assert Seat(TRAINS).press("t") == "Your turn. Yours and Mexican 12."
    assert Seat(OPENED).press("t") == "Your turn. Yours 6, Mexican 9."
    stuck = dealt("6/12 3/12 0/0", "0/1 0/2 1/2", game="train", pile="0/4")
    seat = Seat(after(stuck, play("6/12", "train-0")))
    assert seat.move(Draw())[-1] == "Your turn. Yours 6, Mexican and Ava's 12."


def test_a_duty_is_told_once_and_a_marker_only_when_it_changes():
    seat = Seat(TWO_DOUBLES, seat=1)
    assert seat.move(play("4/6", "train-0"))[1:] == [
        "Double 9 needs a cover, Mexican.",
        "Sam has one tile.",
        "Your turn.",
    ]
    stuck = dealt("0/1 0/2", "3/4 3/5", game="train", pile="1/2 1/3 1/4")
    seat = Seat(stuck)
    assert seat.press(" ") == "You draw 1/2, no fit. Marker on your train, at 12."
    seat.move(Draw())
    assert seat.press(" ") == "You draw 1/4, no fit."
    assert cues(seat).count(Cue.MARKER_ON) == 2


@pytest.mark.parametrize("others", ["all", "summary"])
def test_a_match_won_in_mid_round_ends_with_the_scores(others):
    seat = Seat(dealt("5/5 0/1", "1/2 2/3", game="fives", limit=10), seat=1, others=others)
    told = " ".join(seat.move(play("5/5")))
    assert "wins the match. Scores: " in told


def test_the_hand_key_twice_gives_the_longest_run_and_what_is_left():
    seat = Seat(TRAINS)
    run, offer = "Run of 3 tiles: 12/6, 6/6, 6/4. Left over: 2/11, 9/9, worth 31.", "F7 goes to"
    assert seat.press("w", "w").startswith(f"{run} {offer}")
    assert seat.press("w", "w") == run
    assert seat.press("w").startswith("2/11, 4/6")


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(
    ("game", "players", "settings"),
    [
        ("fives", 2, {"tile_scores": False}),
        ("fives", 6, {"others": "summary", "first_fit": True}),
        ("train", 2, {"verbosity": "brief"}),
        ("train", 5, {"others": "summary"}),
    ],
)
def test_careless_keys_reach_a_winner_and_each_gets_an_answer(
    tmp_path, lang, game, players, settings
):
    rules, rng = rules_for(players, game=game, limit=30), Random(7)
    table = LocalGame(tmp_path, rules, players, 1, lang=lang, pace=0, **settings)
    keys = [*"fff\r\r\r  lrjk12cvwwtseyux", "home"]
    for _ in range(5000):
        if table.screen.match.view.winners:
            break
        assert table.press(rng.choice(keys))
    assert table.screen.match.view.winners
    assert any(isinstance(move, Play) for move in table.moves)
    assert not [message.text for message in table.messages if "{" in message.text]
