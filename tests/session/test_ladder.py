import json
import re

import pytest

from pipspeak.results.ladder import standing
from pipspeak.results.rating import ratings
from tests.support.home import AtHome, climb, games_in, save_match


@pytest.fixture
def games(home):
    return home / "games"


def last_lines(games):
    paths = sorted(games.glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
    return [json.loads(path.read_text("utf-8").splitlines()[-1]) for path in paths]


@pytest.mark.parametrize(
    ("results", "rival", "needs_one_win"),
    [
        ("", "beginner", False),
        ("beginner+ beginner-", "beginner", True),
        ("beginner+ beginner- beginner+", "easy", False),
        ("beginner+ beginner- beginner- beginner+", "beginner", True),
        ("beginner- beginner+ beginner- beginner+", "easy", False),
        ("beginner+ beginner+ beginner- beginner- easy+", "easy", True),
        ("beginner+ beginner- beginner- beginner+ easy-", "easy", False),
        ("hard+ hard+ hard-", "hard", False),
    ],
)
def test_two_wins_in_three_take_you_up_and_nothing_takes_you_down(
    home, results, rival, needs_one_win
):
    climb(home / "games", *results.split())
    now = standing(games_in(home), "line")
    assert (now.rival, now.needs_one_win) == (rival, needs_one_win)
    assert standing(games_in(home), "fives").ratings == ()


def test_only_ladder_matches_move_a_rating_and_a_copy_counts_once(home, games):
    climb(games, "beginner+", "beginner-")
    before = standing(games_in(home), "line")
    for number, kind in enumerate(["", "practice"], 5):
        save_match(games, number, won=True, rivals=["beginner"], kind=kind)
    (games / "copy.jsonl").write_bytes((games / "00000.jsonl").read_bytes())
    assert standing(games_in(home), "line") == before


def test_a_rating_moves_most_on_a_surprise_and_grows_sure():
    (strong_win,), (weak_win,) = ratings([(1400, 1)]), ratings([(900, 1)])
    assert strong_win.points > weak_win.points > next(ratings([(900, 0)])).points
    even = list(ratings([(1300, 1), (1300, 0)] * 20))
    assert abs(even[-1].points - 1300) < 30
    assert list(dict.fromkeys(each.sureness for each in even)) == ["rough", "fair", "sure"]


@pytest.mark.parametrize("row", "2ld3")
def test_two_presses_from_the_menu_deal_so_that_two_more_make_the_first_move(row):
    player = AtHome()
    assert "Round 1. Your hand" in player.press(row, "enter")
    assert player.view.moves


def test_a_rival_is_described_once_and_gives_no_hint_and_no_take_back(games):
    player = AtHome()
    opening = "Ladder, against Mina, the beginner bot. It lays the first tile that it finds."
    assert player.choose("Ladder").startswith(opening)
    player.move()
    assert player.press("h") == "No hints on the ladder."
    assert player.press("f5") == "No taking back on the ladder."
    assert "Take back" not in " ".join([player.press("."), *player.rows(), player.press("escape")])
    told = r"(One more win takes|Two wins in three take) you up\. Rating \d+, a rough guess\. Enter"
    assert re.search(told, player.play_out())
    assert player.press("enter").startswith("Ladder, against Mina, the beginner bot. Round 1.")
    assert re.search(r"Rating \d+, (up|down) \d+, a rough guess", player.play_out())


def test_leaving_keeps_the_match_and_no_run_of_enters_resigns_it(games):
    player = AtHome()
    player.choose("Ladder")
    hand = player.view.hand
    assert player.press("q").startswith("Game saved.")
    asked = "Your match against Mina, the beginner bot, is unfinished. Continue it, 1 of 2"
    assert player.press("enter") == asked
    assert player.press("enter").startswith("Ladder, against Mina")
    assert (player.view.hand, len(last_lines(games))) == (hand, 1)


def test_starting_another_resigns_the_first_which_is_a_rated_loss(home, games):
    climb(games, "beginner+", "beginner")
    player = AtHome()
    player.choose("Ladder")
    assert re.match(
        r"Resigned\. One more win.* down \d+.* Ladder, against", player.choose("Resign")
    )
    assert last_lines(games)[1] == {"seat": 0, "resign": True}
    assert [game.won for game in games_in(home) if game.is_decided] == [False, True]


def test_a_match_that_another_window_has_open_is_not_resigned(games):
    first, second = AtHome(), AtHome()
    first.choose("Ladder")
    second.choose("Ladder")
    assert "another" in second.choose("Resign")
    assert ["resign" in line for line in last_lines(games)] == [False]


def test_my_games_resigns_a_ladder_match_and_never_deletes_one(games):
    climb(games, "beginner-", "beginner")
    player = AtHome()
    assert player.choose("My games").startswith("Ladder. Unfinished against the beginner bot")
    player.press("enter")
    assert player.rows() == ["Continue", "Replay", "Review", "Resign"]
    assert player.choose("Resign").endswith("No, keep it, 1 of 2")
    assert "Ladder. Lost to the beginner bot, 1 round" in player.choose("Yes")
    player.press("enter")
    assert player.rows() == ["Replay", "Review"]
    assert "You resign. Bot 1 wins the match." in player.choose("Replay") + player.press("end")


def test_a_beaten_rival_can_be_played_again_and_one_ahead_cannot(games):
    climb(games, "beginner+", "beginner+")
    player = AtHome()
    player.choose("New game")
    assert player.choose("Ladder rivals").startswith("Theo, the easy bot: your next rival.")
    assert player.choose("Nora") == "You have not reached that rival: beat the easy bot first."
    assert player.choose("Mina").startswith("Ladder, against Mina")
    assert "Next is Theo, the easy bot." in player.play_out()
    assert player.press("enter").startswith("Ladder, against Theo, the easy bot. It always lays")


def test_the_ladder_goes_on_in_the_game_that_was_last_climbed(games):
    player = AtHome()
    player.choose("New game")
    player.choose("Ladder rivals")
    player.choose("Game")
    assert "Rules: All Fives." in player.choose("Mina")
    player.play_out()
    player.press("q")
    assert "Rules: All Fives." in player.choose("Ladder")


def test_statistics_begin_with_the_rating_and_then_the_ladder(games):
    climb(games, "beginner+", "beginner+", "easy-", "easy+")
    player = AtHome()
    player.choose("Statistics")
    rating, ladder, *rest = player.rows()
    assert re.fullmatch(r"Rating \d+, (up|down) \d+ over 3 matches, a rough guess", rating)
    assert ladder == "Ladder: rung 2 of 7, against Theo, the easy bot. One more win takes you up"
    assert rest[0] == "Duels: won 3 of 4, best streak 2"
