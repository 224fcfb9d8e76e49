import re

import pytest

from pipspeak.engine.player import Player
from pipspeak.records.reader import read_record
from pipspeak.records.summarising import moments_of
from pipspeak.session.tasks import run_now, think
from tests.support.commands import pipspeak
from tests.support.home import SAM, AtHome, save_match


@pytest.fixture
def games(home):
    return home / "games"


def test_with_no_games_each_list_says_so():
    player = AtHome()
    assert player.choose("My games") == "No games yet."
    assert player.choose("Statistics") == "No finished match yet."


def test_games_are_told_apart_by_result_opponents_and_round(games):
    save_match(games, 0, won=True)
    save_match(games, 1, won=False, players=(Player("Sara"), SAM, Player("Ava", "easy")), seat=1)
    save_match(games, 2, rivals=("easy", "easy", "hard"), lines=3)
    save_match(games, 3, players=(Player("Ava", "easy"), Player("Ben", "easy")))
    (games / "torn.jsonl").write_text("torn\n")
    player = AtHome()
    player.choose("My games")
    patterns = [
        r"(Ava|Ben) won among 2 easy bots, round \d: Ava \d+, Ben \d+\. March \d, 2025",
        r"Unfinished against 2 easy bots and the hard bot, round 1: you 0, Bot 1 on 0",
        r"Lost to Sara and the easy bot, \d rounds?: you \d+",
        r"Won against the hard bot, \d rounds?: you \d+",
        r"Cannot be opened: torn.jsonl",
    ]
    for pattern, row in zip(patterns, player.rows(), strict=True):
        assert re.match(pattern, row), row


def test_the_page_keys_move_by_ten_and_stop_at_the_ends(games):
    for number in range(13):
        save_match(games, number)
    player = AtHome()
    player.choose("My games")
    places = [player.press(key).rpartition(", ")[2] for key in ("pagedown", "pagedown", "pageup")]
    assert places == ["item 11 of 13", "item 13 of 13", "item 3 of 13"]


@pytest.mark.parametrize("gap", [0.02, 0.3, 2])
@pytest.mark.parametrize("piped", [False, True])
def test_enter_alone_never_deletes_a_game(games, gap, piped):
    path, player = save_match(games, 0), AtHome(piped=piped)
    player.choose("My games")
    player.press("enter")
    assert player.choose("Delete").endswith("No, keep it, 1 of 2")
    player.press(*["enter"] * 7, after=gap)
    assert path.exists()


def test_a_deleted_game_leaves_the_list_and_the_statistics(games):
    kept, deleted = save_match(games, 0, won=False), save_match(games, 1, won=True)
    player = AtHome()
    player.choose("My games")
    player.press("enter")
    player.choose("Delete")
    assert player.choose("Yes").startswith("Deleted. Lost to")
    assert (kept.exists(), deleted.exists()) == (True, False)
    player.press("escape")
    assert player.choose("Statistics").startswith("Against hard: won 0 of 1")
    player.press("escape")
    player.choose("My games")
    assert player.press("enter", "end", "enter", "down", "enter").startswith("Deleted. My games")


def test_a_game_that_has_gone_meanwhile_is_refused_in_a_sentence(games):
    path, player = save_match(games, 0), AtHome()
    player.choose("My games")
    path.unlink()
    assert player.press("enter", "enter") == "That game is no longer here."


def test_an_unfinished_game_goes_on_from_my_games(games):
    save_match(games, 0, lines=3)
    player = AtHome()
    player.choose("My games")
    assert "Your hand:" in player.press("enter", "enter")
    assert "My games" in player.press("escape")


def replaying(games, **table):
    path, player = save_match(games, 0, **table), AtHome()
    player.choose("My games")
    player.press("enter")
    player.messages.clear()
    player.choose("Replay")
    return path, player


@pytest.mark.parametrize("game", ["line", "fives", "train"])
def test_a_replay_tells_what_the_player_heard_and_changes_nothing(games, game):
    path, player = replaying(games, game=game)
    before, told = path.read_bytes(), player.lines("home")
    while (step := player.lines("enter")) != ["End of the game."]:
        told += step
    assert "\n".join(told) in pipspeak("replay", path).stdout
    assert len(told) >= len(read_record(path).entries)
    assert path.read_bytes() == before


def test_the_asking_keys_answer_for_the_position_reached(games):
    path, player = replaying(games)
    view = moments_of(read_record(path))[4][0]
    assert player.press("up") == "Start of the game."
    player.press(*["down"] * 5, "up")
    assert player.press("c") == "{}/{}".format(*view.ends)
    assert ", ".join(map(str, view.hand)) in player.press("w")
    assert all(player.press(key) for key in "vesyutlrhb3 ")


def test_a_replay_leaps_to_the_next_choice_and_the_next_round(games):
    _, player = replaying(games, limit=100)
    assert player.press("x").startswith("Round 2.")
    assert re.search(r"Your (turn|lead)\.$", player.press("f"))
    assert player.press("end", "x").startswith("The last round is")
    assert player.press("f") == "No later choice of yours."
    assert player.press("escape").startswith("Replay closed. Replay")


def test_a_long_reading_tells_its_progress_and_can_be_left(games):
    save_match(games, 0)
    player = AtHome()
    listing = run_now(player.home.library.list_games(9))
    unread = [900, 500, 100]
    player.home.library.list_games = lambda *_, **__: think(
        lambda: listing._replace(unread=unread.pop(0))
    )
    player.thinks_at_once = False
    player.choose("Statistics")
    player.work.pop()()
    assert player.run() == ["Reading your games, 900 to go."]
    player.wait(5)
    player.work.pop()()
    assert player.run() == ["Reading your games, 500 to go."]
    assert player.press("escape").startswith("Back. Statistics")
    player.work.pop()()
    assert player.run() == []


def test_statistics_name_a_damaged_record_once_and_speak_persian_too(games):
    save_match(games, 0, won=True)
    (games / "torn.jsonl").write_text("torn\n")
    player = AtHome()
    player.choose("Statistics")
    assert [("torn.jsonl" in row) for row in player.rows()] == [False, False, True]
    player.press("f2")
    assert player.rows()[0] == "در برابرِ رباتِ سخت: 1 بُرد از 1 بازی"
