import subprocess
import sys
from datetime import UTC, date, datetime, timedelta, timezone
from types import SimpleNamespace

import pytest

from pipspeak.engine import rules_for
from pipspeak.engine.player import Player
from pipspeak.narration import dates
from pipspeak.narration.past_games import game_label
from pipspeak.narration.words import words_for
from pipspeak.results.summary import Lineup, Summary
from pipspeak.session.friends import returning
from pipspeak.session.friends.effects import SharedTable

PERSIAN = words_for("fa")


@pytest.mark.parametrize(
    ("day", "said"),
    [
        (date(2026, 3, 21), "1 فروردین 1405"),
        (date(2026, 3, 20), "29 اسفند 1404"),
        (date(2025, 3, 20), "30 اسفند 1403"),
        (date(2024, 3, 20), "1 فروردین 1403"),
        (date(2026, 9, 22), "31 شهریور 1405"),
        (date(2026, 9, 23), "1 مهر 1405"),
    ],
)
def test_a_persian_date_is_solar_hijri_in_ascii_digits(day, said):
    assert dates.day(PERSIAN, day) == said


def test_an_english_date_is_gregorian():
    assert dates.day(words_for("en"), date(2026, 3, 21)) == "March 21, 2026"


def label(started, zone):
    lineup = Lineup(rules_for(2), (Player("Sam"), Player("Ava", "easy")), 0)
    game = Summary("a game", lineup, started, 1, (0, 0), ())
    return game_label(PERSIAN, game, datetime(2026, 6, 1, tzinfo=zone), all_unfinished=True)


def test_a_game_is_dated_by_the_players_own_day():
    started = datetime(2026, 3, 20, 21, tzinfo=UTC).timestamp()
    assert label(started, timezone(timedelta(hours=3.5))).endswith("0. تاریخ: 1 فروردین 1405")
    assert label(started, UTC).endswith("29 اسفند 1404")


@pytest.mark.parametrize(("started", "year"), [(-1e18, "1348"), (1e18, "1475")])
def test_a_record_with_an_absurd_date_is_still_listed(started, year):
    assert label(started, UTC).endswith(year)


def test_continue_dates_a_shared_table_in_the_same_calendar():
    table = SharedTable("1", datetime(2026, 3, 21, tzinfo=UTC), 30, ("سارا",), False)
    session = SimpleNamespace(preferences=SimpleNamespace(words=PERSIAN))
    assert returning._label(session, table) == "1 فروردین 1405، با سارا"


def test_the_calendar_loads_only_when_a_persian_date_is_said():
    program = """
import datetime, sys
from pipspeak.narration import dates, past_games
from pipspeak.narration.words import words_for
for lang in "en", "fa":
    dates.day(words_for(lang), datetime.date.today())
    print("persiantools" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]
