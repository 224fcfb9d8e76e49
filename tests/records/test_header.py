import pytest

from pipspeak.engine import Match, Rules, RulesError, rules_for
from pipspeak.engine.player import Player
from pipspeak.records.lines import Header, header_line, read_header
from pipspeak.records.state import state_of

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


@pytest.mark.parametrize(
    ("game", "added"),
    [("fives", {"tips": {}, "count": 0}), ("train", {"tips": {}, "marked": [], "cover": []})],
)
def test_a_game_with_no_deal_yet_has_an_empty_table(game, added):
    assert added.items() <= state_of(Match(2, rules_for(2, game=game))).items()


@pytest.mark.parametrize("version", [1, 2])
def test_either_version_takes_a_game_with_its_own_defaults(version):
    line = header_line(HEADER) | {"pipspeak": version, "rules": {"game": " Train"}}
    assert read_header(line).rules == Rules(game="train", set=12, hand=15)


@pytest.mark.parametrize("game", ["chess", None, 5, ["fives"], {}])
def test_an_unknown_game_is_refused(game):
    with pytest.raises(RulesError, match="bad-value"):
        read_header(header_line(HEADER) | {"rules": {"game": game}})
