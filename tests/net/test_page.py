"""The page at a shared table, in real Chromium."""

import re

from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.net_browser import PHONE, needs_chromium
from tests.support.net_tabs import SAM_LEADS

pytestmark = needs_chromium


def lead(master, tab):
    tab.use("moves:0/3")
    master.until("Sam leads")


def test_keys_answer_as_in_the_terminal_and_each_message_is_said_once(seated):
    master, tab = seated()
    assert tab.press("b") == "Unused key."
    lead(master, tab)
    tab.hear("You lead")
    assert tab.press("c") == master.press("c")[0].replace("/", " ")
    persian = {"key": "ف"}
    assert tab.answer(lambda: tab.page.dispatch_event("#home", "keydown", persian)) == "Mo's turn."
    master.move()
    tab.hear("Mo (plays|draws)")
    said = " ".join(tab.spoken)
    for message in ("Seated as Sam", "Your hand", "You lead", "Mo (plays|draws)"):
        assert len(re.findall(message, said)) == 1
    # A region that held two messages would be read whole again by Safari.
    regions = tab.page.locator("[aria-live]").all_inner_texts()
    assert {text.strip() for text in regions} <= {"", *tab.spoken}
    assert tab.page.locator("[role=alert], [role=status], [role=log]").count() == 0


def test_the_keys_work_anywhere_but_in_a_text_field(seated):
    master, tab = seated()
    lead(master, tab)
    tab.hear("You lead")
    tab.page.keyboard.press("d")
    tab.wait_for_focus("status")
    assert tab.press("c") == "0 3"
    tab.page.mouse.click(2, 400)
    assert tab.press("c") == "0 3"
    tab.page.keyboard.press("F3")
    tab.wait_for_focus("draft")
    tab.page.keyboard.type("quick, c\n")
    assert master.until("Sam says") == "Sam says: quick, c"
    tab.wait_for_focus("home")


def test_anothers_turn_never_moves_the_focus_or_a_draft(seated):
    master, tab = seated()
    lead(master, tab)
    tab.page.fill("#draft", "half a")
    for selector in ("#draft", "#hand .tile >> nth=2", '[id="table:who"]'):
        tab.page.focus(selector)
        before, count = tab.page.evaluate_handle("document.activeElement"), len(tab.spoken)
        master.catch_up()
        if master.view.moves:
            master.move()
        master.choose("Set the turn clock")
        tab.hear("Turn clock", count)
        assert before.evaluate("(was) => was === document.activeElement && was.isConnected")
    tab.page.reload()
    assert tab.page.input_value("#draft") == "half a"


def test_a_reload_keeps_the_seat_the_history_and_the_chat_and_tells_what_was_missed(seated):
    master, tab = seated()
    lead(master, tab)
    tab.page.fill("#draft", "hello")
    tab.page.press("#draft", "Enter")
    tab.hear("Sent")
    hand, url = tab.page.inner_text("#hand"), tab.page.url
    tab.page.goto("about:blank")
    master.until("Sam lost")
    master.move()
    tab.go(url)
    assert re.search("While you were away: Mo (plays|draws)", tab.hear("away"))
    assert tab.page.inner_text("#hand") == hand
    listed = tab.page.locator("#messages li").all_inner_texts()
    for line in ("Seated as Sam.", "You lead 0/3.", "You said: hello"):
        assert listed.count(line) == 1
    tab.press("p")
    tab.press("F2")
    assert tab.page.get_attribute("html", "dir") == "rtl"
    assert tab.page.locator("#messages li").count() == len(listed)
    tab.page.reload()
    assert "away" not in tab.hear(".")


def test_the_page_reconnects_by_itself_after_a_restart_and_loses_no_chat(serve, visit):
    old = serve()
    master = old.open(seed=SAM_LEADS)
    tab = visit(f"{old.origin}/{master.code}").join("Sam")
    master.press("enter")
    tab.hear("Your lead")
    old.close()
    tab.hear("saved and closed")
    assert tab.press("Enter") == "Not connected. Still trying."
    tab.page.fill("#draft", "still here")
    assert "sent later" in tab.press("Enter")
    new = serve(port=old.port)
    assert tab.hear("Connected again").startswith("Connected again. Your lead.")
    tab.hear("Sent")
    assert new.join(master.code, "Mo", token=master.token).until("says") == "Sam says: still here"
    tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
    tab.use("moves:0/3")
    tab.hear("You lead")


