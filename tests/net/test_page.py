"""The web page, in real Chromium."""

import re

import pytest

from pipspeak.controls.commands import COMMANDS
from pipspeak.session.intent import DOUBLE_CLICK
from tests.support.net_browser import PHONE, ZOOMED, Tab, chromium, needs_axe, needs_chromium
from tests.support.net_server import play_until, wait_for

pytestmark = [needs_chromium, pytest.mark.xdist_group("chromium")]

SAM_LEADS = 1


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    tabs = []

    def open_tab(url, **options):
        tabs.append(Tab(browser, url, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.context.close()
        assert not tab.faults
        assert all(url.startswith("http://127.0.0.1:") for url in tab.urls)


@pytest.fixture
def seated(served, visit):
    """A terminal master, and Sam in a browser. With this seed Sam leads."""

    def sit(lang="en", **options):
        master = served.open(seed=SAM_LEADS)
        tab = visit(f"{served.origin}/{master.code}?lang={lang}", **options).join("Sam")
        master.press("enter")
        assert master.view.turn == 1
        tab.page.wait_for_selector("#hand .fits")
        return master, tab

    return sit


def lead(master, tab):
    tab.press("Enter")
    master.until("Sam leads")


def focused(tab):
    return tab.page.evaluate_handle("document.activeElement")


def test_keys_answer_as_in_the_terminal_and_each_message_is_said_once(seated):
    master, tab = seated()
    assert re.fullmatch(r"\d \d", tab.press("ArrowDown"))
    assert tab.press("b") == "Unused key."
    lead(master, tab)
    assert tab.press("c") == master.press("c")[0].replace("/", " ")
    assert (
        tab.answer(lambda: tab.page.dispatch_event("#pad", "keydown", {"key": "ف"})) == "Mo's turn."
    )
    master.move()
    tab.hear("Mo (plays|draws)")
    said = " ".join(tab.spoken)
    for message in ("Seated as Sam", "Your hand", "You lead", "Mo (plays|draws)"):
        assert len(re.findall(message, said)) == 1
    assert tab.page.locator("[aria-live], [role=alert], [role=status], [role=log]").count() == 1


def test_every_command_has_a_button_that_answers(seated):
    master, tab = seated()
    lead(master, tab)
    tab.page.click("summary")
    # These answer by moving the focus, by silence, or by leaving the page.
    wordless = {"board": "status", "chat": "text", "hush": None, "language": None, "leave": None}
    for name in [command.name for command in COMMANDS if command.name != "learn"] + ["learn"]:
        button = tab.page.locator(
            "[data-key='3']" if name == "number" else f"[data-command={name}]"
        )
        assert button.is_visible()
        if name not in wordless:
            assert len(tab.answer(button.click)) >= 3
        elif target := wordless[name]:
            button.click()
            tab.page.wait_for_selector(f"#{target}:focus, [name={target}]:focus")


def test_anothers_turn_never_moves_the_focus_or_a_draft(seated):
    master, tab = seated()
    lead(master, tab)
    tab.page.fill("#chat input", "half a")
    for selector in ("#chat input", "#hand .tile >> nth=2", "[data-choice=who]"):
        tab.page.focus(selector)
        before, count = focused(tab), len(tab.spoken)
        master.catch_up()
        if master.view.moves:
            master.move()
        master.choose("Set the turn clock")
        tab.hear("Turn clock", count)
        assert before.evaluate("(was) => was === document.activeElement && was.isConnected")
    assert tab.page.input_value("#chat input") == "half a"


def test_playing_the_focused_last_button_keeps_the_focus_in_the_hand(seated):
    _, tab = seated()
    tab.page.focus("#hand .tile >> nth=-1")
    label = focused(tab).evaluate("(tile) => tile.ariaLabel")
    assert tab.press("Enter").startswith(f"You lead {label}")
    assert focused(tab).evaluate("(now) => now.matches('#hand .tile')")


def test_a_round_is_played_by_touch_and_cues_come_from_their_side(seated):
    master, tab = seated(**PHONE)
    while master.view.turn is not None:
        if master.view.moves:
            master.press("l")
            master.press("space" if master.press("f") == ["Nothing fits."] else "enter")
            continue
        tab.page.wait_for_selector("[data-phase=mine]")
        fitting = tab.page.locator("#hand .fits")
        said = tab.answer(fitting.first.tap if fitting.count() else tab.page.locator("#draw").tap)
        if "Left leaves" in said:
            tab.answer(tab.button("Right end").tap)
        # At a human pace: a cue that falls two seconds behind is dropped.
        tab.answer(tab.button("Ends").tap)
        master.catch_up()
    sides = {side for line in master.heard for side in re.findall(r"play.* (left|right)", line)}
    assert sides == {"left", "right"}
    assert set(tab.page.evaluate("pans")) == {-0.75, 0, 0.75}


def test_a_press_made_before_the_page_heard_of_its_turn_is_no_move(served):
    master = served.open(seed=SAM_LEADS)
    page = served.wire(master.code)
    page.hello(name="Sam", page={})
    master.press("enter")
    page.send({"type": "key", "key": "enter", "at": 0})
    while not (frame := page.next())["answer"]:
        pass
    assert [said["text"] for said in frame["say"]] == ["Your lead."]
    assert master.catch_up() == []


def test_a_reload_gets_the_seat_back_and_what_was_missed(seated):
    master, tab = seated()
    lead(master, tab)
    hand, url = tab.page.inner_text("#hand"), tab.page.url
    tab.page.goto("about:blank")
    master.until("Sam lost")
    master.move()
    tab.page.goto(url)
    assert re.search("While you were away: Mo (plays|draws)", tab.hear("away"))
    assert tab.page.inner_text("#hand") == hand
    tab.page.reload()
    assert "away" not in tab.hear("Your hand")


def test_the_page_reconnects_by_itself_after_a_restart(serve, visit):
    old = serve()
    master = old.open(seed=SAM_LEADS)
    tab = visit(f"{old.origin}/{master.code}").join("Sam")
    master.press("enter")
    tab.hear("Your lead")
    old.close()
    tab.hear("saved and closed")
    assert tab.press("Enter") == "Not connected. Still trying."
    serve(port=old.port)
    assert tab.hear("Connected again") == "Connected again. Your lead."
    assert tab.press("Enter").startswith("You lead")


def test_names_and_chat_stay_text(served, visit):
    markup = "<img src=x onerror=alert(1)>&amp;"
    master = served.open(markup)
    tab = visit(f"{served.origin}/{master.code}").join("Sam")
    master.press("/", *"<b>hi</b>", "enter")
    assert tab.hear("says") == f"{markup} says: <b>hi</b>"
    assert markup in tab.page.inner_text("#seats")
    assert tab.page.locator("main img, main b").count() == 0
    tab.page.keyboard.press("/")
    tab.page.wait_for_selector("#chat input:focus")
    tab.page.keyboard.type("quick, ok\n")
    assert master.until("Sam says") == "Sam says: quick, ok"
    tab.page.wait_for_selector("#pad:focus")


def test_a_table_is_opened_from_the_front_page_and_found_by_its_code(served, visit):
    host = visit(served.origin, permissions=["clipboard-read", "clipboard-write"])
    host.page.fill("#open [name=name]", "Mo")
    host.button("Open the table").click()
    host.hear("Table open")
    assert host.answer(host.button("Copy the link").first.click) == "Link copied."
    assert host.page.evaluate("navigator.clipboard.readText()") == host.page.url
    guest = visit(served.origin)
    persian = str.maketrans("0123456789-", "۰۱۲۳۴۵۶۷۸۹ ")
    guest.page.fill("[name=code]", host.page.url[-19:].translate(persian))
    guest.button("Go to the table").click()
    guest.page.wait_for_url(host.page.url)
    guest.join("Sam")
    host.hear("Sam joins")
    host.answer(host.button("Remove Sam").click)
    host.page.wait_for_timeout(1000 * DOUBLE_CLICK)
    host.button("Remove Sam").click()
    assert guest.hear("removed") == "The master has removed you from the table."
    guest.page.wait_for_selector("#join-seat:focus")


def test_one_person_alone_gets_a_hint_and_can_leave_and_return(served, visit):
    tab = visit(served.origin)
    tab.button("Open the table").click()
    tab.hear("Table open")
    tab.page.keyboard.press("Enter")
    tab.hear("Round 1")
    tab.page.keyboard.press("x")
    tab.page.wait_for_selector("[data-phase=mine]")
    count = len(tab.spoken)
    tab.page.keyboard.press("h")
    tab.hear(r"^(\d \d( left| right)?|draw|pass): ", count)
    hand = tab.page.inner_text("#hand")
    assert tab.press("Escape") == "You have left. Join to come back."
    wait_for(
        lambda: (
            not any(served.room(code).seating.connected for code in served.server.tables.by_code)
        )
    )
    assert "Your hand" in tab.press("Enter")
    assert tab.page.inner_text("#hand") == hand


def test_persian_runs_right_to_left_but_a_tile_and_the_ends_do_not(seated):
    master, tab = seated("fa", **PHONE)
    tab.page.locator("#hand .tile").first.tap()
    master.until("Sam leads")
    tab.page.wait_for_selector("#line .tile")

    def lefts(selector):
        return [each.bounding_box()["x"] for each in tab.page.locator(selector).all()]

    assert tab.page.evaluate("getComputedStyle(document.body).direction") == "rtl"
    halves = tab.page.locator("#line .half").all_inner_texts()
    assert tuple(map(int, halves)) == master.view.ends
    for selector in (
        "#line .half",
        "#hand .tile:first-child .half",
        "#table [dir=auto]:is(button)",
    ):
        left, right = lefts(selector)
        assert left < right
    shown = tab.page.inner_text("main")
    assert set(re.findall("[A-Za-z]{2,}", shown)) == {"Mo", "Sam"}


@needs_axe
@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(
    "screen", [PHONE, ZOOMED | {"color_scheme": "dark"}], ids=["phone", "zoomed-dark"]
)
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(served, visit, lang, screen):
    master = served.open("A rather long name for a small screen", players=16, bots=["easy"], seed=1)
    tab = visit(f"{served.origin}/000?lang={lang}", **screen)

    def check():
        assert tab.violations() == []
        assert not tab.scrolls_sideways()

    check()
    tab.page.goto(f"{served.origin}/{master.code}?lang={lang}")
    check()
    tab.join("Sam")
    check()
    master.press("enter")
    master.catch_up()
    play_until([master], lambda view: view.turn == 1)
    tab.page.wait_for_selector("[data-phase=mine]")
    tab.page.click("summary")
    check()
