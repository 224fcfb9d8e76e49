"""The rules of All Fives, Mexican Train and the leads that the example records leave out."""

import subprocess
import sys
from random import Random

import pytest

from pipspeak.bots import choose_move
from pipspeak.engine import Draw, IllegalMoveError, Match, Rules, RulesError, Tile, rules_for
from pipspeak.engine.rules import changed_options
from tests.support.tables import after, dealt, play, random_steps

SPINNING = dealt("5/5 0/0 0/4 3/5 1/5", "0/5 5/6 4/5 2/6 0/1", game="fives")
TRAINS = dealt("6/12 6/6 9/9 4/6 0/1", "9/12 2/9 0/0 1/2 11/12", game="train", pile="7/8 3/3")
OPENED = after(TRAINS, play("6/12", "train-0"), play("9/12", "mexican"))


def reason(match, move):
    with pytest.raises(IllegalMoveError) as refused:
        match.apply(move)
    return refused.value.reason


def notes(match, move):
    return [tuple(note) for note in match.apply(move)[1][0].notes]


@pytest.mark.parametrize("lead", ["winner", "rotate"])
def test_the_first_lead_is_the_highest_tile_and_no_other(lead):
    match = dealt("1/2 3/3", "5/6 2/2", lead=lead)
    assert match.view(0).must_lead == Tile(3, 3)
    assert reason(match, play("1/2")) == "must-lead-highest"


def test_under_winner_a_round_after_a_blocked_one_opens_as_the_first_did():
    start = Match(4, rules_for(4, lead="winner", draw="none", limit=900))
    finisher, seen = None, set()
    for match, _ in random_steps(start, 1):
        view = match.view(match.turn)
        if view.result:
            finisher = view.result.finisher
        elif view.is_lead and view.round > 1:
            seen.add(finisher is None)
            assert view.lead_by_rank == (finisher is None) == bool(view.must_lead)
            assert finisher in (None, view.leader)
    assert seen == {True, False}


def test_the_spinner_opens_only_when_both_its_sides_are_covered():
    match = after(SPINNING, play("5/5"), play("0/5", "left"))
    assert reason(match, play("3/5", "up")) == "end-closed"
    assert notes(match, play("3/5", "right")) == [("spinner-opens", 5, None)]


def test_ends_with_the_same_result_are_one_choice():
    led = after(SPINNING, play("5/5"))
    assert led.view(1).choices(Tile(0, 5)) == [play("0/5", "left")]
    opened = after(led, play("0/5", "left"), play("3/5", "right"), play("4/5", "up"))
    assert after(led, play("0/5", "left"), play("3/5")).view(1).choices(Tile(5, 6)) == [
        play("5/6", "up")
    ]
    assert opened.view(1).choices(Tile(0, 5)) == [play("0/5", "left"), play("0/5", "down")]


def test_two_trains_are_never_one_choice():
    assert TRAINS.view(0).choices(Tile(6, 12)) == [play("6/12", "train-0"), play("6/12", "mexican")]


def test_a_train_is_closed_until_it_is_marked_and_a_draw_needs_nothing_to_fit():
    assert reason(TRAINS, play("6/12", "train-1")) == "train-closed"
    assert reason(TRAINS, Draw()) == "must-play"


def test_a_duty_to_cover_is_noted_when_it_binds_and_a_marker_when_it_is_new():
    assert notes(OPENED, play("6/6", "train-0")) == []
    doubles = after(OPENED, play("6/6", "train-0"), play("9/9", "mexican"))
    assert notes(doubles, play("4/6", "train-0")) == [("must-cover", 9, "mexican")]
    bound = after(doubles, play("4/6", "train-0"))
    assert reason(bound, play("11/12", "train-1")) == "must-cover"
    assert notes(bound, play("2/9", "mexican")) == [("covered", 9, "mexican")]
    assert notes(after(bound, play("2/9", "mexican")), Draw()) == [("marked", 4, "train-0")]


def test_the_station_goes_down_a_number_each_round_and_starts_again_after_the_blank():
    start = Match(2, rules_for(2, game="train", set=6, hand=5, limit=900))
    stations = {m.round: m.view(0).layout.station for m, _ in random_steps(start, 2)}
    assert list(stations.values())[:9] == [6, 5, 4, 3, 2, 1, 0, 6, 5]


@pytest.mark.parametrize(
    ("game", "hands"), [("fives", [7, 5, 5, 5, 5, 5, 5]), ("train", [15, 15, 15, 15, 12, 12, 10])]
)
def test_the_size_of_the_table_chooses_the_hand(game, hands):
    assert [rules_for(players, game=game).hand for players in range(2, 9)] == hands


@pytest.mark.parametrize(
    ("players", "named", "why", "nearest"),
    [
        (2, {"game": "fives", "scoring": "race"}, "not-in-game", {"game": "line"}),
        (4, {"game": "train", "teams": 2}, "not-in-game", {"game": "line"}),
        (9, {"game": "train"}, "too-many-players", {"players": 8}),
        (4, {"game": "train", "set": 6, "hand": 7}, "set-too-small", {"set": 9}),
        (8, {"game": "train", "hand": 15}, "set-too-small", {"set": 15}),
    ],
)
def test_a_table_that_a_game_cannot_seat_is_refused_with_one_that_works(
    players, named, why, nearest
):
    with pytest.raises(RulesError) as refused:
        rules_for(players, **named)
    assert (refused.value.reason, refused.value.details["nearest"]) == (why, nearest)
    mended = {"players": players} | named | nearest
    assert Match(mended["players"], rules_for(**mended)).deal(Random(1))


def test_a_rule_is_changed_only_if_it_differs_from_its_own_games_default():
    assert changed_options(rules_for(2, game="fives")) == {"game": "fives"}
    assert changed_options(Rules(game="train")) == {"game": "train", "set": 6, "hand": 7}


def test_easy_takes_the_best_score_in_fives_and_its_own_train_first():
    scoring = after(SPINNING, play("5/5"))
    assert choose_move("easy", scoring.view(1), Random(0)).tile == Tile(0, 5)
    assert choose_move("easy", TRAINS.view(0), Random(0)) == play("6/12", "train-0")


def test_a_line_game_loads_no_other_game():
    script = (
        "import sys, random; from pipspeak.engine import Match; Match().deal(random.Random(1));"
        "print(*(name for name in sys.modules if name.startswith('pipspeak.engine.games.')))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert loaded.stdout.split() == ["pipspeak.engine.games.line"]
