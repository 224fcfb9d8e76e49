"""Taking a turn back, and playing on from a lesson or a replay."""

import json
from itertools import count

import pytest

from pipspeak.engine import Draw, PipspeakError
from pipspeak.engine.player import Player
from pipspeak.protocol.orders import Ask, Order
from pipspeak.records.reader import read_record, steps
from pipspeak.results.statistics import statistics
from pipspeak.session.table.screen import table_screen
from pipspeak.session.tasks import run_now
from tests.support.home import SAM, AtHome, games_in, save_match
from tests.support.seat import giving


def at_a_table(**chosen):
    player = AtHome()
    seated = run_now(player.home.games.start({"seed": 3, "bots": ["easy"]} | chosen))
    screen = table_screen(player.session, seated)
    player.sit(seated.table)
    player.open(screen)
    return player


def records(home):
    return {path: path.read_text("utf-8") for path in sorted(home.glob("games/*.jsonl"))}


def header_of(text):
    return json.loads(text.partition("\n")[0])


def test_a_turn_is_taken_back_into_a_practice_record_which_is_the_only_one_left(home):
    player = at_a_table()
    before, (original,) = player.view, records(home).values()
    player.move()
    assert player.press("f5") == (
        "Taken back. This is now a practice match."
        " Your hand: 0/3, 0/4, 0/5, 0/6, 1/1, 1/2, 3/6. Ends 6/6. Your turn."
    )
    (practice,) = records(home).values()
    assert (player.view, practice.splitlines()[1:]) == (before, original.splitlines()[1:])
    assert header_of(practice)["kind"] == "practice"
    assert header_of(practice)["started"] != header_of(original)["started"]
    assert player.press("enter") == "0/3, no fit"


def test_with_nothing_to_take_back_it_says_so_and_changes_nothing(home):
    player = at_a_table()
    before = records(home)
    assert (player.press("f5"), records(home)) == ("You have no turn to take back.", before)


@pytest.mark.parametrize("game", ["line", "fives", "train"])
def test_each_press_goes_back_one_whole_turn_through_any_round(game):
    player, starts = at_a_table(game=game, limit=1000), []
    while player.view.round < 2 or not player.view.history:
        history = player.view.history
        if player.view.moves and not (history and history[-1].seat == 0):
            starts.append(player.view)
        player.move()
    left_in, said = player.view.round, player.press("f5")
    assert ("Round 1." in said) == (player.view.round != left_in)
    seen = [player.view, *(player.press("f5") and player.view for _ in starts[1:])]
    assert seen == starts[::-1]


def test_the_turn_in_progress_is_the_one_that_goes():
    for seed in range(20):
        player = at_a_table(seed=seed)
        player.move()
        before = player.view
        player.session.screens[-1].seat.send(Order(Ask.MOVE, move=Draw()))
        player.run()
        if player.view.drawn:
            player.press("f5")
            assert player.view == before
            return
    pytest.fail("no draw fitted")


def test_a_double_press_takes_back_one_turn():
    player = at_a_table()
    player.move()
    wanted = player.view
    player.move()
    player.press("f5")
    player.press("f5", "f5", after=0.05)
    assert player.view == wanted


def test_the_table_menu_takes_back_too():
    player = at_a_table()
    player.move()
    player.press(".")
    assert player.choose("Take back").startswith("Taken back.")


def test_a_finished_original_stays_and_counts_and_its_practice_does_not(home):
    player = at_a_table(limit=20)
    player.play_out()
    original, figures = records(home), statistics(games_in(home))
    player.press("f5")
    assert "Against easy" not in player.play_out()
    assert original.items() < records(home).items()
    assert statistics(games_in(home)) == figures
    player.press("enter")
    assert [game.kind for game in games_in(home)] == ["", "practice", ""]
    assert "Against easy: won" in player.play_out()


def test_taking_back_does_not_hide_a_knock_out(home):
    for number in count():
        path = save_match(home / "games", number, rivals=["easy"] * 3)
        record = read_record(path)
        if out_at := [at for at, step in enumerate(steps(*record[1:3])) if 0 in step[0].out]:
            break
        path.unlink()
    save_match(home / "games", number, rivals=["easy"] * 3, lines=out_at[0])
    player = AtHome()
    player.choose("Continue")
    player.press("enter")
    assert player.press("f5").startswith("Taken back.")
    assert statistics(games_in(home)).tally[:2] == (1, 0)


def test_if_the_new_record_cannot_be_stored_the_game_goes_on_as_it_was(home, monkeypatch):
    player = at_a_table()
    player.move()
    before = player.view, records(home)
    monkeypatch.setattr(player.home.store, "add_records", giving(PipspeakError("browser-full")))
    assert "full" in player.press("f5")
    assert (player.view, records(home)) == before
    assert player.move().startswith("You ")


def test_a_lesson_is_played_on_and_leaving_comes_back_to_the_review(home):
    original = save_match(home / "games", 1, won=False, rivals=["normal"], limit=50).read_text()
    player = AtHome()
    player.choose("My games")
    player.press("enter")
    assert "F5 plays on from here." in player.choose("Review")
    lesson = player.session.board().view
    assert player.press("f5").startswith("Practice match. Against Bot 1.")
    assert player.view == lesson
    player.play_out()
    assert player.press("q", "w") == player.press("w")
    assert player.session.board().view == lesson
    assert original in records(home).values()


def test_a_replay_is_played_on_from_any_step_but_the_last(home):
    save_match(home / "games", 1, rivals=["easy"])
    player = AtHome()
    player.choose("My games")
    player.press("enter")
    player.choose("Replay")
    assert player.press("end", "f5") == "Your match is over by here: step back first."
    player.press("home", "f", "f")
    position = player.session.board().view
    player.press("f5")
    assert player.view._replace(moves=()) == position


def test_bots_take_the_other_peoples_seats_and_no_persons_name_comes_along(home):
    players = Player("Sara"), Player("Ava", "easy"), SAM
    save_match(home / "games", 1, players=players, seat=2)
    player = AtHome(name="Me")
    player.choose("My games")
    player.press("enter")
    player.choose("Replay")
    assert player.press("f", "f5").startswith("Practice match. Against Kian and Ava.")
    assert header_of(list(records(home).values())[-1])["players"] == [
        {"name": "Kian", "bot": "normal"},
        {"name": "Ava", "bot": "easy"},
        {"name": "Me"},
    ]


@pytest.mark.parametrize("kind", ["", "ladder"])
def test_an_unfinished_match_cannot_be_played_on_which_would_show_its_tiles(home, kind):
    save_match(home / "games", 1, lines=6, kind=kind)
    player = AtHome()
    player.choose("My games")
    player.press("enter")
    assert "F5" not in player.choose("Replay")
    assert player.press("f5").startswith("You can play on only from a finished match")
    assert len(records(home)) == 1
