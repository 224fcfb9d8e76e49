import pytest

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.records.lines import Header, header_line, read_header

HEADER = Header(Rules(), (Player("Ann"), Player("Bo")))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_header_names_its_keepers_seat(seat):
    line = header_line(HEADER._replace(seat=seat))
    assert line["seat"] == read_header(line).seat == seat


def test_a_header_with_no_keeper_has_no_such_key():
    assert list(header_line(HEADER)) == ["pipspeak", "rules", "players"]


@pytest.mark.parametrize("seat", [2, -1, True, "north", None])
def test_a_seat_that_is_not_at_the_table_is_passed_over(seat):
    assert read_header(header_line(HEADER) | {"seat": seat}) == HEADER
