"""The ladder, the daily deal and taking back, by ear, in a terminal and in real Chromium."""

import re
from itertools import count
from random import Random

import pytest

from pipspeak.bots import choose_move
from pipspeak.protocol.orders import Ask, Order
from tests.support.net_browser import needs_chromium


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr("pipspeak.table.headers.fresh_seed", count(3).__next__)


def play_out(window, level):
    """The first move is made by keys. Gives the match's last words."""

    def step():
        view = window.table.view
        move = choose_move(level, view, Random(0)) if view.moves else None
        window.driver._seen_at = window.table.seat.at
        window.table.seat.send(Order(Ask.MOVE if move else Ask.READY, move=move))

    window.move()
    while window.can_play:
        said = window.told(window.act, step)
    return said


def statistics(window):
    window.go_to_menu()
    window.choose("menu-statistics")
    return [row.label() for row in window.session.screens[-1].rows]


def test_a_new_player_beats_the_first_rival_plays_the_daily_deal_and_plays_on_from_a_lesson(
    device, new_computer
):
    window = device.open()
    window.choose("menu-ladder")
    while "You go up! Next is Theo" not in play_out(window, "normal"):
        assert "Ladder, against Mina" in window.told(window.press, "Enter")
    window.go_to_menu()
    window.choose("menu-daily")
    assert re.search(r"par\. With your tiles, the hard bot", play_out(window, "beginner"))
    # No one day is sure to have a lesson, but one of a few earlier ones is.
    for back in count():
        if "You chose" in window.told(window.press, "h"):
            break
        window.go_to_menu()
        window.choose("menu-daily", "daily-earlier")
        window.choose(window.session.screens[-1].rows[back].id)
        play_out(window, "beginner")
    lesson = window.session.board().view
    assert "Practice match." in window.told(window.press, "F5")
    assert window.table.view == lesson
    play_out(window, "easy")
    window.do(lambda home: home.saved_tables.save("Friday", {"players": 3}))

    figures, other = statistics(window), new_computer().open()
    assert [line.split()[0] for line in figures[:3]] == ["Rating", "Ladder:", "Daily"]
    other.import_(window.export())
    other.session.home.zone = window.session.home.zone
    assert statistics(other) == figures
    assert other.session.home.has_done_todays_deal()
    assert other.do(lambda home: home.saved_tables.own()).tables == {"Friday": {"players": 3}}


@needs_chromium
def test_on_the_page_f5_asks_first_since_it_may_be_meant_as_a_reload(profile):
    page = profile.open()
    original = page.start(seed=3)
    before = page.table.view
    page.move()
    assert page.told(page.press, "F5").startswith("F5 again takes back")
    assert list(profile.records()) == [original]
    assert page.told(page.press, "F5").startswith("Taken back.")
    assert (page.table.view, list(profile.records())) == (before, [page.game])
    page.page.reload()
    page.tab.hear("Your turn")


@needs_chromium
def test_taking_back_in_one_tab_removes_no_game_that_another_has_played_on_in(profile):
    first, second = profile.open(), profile.open()
    original = first.start(seed=3)
    first.move()
    second.resume(original)
    second.move()
    longer = profile.records()[original]
    first.press("F5")
    assert first.told(first.press, "F5").startswith("Taken back.")
    assert (profile.records()[original], len(profile.records())) == (longer, 2)


@needs_chromium
def test_the_page_copies_a_days_line_in_the_press_itself(profile):
    page = profile.open()
    page.tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.choose("menu-daily")
    play_out(page, "easy")
    page.tab.control("next:daily-copy").dispatch_event("click")
    page.tab.hear("Result copied")
    assert page.page.evaluate("navigator.clipboard.readText()").startswith("Pipspeak daily deal, ")
