"""One player and their browser, in real Chromium: the focus, the storage and the connection."""

import json
import time

import pytest

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.net_browser import OFFERED, PHONE, needs_chromium
from tests.support.relay import Relay

pytestmark = needs_chromium

YOU_LEAD = 0
MOST_BYTES = 100_000
REFUSING = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
};"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""


def table(seed, pace=0):
    last = {"table": {"bots": ["easy"], "seed": seed}, "house_rules": {}}
    return {"settings": {"pace": pace}, "last-table": last}


_NOTE_STRAY_SELECTIONS = """() => {
  window.strays = [];
  new MutationObserver(() => {
    const focused = document.activeElement;
    const selected = focused.closest("[role=listbox]")?.querySelectorAll("[aria-selected=true]");
    for (const each of selected ?? []) if (each !== focused) strays.push(each.ariaLabel);
  }).observe(document.body, { subtree: true, attributes: true });
}"""


def test_only_the_focused_tile_of_a_list_is_ever_selected(served, visit):
    """Orca says whichever is selected, as if the focus had gone there."""
    tab = visit(served.origin, kept=table(YOU_LEAD))
    tab.use("Play against bots")
    tab.hear("Your lead")
    tab.page.evaluate(_NOTE_STRAY_SELECTIONS)
    # The answer to each comes after the focus has gone on, as on a slow network.
    tab.page.evaluate("document.querySelectorAll('#hand > *').forEach((each) => each.focus())")
    tab.catch_up()
    tab.settled(lambda: tab.page.keyboard.press("ArrowUp"))
    tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
    tab.press("Enter")
    tab.hear("You lead")
    assert tab.page.evaluate("strays") == []


def test_the_tile_that_has_the_focus_is_the_one_that_enter_plays(served, visit):
    tab = visit(served.origin, kept=table(YOU_LEAD))
    tab.use("Play against bots")
    tab.hear("Your lead")
    keys, options = tab.page.keyboard, tab.page.get_by_role("listbox", name="Playable now")
    keys.press("Tab")
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    tab.catch_up()
    tile = options.get_by_role("option").nth(2).get_attribute("aria-label")
    selected = tab.page.get_by_role("option", selected=True)
    assert [each.get_attribute("aria-label") for each in selected.all()] == [tile, tile]
    keys.press("Tab")
    assert tab.focus == f"hand:{tile.replace(' ', '/')}"
    count = len(tab.spoken)
    tab.settled(lambda: keys.press("ArrowDown"))
    tile = tab.focus.removeprefix("hand:").replace("/", " ")
    tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
    keys.press("Enter")
    # The focus names a tile, so the page does not.
    assert tab.hear(".", count).startswith(f"You lead {tile}.")
    assert tab.focus.startswith("hand:")


@pytest.mark.parametrize("twice", ["taps", "held", "enters"])
def test_starting_twice_makes_no_move(served, visit, twice):
    tab = visit(served.origin, kept=table(YOU_LEAD), **PHONE)
    tab.use("New game")
    tab.hurry()
    if twice == "taps":
        tab.control("sheet:start").tap()
        tab.page.wait_for_selector("#moves .tile")
        # The worst case: a tile has come up under the finger.
        tab.page.evaluate(
            """() => {
              for (const selector of ["#asking button", "#moves .tile"]) {
                const click = new MouseEvent("click", { bubbles: true, detail: 1 });
                document.querySelector(selector).dispatchEvent(click);
              }
            }"""
        )
    else:
        for _ in range(8 if twice == "held" else 2):
            (tab.page.keyboard.down if twice == "held" else tab.page.keyboard.press)("Enter")
            tab.page.wait_for_selector("#moves .tile")
    tab.hurry()
    tab.use("asking:counts")
    assert "you 7" in tab.hear("Tiles:").lower()


def test_a_refused_field_is_announced_marked_and_keeps_its_text(served, visit):
    tab = visit(served.origin, **PHONE)
    tab.use("New game", "More rules")
    field = tab.page.get_by_label("Score limit")
    field.fill("lots")
    said = tab.press("Enter")
    assert (field.input_value(), field.get_attribute("aria-invalid")) == ("lots", "true")
    assert tab.control("sheet:limit:error").inner_text() == said
    field.fill("50")
    tab.use("sheet:page-back")
    assert "50" in tab.control("sheet:start").inner_text()
    tab.control("sheet:players").fill("lots")
    tab.use("sheet:start")
    assert tab.focus == "sheet:players"
    tab.control("sheet:players").fill("3")
    tab.use("sheet:start")
    tab.hear("Round 1")


@pytest.mark.parametrize("script", [REFUSING, BLOCKED], ids=["full", "blocked"])
def test_storage_that_refuses_is_told_once_and_the_game_goes_on(served, visit, script):
    tab = visit(served.origin, script=script)
    tab.use("Play against bots")
    tab.hear("storage is blocked or full")
    tab.use("Leave the table")
    tab.hear("not saved")
    tab.page.wait_for_timeout(1200)
    tab.use("Leave the table", "Play against bots")
    tab.page.wait_for_selector(OFFERED)
    assert " ".join(tab.spoken).count("storage is blocked") == 1


def test_the_first_word_comes_within_100_kb_with_no_sound_and_the_page_can_be_installed(
    served, visit
):
    weigh = """window.socketBytes = 0;
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => (socketBytes += new Blob([data]).size));
      }
    };"""
    tab = visit(f"{served.origin}/?lang=fa", script=weigh)
    entries = tab.page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    assert 20_000 < sum(entries) + tab.page.evaluate("socketBytes") <= MOST_BYTES
    assert not [url for url in tab.urls if "/sounds/" in url]
    print(sum(entries) + tab.page.evaluate("socketBytes"), "bytes")

    found = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        assert tab.page.request.get(served.origin + icon["src"]).body().startswith(b"\x89PNG")


def test_a_dead_link_is_told_within_10_seconds_and_a_waking_tab_does_not_wait(served, seated):
    relay = served.thread.run(Relay(served.port).open())
    master, tab = seated(origin=relay.origin)
    tab.use("moves:0/3")
    master.until("Sam leads")
    tab.hear("You lead")

    served.on_loop(relay.drop)
    dropped = time.monotonic()
    master.move()
    tab.page.fill("#draft", "hello?")
    tab.page.press("#draft", "Enter")
    tab.hear("Connection lost")
    assert time.monotonic() - dropped < 10
    tab.hear("Connected again")
    assert master.until("Sam says") == "Sam says: hello?"

    served.on_loop(relay.drop)
    master.press("/", *"awake?", "enter")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.hear("Mo says: awake")
    said = " ".join(tab.spoken)
    assert said.count("Connection lost") == 1
    assert said.count("Mo plays") + said.count("Mo draws") == said.count("Mo says") == 1
    assert not [line for line in master.catch_up() if "Sam says" in line]
    served.on_loop(relay.close)
