import json
import os

import pytest

from pipspeak.engine.player import Player
from pipspeak.results.statistics import IdeaCost, Tally, costliest_idea, tally, trend
from pipspeak.results.summary import Findings
from tests.support.commands import copy_example, heard, pipspeak, state
from tests.support.home import SAM, save_match
from tests.support.practice import findings
from tests.support.pty_game import QUIET, PtyGame, needs_pty
from tests.support.speech_waiting import wait_until


def figures():
    return json.loads(pipspeak("stats", "--json").stdout)


def test_a_new_player_has_no_matches_and_no_file_is_made(home):
    assert pipspeak("stats").stdout == "No finished match yet.\n"
    counts = dict.fromkeys(("matches", "wins", "streak", "best_streak", "daily_streak"), 0)
    assert figures() == counts | {"games": {}}
    assert not home.exists()


@pytest.mark.parametrize(
    ("results", "expected"),
    [("", (0, 0, 0, 0)), ("WWWLW", (5, 4, 1, 3)), ("WLL", (3, 1, -2, 1)), ("LL", (2, 0, -2, 0))],
)
def test_a_streak_is_a_run_of_one_result(results, expected):
    assert tally([each == "W" for each in results]) == Tally(*expected)


@pytest.mark.parametrize(
    ("mistakes", "direction"),
    [((9, 9, 2, 2), "shrinking"), ((1, 8), "growing"), ((4, 3), "unclear"), ((0, 0), "unclear")],
)
def test_only_a_change_beyond_luck_is_called_one(mistakes, direction):
    assert trend([Findings(40, ((0, 1.0),) * count) for count in mistakes]).direction == direction


def test_the_costliest_idea_has_the_most_points_in_the_latest_ten_reviews():
    old = findings(9, (0, 90.0, "doubles"))
    new = findings(9, (0, 2.0, "blocking"), (1, 2.0, "blocking"), (2, 3.0, "pips"), (3, 50.0))
    assert costliest_idea([old, *[new] * 9]).idea == "doubles"
    assert costliest_idea([old, *[new] * 10]) == IdeaCost("blocking", 40, 20)
    assert costliest_idea([findings(9, (3, 50.0))]) is None


def test_only_the_players_own_finished_matches_count(home):
    games, sara, bot = home / "games", Player("Sara"), Player("Ava", "easy")
    for number, won in enumerate([True, True, True, False, True, True]):
        save_match(games, number, won=won)
    save_match(games, 6, lines=5)
    save_match(games, 7, players=(bot, bot))
    save_match(games, 8, players=(SAM, sara))
    save_match(games, 9, players=(sara, SAM), seat=1, won=False)
    partner = Player("Ben", "normal")
    save_match(games, 10, players=(SAM, bot, partner, bot), teams=2, won=False)
    assert pipspeak("stats").stdout.splitlines() == [
        "All matches: won 5 of 8, lost the last 2, best streak 3.",
        "Duels: won 5 of 7, best streak 3.",
        "Against hard: won 5 of 6, the last 2 in a row, best streak 3.",
        "Against Sara: won 0 of 1.",
        "Bigger tables against easy: won 0 of 1.",
        "Review your matches to hear whether your mistakes are shrinking.",
    ]
    line = figures()["games"]["line"]
    assert (line["matches"], line["bots"]["hard"]["wins"], list(line["people"])) == (8, 5, ["Sara"])


def test_opponents_who_were_always_met_together_share_a_line(home):
    for number, rivals in enumerate([("easy", "hard"), ("hard", "easy", "easy")]):
        save_match(home / "games", number, won=False, rivals=rivals)
    line, _ = pipspeak("stats").stdout.splitlines()
    assert line == "Bigger tables against easy and hard: won 0 of 2, lost the last 2."
    assert list(figures()["games"]["line"]["bots"]) == ["easy", "hard"]


def test_a_shared_win_is_a_win(home):
    (home / "games").mkdir(parents=True)
    header = {"pipspeak": 1, "rules": {"limit": 1, "hand": 2, "draw": "none"}}
    header["players"] = [
        {"name": "Sam"},
        {"name": "Ava", "bot": "easy"},
        {"name": "B", "bot": "easy"},
    ]
    hands = [["6/6", "0/5"], ["0/1", "1/3"], ["0/2", "1/2"]]
    tiles = [f"{low}/{high}" for low in range(7) for high in range(low, 7)]
    deal = {"deal": hands, "pile": [tile for tile in tiles if not any(tile in h for h in hands)]}
    path = home / "games" / "tie.jsonl"
    path.write_text("\n".join(map(json.dumps, [header, deal, {"seat": 0, "play": "6/6"}])))
    assert state(path)["winners"] == [0, 1, 2]
    assert (figures()["matches"], figures()["wins"]) == (1, 1)


def test_a_damaged_record_is_named_once_and_hides_no_figure(home):
    save_match(home / "games", 0, won=True)
    (home / "games" / "torn.jsonl").write_text("not a game\n")
    (home / "games" / "empty.jsonl").touch()
    for _ in range(2):
        done = pipspeak("stats", "--json")
        assert (done.returncode, json.loads(done.stdout)["wins"]) == (0, 1)
        assert (done.stderr.count("torn.jsonl"), done.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize("command", [(), ("resume",)])
def test_a_script_finds_an_old_unfinished_game_with_no_index(home, command):
    (home / "games").mkdir(parents=True)
    os.utime(copy_example("ends-3-5", home / "games"), (1e9, 1e9))
    for number in range(5):
        save_match(home / "games", number)
    assert "Ends 3/5." in heard(*command, "--lang", "en", keys="" if command else "\r\r")


def test_each_game_has_its_own_lines(home):
    for number, game in enumerate(["line", "fives", "fives", "train"]):
        save_match(home / "games", number, won=game != "line", game=game, rivals=["easy"])
    lines = pipspeak("stats").stdout.splitlines()
    assert lines[:3] == [
        "All matches: won 3 of 4, the last 3 in a row.",
        "All Fives. Against easy: won 2 of 2, the last 2 in a row.",
        "Line game. Against easy: won 0 of 1.",
    ]
    wins = {name: game["wins"] for name, game in figures()["games"].items()}
    assert wins == {"fives": 2, "line": 0, "train": 1}


@needs_pty
def test_the_index_is_rebuilt_while_the_menu_is_open(home):
    for number in range(5):
        save_match(home / "games", number)
    # With this hint, the menu's first words read no record.
    (home / "last-table.json").write_text('{"unfinished": false}')
    with PtyGame(*QUIET, "--lang", "en") as game:
        game.expect("New game, 4 of")
        wait_until(lambda: (home / "games" / "index.txt").exists(), "the index")
