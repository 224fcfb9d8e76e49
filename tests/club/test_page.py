"""The club on the page, with no browser."""

import re

from pipspeak.protocol import club
from tests.support.club import PASSWORD, befriend, finish, start_match
from tests.support.net_page import PageWire
from tests.support.net_server import wait_for

ENTER = "sheet:menu-club"


def signed_in(served, name="Sam"):
    page = PageWire(served)
    page.press(ENTER, "sheet:club-sign-in")
    page.press("sheet:go", name=name, password=PASSWORD)
    page.until(lambda: "sheet:club-account" in page.controls)
    return page


def test_a_refusal_is_beside_its_field_and_no_password_comes_back(served):
    served.player("Sam")
    page = PageWire(served)
    page.press(ENTER, "sheet:club-sign-up")
    page.press("sheet:go", name="sam", again=PASSWORD, **{"new-password": PASSWORD})
    page.hear("is taken")
    assert "is taken" in page.shown["errors"]["sheet:name"]
    page.press("sheet:go", name="Mo", again=PASSWORD, **{"new-password": PASSWORD})
    page.hear("Signed in as Mo.")
    assert "horse" not in str([page.wire.frames, page.storage])


def test_a_page_on_an_open_network_is_shown_no_password_field(serve_club):
    served = serve_club(proxied=True)
    page = PageWire(served, origin="http://club.example", headers={"Host": "club.example"})
    page.press(ENTER, "sheet:club-sign-in")
    page.hear("you can still play as a guest")
    assert "sheet:password" not in page.controls


def test_a_guests_page_cannot_pass_for_an_account(served):
    master = served.player("Sam").open(players=3)
    for typed, shown in (("sam", "Guest sam"), ("Al", "Al")):
        page = PageWire(served, f"/{master.code}")
        page.press("sheet:page-join", name=typed)
        master.until(f"^{shown} joins")


def test_a_browser_gets_the_accounts_matches_and_counts_them(served):
    finish(start_match(served.player("Sam"), served.player("Mo")))
    served.settle()
    page = signed_in(served)
    page.until(lambda: [key for key in page.storage if key.startswith("record 2")])
    page.press("sheet:page-back", "sheet:menu-statistics")
    page.until(lambda: re.search(r"All matches: won [01] of 1", str(page.shown["sheet"])))


def test_a_page_is_on_while_it_is_open_and_accepts_with_one_button(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    befriend(sam, mo)
    first = signed_in(served)
    first.wire.close()
    page, ear = PageWire(served, storage=first.storage), mo.open()
    mo.ask(club.Invite("Sam", ear.code))
    page.hear("Mo invites you to a table.")
    (offer,) = page.shown["offers"]
    page.press(offer["id"])
    ear.until("^Sam joins")
    page.wire.close()
    wait_for(lambda: served.settle() or mo.ask(club.ListContacts()).people == (("Sam", "off"),))


def test_a_page_that_was_signed_out_while_away_does_not_get_its_seat_back(served):
    sam = served.player("Sam")
    old, _ = start_match(sam, served.player("Mo"))
    page = signed_in(served)
    page.press(f"sheet:seat-{old.code}")
    page.until(lambda: page.shown["hand"])
    page.wire.close()
    wait_for(lambda: not served.room(old.code).seating.at(0).connected)
    sam.ask(club.SignOut(everywhere=True))
    assert re.search("Signed out|You are not signed in", str(page.connect(lost=True)))
    assert not page.shown["hand"]
    assert not served.room(old.code).seating.at(0).connected
