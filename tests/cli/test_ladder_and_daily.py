import json
from datetime import date, timedelta

import pytest

from pipspeak.controls.fields import Day
from tests.support.commands import header, heard, pipspeak, state
from tests.support.home import climb, daily_text

F5 = "\x1b[15~"


def kept(home):
    return {path: path.read_bytes() for path in sorted(home.glob("games/*.jsonl"))}


def test_the_ladder_deals_at_once_and_asks_before_it_resigns(home):
    assert heard("ladder")[0] == "Ladder, against Mina, the beginner bot."
    (first,) = before = kept(home)
    assert (header(first)["pipspeak"], header(first)["kind"]) == (3, "ladder")
    assert heard("ladder")[1] == "Continue it, 1 of 2"
    assert kept(home) == before
    assert "Resigned." in heard("ladder", "--game", "train", keys="j\r")
    assert (state(first)["winners"], len(kept(home))) == ([1], 2)
    assert heard("resume")[:2] == ["Ladder, against Theo, the easy bot.", "Rules: Mexican Train."]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("daily --date tomorrow", "--date must be a date"),
        ("daily --date 2026-02-30", "--date must be a date"),
        ("daily --date 0001-01-01", "--date must be a date"),
        (f"daily --date {date.today() + timedelta(2)}", "still to come"),
        ("ladder --bots genius", "--bots must be beginner"),
        ("ladder --bots hard", "beat the beginner bot first"),
        ("ladder --game train --bots sharp", "skips sharp"),
        ("play --table nowhere", "No table is called nowhere: use partners"),
        ("host --bots casual", "--bots must be easy, normal or hard"),
    ],
)
def test_a_refusal_is_one_sentence_and_changes_nothing(home, arguments, words):
    climb(home / "games", "beginner")
    before, done = kept(home), pipspeak(*arguments.split(), keys="j\r")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert (words in done.stderr, kept(home)) == (True, before)


@pytest.mark.parametrize(
    "written", ["2026-03-01", " 2026/3/1 ", "2026.03.01", "20260301", "۲۰۲۶-۰۳-۰۱", "۱۴۰۴/۱۲/۱۰"]
)
def test_a_date_is_read_as_people_write_it_in_either_calendar(written):
    assert Day("date").read(written, "--date") == date(2026, 3, 1)


def test_an_earlier_day_is_dealt_and_one_that_is_done_gives_its_result(home):
    lines = heard("daily", "--date", "2026-03-01")
    assert lines[:2] == ["March 1, 2026.", "Daily deal, against Ava, the normal bot."]
    assert "Round 1. Your hand: 0/4, 0/6, 2/2, 2/4, 3/4, 3/6, 4/6." in lines
    (path,) = kept(home)
    path.write_text(daily_text(date(2026, 3, 1), level="hard"), "utf-8")
    result = heard("daily", "--date", "2026-03-01")[0]
    assert result.startswith("Level with par. With your tiles, the hard bot won by 17")
    assert "Rules: 3 rounds.\n" in pipspeak("replay", path).stdout


def test_stats_gives_a_program_the_rating_under_each_game(home):
    climb(home / "games", "beginner+", "beginner+")
    heard("play", "--game", "fives")
    line = json.loads(pipspeak("stats", "--json").stdout)["games"]["line"]
    assert (type(line["rating"]), line["beaten"], line["bots"]["beginner"]["wins"]) == (
        int,
        ["beginner"],
        2,
    )


def test_a_flag_beats_a_tables_own_value(home):
    heard("play", "--table", "Partners", "--limit", 60, "--bots", "casual")
    written = header(*kept(home))
    assert written["rules"] == {"limit": 60, "draw": "none", "teams": 2, "scoring": "race"}
    assert [each.get("bot") for each in written["players"]] == [None, *["casual"] * 3]


def test_any_rung_can_be_simulated():
    done = pipspeak("simulate", "--bots", "steady,beginner", "--matches", 2, "--seed", 1)
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == [
        "Bot 1, steady",
        "Bot 2, beginner",
    ]


def test_a_script_takes_a_turn_back_and_plays_on(home):
    lines = heard("play", "--seed", 3, keys=f"f\r{F5}ff\r")
    assert [line for line in lines if line.startswith("You play")] == [
        "You play 0/6 right. Ends 6/0.",
        "You play 3/6 right. Ends 6/3.",
    ]
    assert [header(path).get("kind") for path in kept(home)] == ["practice"]
