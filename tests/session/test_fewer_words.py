from statistics import mean, median

import pytest

from pipspeak.engine import Draw, Match, rules_for
from pipspeak.narration.message import Cue
from tests.support.seat import LocalGame, Seat
from tests.support.tables import after, dealt, play, random_steps
from tests.support.turn_words import words_by_turn
from tests.support.word_counts import count_words


def four_players(**options):
    hands = "6/6 1/2 0/1", "2/6 0/0 4/4", "1/3 3/3 3/4", "2/5 5/5 1/5"
    return Seat(dealt(*hands, pile="0/3", **options), others="summary")


def test_others_moves_are_sounds_and_then_one_message_before_your_turn():
    seat = four_players()
    assert seat.press("end", "enter") == "You lead 6/6."
    assert seat.move(play("2/6", "left")) == seat.move(Draw()) == [""]
    assert [(m.cue, m.pan) for m in seat.messages[-2:]] == [(Cue.PLAY, -1), (Cue.LOST_TURN, 0)]
    assert seat.move(play("2/5", "left")) == [
        "",
        "2 played, 1 missed. Ends 5/6.",
        "Your turn, nothing fits.",
    ]
    assert seat.press("p", "p", "p") == "Kian draws, no fit."


def test_a_single_move_is_its_own_summary():
    seat = Seat(after(dealt("6/6 1/2 0/0", "2/6 0/1 4/4"), play("6/6")), others="summary")
    assert seat.move(play("2/6")) == ["", "Ava plays 2/6 right. Ends 6/2.", "Your turn."]


def test_a_rounds_end_gives_your_place_the_leader_and_who_is_out_or_close():
    match = dealt("0/3", "6/6", "4/5", "5/6", "0/1", limit=10)
    seat = Seat(match, others="summary")
    assert [line for line in seat.move(play("6/6")) if line] == [
        "Ava ends the round.",
        "Plus 3, total 3, place 3. Best: Ava, 0. Out: Lena. Nearly out: Kian.",
        "Enter deals.",
    ]


def test_the_history_is_the_same_under_summary():
    start = Match(6, rules_for(6, limit=40, teams=2))
    seats = Seat(start), Seat(start, others="summary")
    for step in random_steps(start, 2):
        for seat in seats:
            seat.hear(*step)
    every, summed = ([seat.press("p") for _ in range(300)] for seat in seats)
    assert every == summed
    assert len(set(every)) > 50


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_table_of_16_is_quiet_under_summary(lang):
    between, endings = count_words(lang, range(2))
    assert median(between) <= 20
    assert max(endings) <= 30


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_turn_of_all_fives_takes_at_most_28_words(lang):
    rules = rules_for(2, game="fives")
    assert mean(n for seed in range(5) for n in words_by_turn(rules, lang, seed)) <= 28


@pytest.mark.parametrize(
    ("players", "settings", "mentions"), [(16, {}, 1), (4, {}, 0), (16, {"others": "all"}, 0)]
)
def test_a_big_table_mentions_the_summary_once(tmp_path, players, settings, mentions):
    game = LocalGame(tmp_path, rules_for(players, hand=1), players, 1, pace=0, **settings)
    game.press(*["enter"] * 6)
    assert sum("Round" in message.text for message in game.messages) > 1
    assert sum("summary" in message.text for message in game.messages) == mentions


def before_my_turn(**settings):
    match = dealt("6/6 0/0 1/2 2/4", "2/6 0/1 4/4 3/3")
    return Seat(after(match, play("6/6")), **settings)


def test_f_says_how_many_tiles_fit():
    seat = before_my_turn()
    seat.move(play("2/6"))
    assert [seat.press(key) for key in "ffj"] == [
        "1/2, fits right, 1 of 2",
        "2/4, fits right, 2 of 2",
        "0/0, no fit",
    ]


def test_f_gives_no_count_when_only_one_tile_fits():
    seat = Seat(after(dealt("6/6 0/0 1/2", "2/6 0/1 4/4"), play("6/6"), play("2/6")))
    assert seat.press("f") == "1/2, fits right"


def test_with_first_fit_the_ends_do_not_run_into_the_tile():
    seat = before_my_turn(first_fit=True, verbosity="brief")
    assert seat.move(play("2/6"))[-2:] == ["Ends 6/2. Your turn.", "1/2, fits right, 1 of 2"]


def test_with_first_fit_a_move_is_one_key_but_not_one_pressed_as_the_turn_came():
    seat = before_my_turn(first_fit=True, pace=0.4)
    assert seat.move(play("2/6"))[-2:] == ["Your turn.", "1/2, fits right, 1 of 2"]
    assert seat.press("enter", after=0.1) == "Your turn."
    assert seat.press("enter").startswith("You play 1/2")


@pytest.mark.parametrize(
    ("keys", "pause", "piped", "tile"),
    [
        ("12", 5, False, "3/12"),
        ("1212", 0.3, False, "5/12"),
        ("11", 0.3, False, "4/11"),
        ("11", 5, False, "1/8"),
        ("15", 0.3, False, "5/12"),
        ("1c2", 0.3, False, "2/9"),
        ("12", 0, True, "3/12"),
    ],
)
def test_two_digits_find_a_number_above_9(keys, pause, piped, tile):
    hands = "0/0 1/7 1/8 2/9 3/12 4/11 5/12", "0/1 0/2 0/3 0/4 0/5 0/6 0/7"
    assert Seat(dealt(*hands, set=12), piped=piped).press(*keys, after=pause) == tile
