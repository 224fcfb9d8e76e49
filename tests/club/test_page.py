"""The club on the page, with no browser."""

import re
import time

from pipspeak.protocol import club
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.table.limits import Rate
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
    page.until(lambda: re.search(r": won [01] of 1", str(page.shown["sheet"])))


def test_a_page_is_on_while_it_is_open_and_accepts_with_one_button(served):
    sam, mo = served.player("Sam"), served.player("Mo")
    befriend(sam, mo)
    first = signed_in(served)
    first.wire.close()
    page, ear = PageWire(served, storage=first.storage), mo.open()
    mo.ask(club.Invite("Sam", ear.code))
    page.hear("Mo invites you to a table.")
    accept, decline = page.shown["offers"]
    assert decline["label"].startswith("Decline")
    page.press(accept["id"])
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


def lose_session(served, page):
    """All that a restart takes from a page. The tables and the club come back from the disk."""
    served.on_loop(served.server.pages.tabs.end, page.tab)
    page.wire.close()
    return page.connect(lost=True)


def live_words(page):
    said = (each for frame in page.wire.frames for each in frame.get("say", ()))
    return [each.get("live", each["speech"]) for each in said]


def test_signing_in_and_out_and_deleting_name_the_account_in_whole_sentences(served):
    served.player("Sam")
    page = signed_in(served)
    assert page.shown["screen"]["text"] == ["Signed in as Sam."]
    page.press("sheet:club-account", "sheet:club-sign-out")
    assert page.shown["screen"]["title"] == "Sam's account"
    time.sleep(DOUBLE_CLICK)
    page.press("sheet:club-sign-out", "sheet:club-sign-in")
    page.press("sheet:go", name="Sam", password=PASSWORD)
    page.press("sheet:club-account", "sheet:club-delete")
    assert page.shown["screen"]["text"][0].startswith("This deletes Sam's account")
    page.press("sheet:go", password=PASSWORD)
    page.until(lambda: page.shown["screen"]["text"] == ["You are a guest."])
    told = [line for line in live_words(page) if re.search("Signed|eleted", line)]
    signed, out = "Signed in as Sam.", "Signed out of Sam's account."
    assert told == [signed, out, signed, "Deleted Sam's account."]


def test_a_new_password_spares_this_browsers_tabs_and_tells_other_devices_why(served):
    old, _ = start_match(served.player("Sam"), served.player("Mo"))
    playing, phone = signed_in(served), signed_in(served)
    playing.press(f"sheet:seat-{old.code}")
    playing.until(lambda: playing.shown["hand"])
    second = PageWire(served, storage=playing.storage)
    second.press(ENTER, "sheet:club-account", "sheet:club-change-password")
    new = dict.fromkeys(("new-password", "again"), "battery staple")
    second.press("sheet:go", password=PASSWORD, **new)
    second.hear("Password changed.")
    phone.hear("Signed out, since the account's password was changed.")
    phone.until(lambda: "sheet:club-sign-in" in phone.controls)
    served.settle(), playing.sync()
    assert playing.shown["hand"]
    assert served.room(old.code).seating.at(0).connected


def test_a_page_that_loses_a_new_recovery_code_says_to_get_another(served):
    served.player("Sam")
    page = signed_in(served)
    page.press("sheet:club-account", "sheet:club-renew-code")
    page.press("sheet:go", password=PASSWORD)
    page.until(lambda: "sheet:club-code-kept" in page.controls)
    assert "not shown again" in page.press("sheet:page-back")[0]
    assert "get another under Club, Account" in str(lose_session(served, page))


def test_a_page_says_to_wait_for_another_copy_of_ones_data(serve_club):
    served = serve_club(copies=Rate(1, 0))
    served.player("Sam")
    page = signed_in(served)
    page.press("sheet:club-account", "sheet:club-copy-data")
    page.hear("Your data is downloading.")
    page.press("sheet:club-copy-data")
    assert page.hear("copies").endswith("wait 10 minutes.")


def test_the_mute_button_follows_and_outlasts_the_session(served):
    master = served.player("Mo").open()
    page = PageWire(served, f"/{master.code}")
    page.press("sheet:page-join", name="Al")
    page.press("table:mute")
    assert "Hear the chat again" in str(page.controls["table:mute"])
    lose_session(served, page)
    assert "Hear the chat again" in str(page.until(lambda: page.controls.get("table:mute")))
    assert page.press("table:mute") == ["Chat on."]
    assert "Mute the chat" in str(page.controls["table:mute"])
