"""Every tab of a browser follows its one sign-in, in real Chromium."""

import re

import pytest

from pipspeak.session.intent import DOUBLE_CLICK
from tests.support.club import PASSWORD
from tests.support.net_browser import needs_chromium

pytestmark = needs_chromium


def sign_in(tab, name):
    tab.use("sheet:club-sign-in")
    tab.control("sheet:name").fill(name)
    tab.control("sheet:password").fill(PASSWORD)
    tab.page.keyboard.press("Enter")
    tab.control("sheet:club-account").wait_for()


def sign_out(tab):
    tab.use("sheet:club-account", "sheet:club-sign-out")
    tab.page.wait_for_timeout(1000 * DOUBLE_CLICK + 600)
    tab.use("sheet:club-sign-out")
    tab.control("sheet:club-sign-in").wait_for()


def all_text(tab):
    tab.wait_until_still()
    return tab.page.text_content("body") + tab.page.input_value("#draft")


@pytest.fixture
def tabs(served, visit):
    """Ann is at the club in one tab. In another she plays Mo, and has a line of chat begun."""
    served.player("Ann"), served.player("Cat")
    mo, at_club = served.player("Mo").open(players=2), visit(served.origin)
    at_club.use("sheet:menu-club")
    sign_in(at_club, "Ann")
    at_table = visit(f"{served.origin}/{mo.code}", beside=at_club)
    at_table.use("sheet:page-join")
    mo.until("Ann joins"), mo.press("enter")
    at_table.page.wait_for_selector("#hand .tile")
    at_table.page.fill("#draft", "my secret")
    at_table.page.press("#draft", "Enter")
    at_table.hear("Sent")
    at_table.page.fill("#draft", "half a secret")
    return at_club, at_table


def test_signing_out_in_one_tab_clears_the_other_and_it_is_all_there_on_return(tabs):
    at_club, at_table = tabs
    hand = at_table.page.inner_text("#hand")
    sign_out(at_club)
    at_table.hear("Signed out|not signed in")
    at_table.page.wait_for_function("() => !document.querySelector('#draft').value")
    at_table.catch_up()
    assert len(re.findall("Signed out|not signed in", " ".join(at_table.spoken))) == 1
    assert not re.search(r"secret|\d[/ ]\d", all_text(at_table))
    sign_in(at_club, "Cat")
    at_table.hear("Signed in as Cat")
    at_table.use("sheet:page-play-now")
    assert not re.search("secret|Ann|Mo ", all_text(at_table))
    assert "under Continue" not in " ".join(at_table.spoken)

    sign_out(at_club)
    sign_in(at_club, "Ann")
    at_table.hear("Signed in as Ann")
    at_table.use("table:page-leave", "sheet:menu-continue", "sheet:table-0")
    at_table.page.wait_for_selector("#draft")
    assert at_table.page.inner_text("#hand") == hand
    assert at_table.page.input_value("#draft") == "half a secret"
    assert "You said: my secret" in all_text(at_table)


@pytest.mark.parametrize("session_is_kept", [True, False])
def test_back_in_an_old_tab_follows_the_new_sign_in_and_spares_it(served, tabs, session_is_kept):
    at_club, at_table = tabs
    at_table.page.goto("about:blank")
    sign_out(at_club)
    sign_in(at_club, "Cat")
    if not session_is_kept:
        sessions = served.server.pages.tabs
        served.on_loop(
            lambda: [sessions.end(e) for e in [*sessions.by_id.values()] if not e.socket]
        )
    at_table.page.go_back()
    if session_is_kept:
        at_table.hear("Signed in as Cat")
    else:
        at_table.control("sheet:page-join").wait_for()
    assert not re.search(r"secret|\d[/ ]\d", all_text(at_table))
    kept = at_table.stored("values")["sign-ins/here"]["value"]
    assert (kept["name"], served.post("people", kept["token"])[0]) == ("Cat", 200)


def test_signing_in_reaches_a_tab_that_was_open_before(served, visit):
    served.player("Ann")
    first = visit(served.origin)
    second = visit(served.origin, beside=first)
    for tab in (first, second):
        tab.use("sheet:menu-club")
    sign_in(first, "Ann")
    second.hear("Signed in as Ann")
    # Any sooner, it would be the double of the press that opened the screen that has just closed.
    second.page.wait_for_timeout(700)
    second.use("sheet:menu-club")
    second.control("sheet:club-account").wait_for()


def test_an_invitation_asks_for_a_name_once_another_tab_has_signed_out(served, visit):
    served.player("Ann")
    mo, at_club = served.player("Mo").open(players=2), visit(served.origin)
    at_club.use("sheet:menu-club")
    sign_in(at_club, "Ann")
    invited = visit(f"{served.origin}/{mo.code}", beside=at_club)
    invited.control("sheet:page-join").wait_for()
    assert invited.control("sheet:name").count() == 0
    sign_out(at_club)
    invited.control("sheet:name").wait_for()


def test_an_unsent_line_of_chat_stays_with_its_own_table(served, visit):
    first, second = (served.open(name).code for name in ("Mo", "Al"))
    tab = visit(f"{served.origin}/{first}")
    tab.use("sheet:page-join")
    tab.page.fill("#draft", "for Mo alone")
    for code, draft in ((second, ""), (first, "for Mo alone")):
        tab.page.goto(f"{served.origin}/{code}")
        tab.use("sheet:page-join")
        tab.page.wait_for_selector("#draft")
        assert tab.page.input_value("#draft") == draft
