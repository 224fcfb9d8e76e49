"""Version 3, and the header keys that say why a match is played."""

import json
from datetime import date
from pathlib import Path

import pytest

from pipspeak.engine.kinds import MatchKind
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import header_line
from pipspeak.records.reader import parse_record
from pipspeak.records.state import state_of
from tests.support.home import daily_text

DAY = date(2026, 3, 1)
HEADER, *LINES = map(json.loads, daily_text(DAY).splitlines())
RESIGN = {"seat": 0, "resign": True}


def read(*lines, **header):
    text = "".join(f"{json.dumps(line)}\n" for line in (HEADER | header, *lines))
    return parse_record(Path("a record"), text.encode())


def refusal(*lines, **header):
    with pytest.raises(RecordError) as refused:
        read(*lines, **header)
    return refused.value.details["line"], refused.value.details["cause"].reason


def test_a_daily_deal_is_version_3_and_says_its_day_and_its_rounds():
    expected = {"pipspeak": 3, "rules": {}, "kind": "daily", "date": "2026-03-01", "rounds": 3}
    assert expected.items() <= HEADER.items()
    assert header_line(read().header) == HEADER


@pytest.mark.parametrize(("kind", "version"), [("ladder", 3), ("practice", 1), ("", 1)])
def test_only_a_match_that_needs_it_is_version_3(kind, version):
    header = read().header._replace(kind=MatchKind(kind), day=None, rounds=0)
    assert header_line(header)["pipspeak"] == version


@pytest.mark.parametrize("limit", [1, 100, 10_000])
def test_a_match_of_three_rounds_ends_after_the_third_whatever_the_limit(limit):
    state = state_of(read(*LINES, rules={"limit": limit}).match)
    lowest = min(state["scores"])
    assert (state["round"], state["turn"], state["out"]) == (3, None, [])
    assert [state["scores"][seat] for seat in state["winners"]] == [lowest]
    assert refusal(*LINES, LINES[0]) == (len(LINES) + 2, "match-over")


def test_equal_penalties_share_the_win():
    hands = [["6/6", "0/5"], ["0/1", "1/3"]]
    tiles = [f"{low}/{high}" for low in range(7) for high in range(low, 7)]
    deal = {"deal": hands, "pile": [tile for tile in tiles if tile not in hands[0] + hands[1]]}
    record = read(deal, {"seat": 0, "play": "6/6"}, rounds=1, rules={"hand": 2, "draw": "none"})
    assert (record.match.scores, record.match.winners) == ((5, 5), (0, 1))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("after", [0, 1, 4, len(LINES) - 1])
def test_a_seat_that_resigns_loses_at_any_point(seat, after):
    state = state_of(read(*LINES[:after], RESIGN | {"seat": seat}).match)
    assert (state["winners"], state["turn"]) == ([1 - seat], None)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([LINES[0], RESIGN, LINES[1]], "match-over"),
        ([LINES[0], RESIGN, RESIGN], "match-over"),
        ([*LINES, RESIGN], "match-over"),
        ([RESIGN | {"seat": 2}], "no-such-seat"),
        ([RESIGN | {"resign": False}], "not-an-entry"),
    ],
)
def test_a_resignation_is_the_last_line_of_a_match_that_was_going_on(lines, why):
    assert refusal(*lines) == (len(lines) + 1, why)


@pytest.mark.parametrize("rounds", [0, -1, "3", 2.5, True, 10**9])
def test_a_count_of_rounds_that_is_none_is_refused(rounds):
    assert refusal(rounds=rounds)[0] == 1


@pytest.mark.parametrize("value", ["many", 1, [], {"a": 1}, "0001-01-01"])
def test_an_earlier_records_own_use_of_these_keys_changes_nothing(value):
    header = read(*LINES, pipspeak=1, rounds=value, kind=value, date=value).header
    assert (header.rounds, header.kind, header.day) == (0, MatchKind.ORDINARY, None)
    assert read(date=value).header.day is None
