import re
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from pipspeak.engine.player import Player
from pipspeak.results.daily import Streak, days_kept, streak
from pipspeak.results.statistics import statistics
from pipspeak.table.daily import daily_header, par_on
from pipspeak.table.seeded_match import SeededMatch
from tests.support.home import AtHome, daily_text, games_in

DAY = date(2026, 3, 1)


@pytest.fixture
def player():
    """Where it is about noon, so that no test runs over midnight."""
    player = AtHome()
    player.home.zone = timezone(timedelta(hours=12 - datetime.now(UTC).hour))
    return player


def keep(home, day, name=None, **options):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / f"{name or day}.jsonl").write_text(daily_text(day, **options), "utf-8")


def test_a_days_tiles_and_its_par_never_change():
    deal, _ = SeededMatch(daily_header(DAY, Player("Sam"))).deal()
    assert " ".join(map(str, deal.hands[0])) == "3/4 2/2 4/6 3/6 0/6 0/4 2/4"
    assert [par_on(DAY), par_on(DAY + timedelta(1))] == [17, 26]


def test_the_tiles_of_every_round_are_the_same_however_the_deal_is_played():
    easy, normal = (daily_text(DAY, level=level).splitlines() for level in ("easy", "normal"))
    assert easy != normal
    assert [e for e in easy if '"deal"' in e] == [e for e in normal if '"deal"' in e]


@pytest.mark.parametrize(
    ("ago", "expected"),
    [
        ((), (0, 0)),
        ((0,), (1, 1)),
        ((1, 2), (2, 2)),
        ((2, 3), (0, 2)),
        ((0, 2, 3), (1, 2)),
        ((-1, 0), (2, 2)),
    ],
)
def test_a_streak_lasts_through_today(ago, expected):
    assert streak({DAY - timedelta(days) for days in ago}, DAY) == Streak(*expected)


def test_a_day_is_kept_by_the_clock_where_it_was_played_and_not_by_playing_it_late(home):
    keep(home, DAY, begun="2026-03-01T23:50:00-11:00")
    keep(home, DAY + timedelta(1), begun="2026-03-03T00:10:00+13:00")
    assert days_kept(games_in(home)) == {DAY}


def test_only_the_first_try_counts(home):
    keep(home, DAY, "second", begun="2026-03-01T13:00:00+00:00", level="normal")
    keep(home, DAY, "first")
    assert statistics(games_in(home)).tally.matches == 1


def test_the_end_gives_par_and_the_streak_and_a_line_with_no_tile_in_it(player, home):
    today = player.home.today()
    keep(home, today - timedelta(1))
    assert player.choose("Daily deal, not done").startswith(
        "Daily deal, against Ava, the normal bot. Rules: 3 rounds."
    )
    assert [player.press(key) for key in ("h", "f5", "f9")] == [
        "No hints in the daily deal.",
        "No taking back in the daily deal.",
        "No result to copy yet.",
    ]
    assert "Out at" not in player.press("s") + player.press("y").capitalize()
    ending, (own, rivals) = player.play_out(), player.view.scores
    gap = rivals - own - par_on(today)
    result = f"{abs(gap)} {'better' if gap > 0 else 'worse'} than par" if gap else "Level with par"
    assert re.search(rf"{result}\. With your tiles, the hard bot .* 2 days in a row\. F9", ending)
    assert (player.view.round, player.press("enter")[:9]) == (3, "F9 copies")
    player.press("f9")
    assert player.effects[-1][1].endswith(f"{today.year}: {result}, 2 days in a row.")
    assert "Back. Daily deal, done" in player.press("q")


def test_a_deal_that_was_left_goes_on_and_is_not_dealt_again(player, home):
    player.choose("Daily deal")
    player.move()
    left = player.view
    player.press("q")
    player.choose("Daily deal, not done")
    assert (player.view, len(games_in(home))) == (left, 1)


def test_a_second_try_is_told_beside_the_first_which_alone_is_shared_and_never_deleted(
    player, home
):
    keep(home, player.home.today(), begun="2000-01-01T00:00:00+00:00")
    first = player.choose("Daily deal").partition(".")[0]
    player.choose("Play it again")
    assert f"Only your first try counts: {first}." in player.play_out("normal")
    player.press("f9")
    assert player.effects[-1][1].endswith(f": {first}.")
    player.press("q")
    player.choose("My games")
    ways = [player.press(key, "enter") and (player.rows(), player.press("q"))[0] for key in "12"]
    assert ["Delete" in rows for rows in ways] == [True, False]


def test_a_resigned_deal_is_done_and_keeps_no_streak(player, home):
    player.choose("Daily deal")
    player.press("q")
    player.choose("My games")
    player.press("enter")
    player.choose("Resign")
    player.choose("Yes")
    player.press("q")
    assert player.choose("Daily deal, done").startswith("You resigned this deal")
    assert days_kept(games_in(home)) == set()


def test_an_earlier_day_is_played_from_the_list_and_is_named(player, home):
    today = player.home.today()
    keep(home, today)
    keep(home, today - timedelta(1))
    player.choose("Daily deal")
    assert ", done" in player.choose("Earlier days")
    day = player.press("down").partition(", item")[0]
    assert player.press("enter").startswith(f"{day}. Daily deal, against Ava")
    assert today - timedelta(2) in {e.day for e in games_in(home)}
