"""What most people change comes first, and no row is heard that does not apply."""

import re

import pytest

from pipspeak.engine import PipspeakError
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.screens.table_form import TableForm
from tests.support.seat import Bench

PARTNERS = {"players": 4, "teams": 2, "draw": "none", "scoring": "race"}


def at_the_menu(**settings):
    bench = Bench(**settings)
    bench.open(MainMenu(bench.session, first_time=False, has_saved_game=False))
    return bench


def in_the_form(**chosen):
    bench, started = Bench(), []
    said = bench.open(TableForm(bench.session, chosen, "new-start", started.append))
    return bench, said[0], started


def rows(bench):
    bench.press("end")
    count = len(bench.session.screens[-1].rows)
    return [bench.press("down") for _ in range(count)]


def names(bench):
    return [re.split("[:,]", row)[0] for row in rows(bench)]


def test_all_fives_for_four_is_nine_presses_of_down_and_enter_from_the_menu():
    bench, started = at_the_menu(), []

    async def start(chosen):
        started.append(chosen)
        raise PipspeakError("fault")

    bench.home.games.start = start
    bench.press("enter", "down", "enter", "down", "enter", "down", "down", "enter", "enter")
    assert started == [{"game": "fives", "players": 4, "bots": ["normal"]}]


def test_a_new_game_has_the_game_the_players_and_the_bots_and_the_rest_is_further_in():
    assert names(in_the_form()[0]) == ["Start", "Game", "Players", "Bots", "More rules"]


@pytest.mark.parametrize(
    ("chosen", "shown", "hidden"),
    [
        ({}, {"Drawing", "Draw even when a tile fits"}, {"Teams", "With teams"}),
        ({"draw": "none"}, {"Drawing"}, {"Draw even when a tile fits"}),
        ({"players": 4}, {"Teams"}, {"With teams", "Drawing"}),
        (PARTNERS, {"Teams", "With teams"}, {"Drawing"}),
        ({"game": "train"}, {"Score limit", "Top number"}, {"Rules", "Teams", "Drawing"}),
    ],
)
def test_a_rule_that_would_change_nothing_is_not_shown(chosen, shown, hidden):
    bench, _, _ = in_the_form(**chosen)
    bench.press("m", "enter")
    found = set(names(bench))
    assert (found >= shown, found & hidden) == (True, set())


def test_a_hidden_row_cannot_make_the_table_impossible():
    bench, _, started = in_the_form(**PARTNERS, team_out="all")
    bench.press("m", "enter", "3", "enter", "0", "enter", "escape", "home", "enter")
    assert len(started) == 1


def test_a_setting_that_would_change_nothing_is_not_shown():
    silent, loud = at_the_menu(sound=False, output="reader"), at_the_menu(output="voice")
    for bench in (silent, loud):
        bench.press("s", "enter")
    assert set(names(loud)) - set(names(silent)) == {"Sound volume", "System voice speed"}


@pytest.mark.parametrize(
    ("chosen", "start"),
    [
        ({}, "Start: 2 players, normal, 1 of 5"),
        (PARTNERS, "Start: 4 players, normal, partners, 1 of 5"),
        ({"players": 6, "game": "fives"}, "Start: 6 players, normal, All Fives, 1 of 5"),
        ({"limit": 30}, "Start: 2 players, normal, out at 30, item 1 of 5"),
    ],
)
def test_start_names_the_rules_that_were_chosen(chosen, start):
    assert in_the_form(**chosen)[1] == start


def test_a_preset_tells_what_it_undoes_and_the_players_that_it_brings():
    bench, _, _ = in_the_form(limit=30)
    said = bench.press("m", "enter", "enter", "4", "enter")
    assert said.startswith("Score limit: 100. Players: 4. Rules: partners")


def test_going_round_the_games_tells_what_is_lost_and_brings_it_back():
    bench, start, _ = in_the_form(**PARTNERS)
    assert bench.press("down", "enter").startswith("Teams: none.")
    assert bench.press("enter", "enter", "home") == start


def test_each_game_offers_only_as_many_players_as_it_seats():
    bench, _, _ = in_the_form(game="train")
    players = next(c for c in bench.session.screens[-1].sheet().controls if c.id == "players")
    assert players.input.hint == "2 to 8"
    assert bench.press("3", "enter", "end") == "Players: 8"


def test_digits_in_a_list_of_numbers_type_the_number():
    bench, _, _ = in_the_form()
    bench.press("3", "enter")
    heard = [bench.press(key) for key in "4160"]
    assert heard == ["Players: 4", "Players: 10", "Players: 16", "There is no 0. Players: 16"]


def test_a_bounced_enter_chooses_nothing_on_the_row_that_it_brought():
    bench, _, started = in_the_form()
    bench.press("3", "enter", "4", "enter")
    bench.press("enter", after=0.3)
    assert started == []


def test_a_letter_goes_to_the_next_row_that_starts_with_it_unless_it_has_a_job():
    bench = at_the_menu()
    heard = [bench.press(key).partition(",")[0] for key in "sssTj"]
    assert heard == ["Settings", "Statistics", "Settings", "Tutorial", "Settings"]
    assert bench.press("z").startswith("Down moves on")


@pytest.mark.parametrize(("lang", "key", "row"), [("en", "س", "Settings"), ("fa", "v", "راهنما")])
def test_a_letter_jumps_by_its_position_on_any_layout(lang, key, row):
    assert at_the_menu(lang=lang).press(key).startswith(row)


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("way", ["4\r", "4\r5\r", "6\r", "6\rkk\r"])
def test_no_number_runs_into_a_place(lang, way):
    bench = at_the_menu(lang=lang)
    bench.press(*way)
    assert not [row for row in rows(bench) if re.search(r"\d\W+\d+ \w+ \d+$", row)]
