"""When no tile is left for any end, the round can only be drawn out."""

import shutil

import pytest

from pipspeak.engine import Draw
from pipspeak.protocol.orders import Ask
from tests.support.home import AtHome
from tests.support.recorded import RECORDS, position_in
from tests.support.seat import Seat
from tests.support.tables import play

DEAD = "The line is dead: no 2 is left."
OFFER = f"{DEAD} x draws it out."


def before_the_last_2(**settings):
    return Seat(position_in("against-hard", round_number=4, moves=18), **settings)


@pytest.mark.parametrize("settings", [{}, {"verbosity": "brief"}, {"others": "summary"}])
def test_a_dead_line_is_told_once_and_again_when_asked(settings):
    seat = before_the_last_2(**settings)
    assert seat.move(play("2/2"))[-1] == OFFER
    later = [*seat.move(Draw()), seat.press(" "), *seat.move(Draw())]
    assert "dead" not in " ".join(later)
    assert seat.press("u") == DEAD


def test_a_page_is_told_its_button():
    seat = before_the_last_2()
    seat.session.preferences.buttons = True
    assert seat.move(play("2/2"))[-1] == f"{DEAD} Skip draws it out."


def test_nothing_is_drawn_for_a_player_who_has_not_asked_or_has_stopped():
    seat = before_the_last_2()
    seat.move(play("2/2"))
    seat.move(Draw())
    assert seat.orders == []
    seat.press("x")
    seat.press("x")
    seat.move(Draw())
    assert seat.orders == [Ask.MOVE, Ask.SKIP, Ask.LISTEN]


def test_x_makes_no_move_while_the_line_is_alive():
    seat = before_the_last_2()
    assert (seat.press("x"), seat.orders) == ("Your turn.", [])


@pytest.mark.parametrize("options", [{}, {"pace": 0.5}, {"piped": True}])
def test_a_resumed_dead_line_is_told_and_x_draws_it_out_to_the_rounds_end(home, options):
    (home / "games").mkdir(parents=True)
    shutil.copy(RECORDS / "against-hard.jsonl", home / "games")
    record = home / "games" / "against-hard.jsonl"
    record.write_text("".join(record.read_text().splitlines(keepends=True)[:-6]))
    player = AtHome(has_saved_game=True, **options)
    player.choose("Continue")
    assert player.press("enter").endswith(OFFER)
    told = player.press("x")
    assert told.startswith("6 missed. Round blocked. You hold ")
    assert record.read_text().splitlines() == (RECORDS / record.name).read_text().splitlines()