def test_names_and_chat_stay_text(served, visit):
    markup = "<img src=x onerror=alert(1)>&amp;"
    master = served.open(markup)
    tab = visit(f"{served.origin}/{master.code}").join("Sam")
    tab.hear("Seated")
    master.press("/", *"<b>hi</b>", "enter")
    assert tab.hear("says") == f"{markup} says: <b>hi</b>"
    assert markup in tab.page.inner_text("#seats")
    assert tab.page.locator("main img, main b").count() == 0


def test_a_table_is_opened_from_the_front_page_and_found_by_its_code(served, visit):
    host = visit(served.origin, permissions=["clipboard-read", "clipboard-write"])
    host.use("Play with friends", "sheet:friends-open")
    host.page.keyboard.type("Mo\n")
    host.use("sheet:start")
    host.hear("Table open")
    assert host.answer(host.control("next:copy").click) == "Link copied."
    assert host.page.evaluate("navigator.clipboard.readText()") == host.page.url

    guest = visit(served.origin, kept={"settings": {"name": "Sam"}})
    guest.use("Play with friends", "sheet:friends-join")
    code = host.page.url[-19:]
    wrong = code[:-1] + str((int(code[-1]) + 1) % 10)
    guest.page.keyboard.type(f"{wrong}\n")
    assert guest.hear("No table") == guest.control("sheet:text:error").inner_text()
    assert guest.control("sheet:text").input_value() == wrong
    guest.control("sheet:text").fill(f"{host.page.url}?lang=fa")
    guest.page.keyboard.press("Enter")
    guest.page.wait_for_url(host.page.url)
    host.hear("Sam joins")

    host.button("Lock the table to newcomers").focus()
    for said in ("Table locked.", "Table unlocked."):
        assert host.press("Enter") == said
        assert host.focus.startswith("table:lock")
    count = len(host.spoken)
    host.button("Remove Sam").dblclick()
    host.hear("Remove Sam[?]", count)
    host.page.wait_for_timeout(1000 * DOUBLE_CLICK)
    assert "Sam" in host.page.inner_text("#seats")
    host.button("Remove Sam").click()
    assert "The master has removed you from the table." in guest.hear("removed")
    guest.page.wait_for_url(f"{served.origin}/")


def test_a_seat_and_settings_that_the_first_release_kept_still_hold(served, visit):
    master = served.open(seed=SAM_LEADS)
    sam = served.join(master.code, "Sam")
    master.press("enter")
    sam.wire.close()
    settings = {"name": "Sam", "volume": 40, "voice": False, "brief": True}
    kept = {"settings": settings, f"token {master.code} false sam": sam.token}
    tab = visit(f"{served.origin}/{master.code}", kept=kept)
    tab.use("Return to your seat")
    tab.hear("Your lead")
    assert tab.press("+") == "Volume 50."
    tab.use("Leave the table")
    tab.page.wait_for_timeout(1200)
    tab.use("Leave the table", "Settings")
    assert tab.control("sheet:verbosity").input_value() == "brief"


def test_persian_runs_right_to_left_but_tiles_and_the_written_line_do_not(seated):
    master, tab = seated("fa", **PHONE)
    lead(master, tab)
    master.move()
    tab.page.wait_for_selector("#laid .tile >> nth=1")

    def lefts(selector):
        return [each.bounding_box()["x"] for each in tab.page.locator(selector).all()]

    assert tab.page.evaluate("getComputedStyle(document.body).direction") == "rtl"
    halves = [*map(int, tab.page.locator("#laid .half").all_inner_texts())]
    assert (halves[0], halves[-1]) == master.view.ends
    for selector in ("#laid .half", "#hand .tile:first-child .half"):
        assert lefts(selector) == sorted(lefts(selector))
    tab.use("asking:line")
    digits = tab.page.evaluate(
        """() => {
          const text = document.querySelector("#latest bdi").firstChild, range = new Range();
          return [...text.data.matchAll(/\\d/g)].map(({ 0: digit, index }) => {
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            return [range.getBoundingClientRect().x, Number(digit)];
          });
        }"""
    )
    assert [digit for _, digit in sorted(digits)] == halves
    tab.wait_until_still()
    assert set(re.findall("[A-Za-z]{2,}", tab.page.inner_text("main"))) == {"Mo", "Sam"}


def test_cues_come_from_their_side(seated):
    master, tab = seated(**PHONE)
    tab.control("moves:0/3").tap()
    master.until("Sam leads")
    master.move()
    side = re.search("left|right", tab.hear("Mo plays"))[0]
    tab.page.wait_for_function("(pan) => pans.includes(pan)", arg=-0.75 if side == "left" else 0.75)
