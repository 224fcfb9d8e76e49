"""All Fives and Mexican Train at a shared table, with a terminal and real Chromium."""

import json
import re

import pytest

from pipspeak.engine import Deal, Tile
from pipspeak.records.reader import read_record, steps
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.net_browser import OFFERED, PHONE, needs_chromium
from tests.support.net_server import wait_for

pytestmark = needs_chromium

SEEDS = {"fives": 4, "train": 3}
KEEP_FRAMES = """window.got = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => got.push(JSON.parse(data)));
  }
};"""


def tiles_in(value, key=None):
    """Written, or as a pair of numbers wherever the page draws or is told one."""
    if isinstance(value, str):
        yield from (Tile(int(a), int(b)) for a, b in re.findall(r"(\d+)/(\d+)", value))
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from tiles_in(inner, name)
    elif key in ("tile", "tiles") and [type(each) for each in value or ()] == [int, int]:
        yield Tile(*value)
    elif isinstance(value, list):
        for inner in value:
            yield from tiles_in(inner, key)


def hidden_from(record, seat):
    """By position: the tiles in other hands and in the pile, while a round is on."""
    states = [*(before for before, _, _ in steps(record.header, record.entries)), record.match]
    for match in states:
        others = [hand for holder, hand in enumerate(match.hands) if holder != seat]
        yield set() if match.turn is None else {*match.pile}.union(*others)


@pytest.mark.parametrize("game", ["fives", "train"])
def test_a_round_is_played_by_a_terminal_and_a_browser_with_no_hidden_tile(served, visit, game):
    master = served.open(seed=SEEDS[game], rules={"game": game, "hand": 7})
    url, kept = f"{served.origin}/{master.code}", {"settings": {"pace": 0}}
    tab = visit(url, kept=kept, script=KEEP_FRAMES, **PHONE).join("Sam")
    master.press("enter")
    tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
    chosen = []
    while master.view.turn is not None:
        at = master.seat.at
        if master.view.moves:
            master.press("space" if "Nothing fits." in master.press("f") else "enter")
            if master.seat.at == at:
                master.press("enter")
            continue
        tab.page.wait_for_function("(at) => got.findLast((f) => f.heard).heard[0] == at", arg=at)
        tab.catch_up()
        several = tab.page.locator('#moves [id][aria-label*=" or "]')
        tab.use(
            (several if several.count() else tab.page.locator(OFFERED)).first.get_attribute("id")
        )
        if tab.focus.startswith("end:"):
            end = tab.page.locator(".end").last.get_attribute("id")
            chosen.append((at, end.removeprefix("end:")))
            tab.use(end)
        wait_for(lambda at=at: master.catch_up() is not None and master.seat.at > at)
    tab.page.wait_for_selector("#result")
    assert tab.page.locator("#laid .name").count() >= 3

    record = read_record(served.folder / f"{master.code}-1.jsonl")
    assert sum(isinstance(entry, Deal) for entry in record.entries) == 1
    assert chosen
    assert [(at, record.entries[at].move.side) for at, _ in chosen] == chosen
    frames = [frame for frame in tab.page.evaluate("got") if frame["type"] == "page"]
    for seat, leaks in ((1, False), (0, True)):
        hidden = list(hidden_from(record, seat))
        told = [set(tiles_in(frame)) & hidden[frame["heard"][0]] for frame in frames]
        # The check can fail: to the terminal's seat, these frames would give tiles away.
        assert any(told) == leaks, json.dumps([*map(str, told)])


def test_the_run_is_followed_by_its_button_and_by_its_key(served, visit):
    master = served.open(seed=SEEDS["train"], rules={"game": "train"})
    tab = visit(f"{served.origin}/{master.code}", kept={"settings": {"pace": 0}}).join("Sam")
    master.press("enter")
    master.press("f", "l", "enter")
    tab.hear("Your turn")
    tab.use("next:run")
    tab.hear("Run of 7 tiles: 12 8, 8 8, ")
    assert tab.control("hand:0/0").get_attribute("aria-label") == "0 0, spare, no fit"
    tab.use("next:run_tile")
    tab.wait_for_focus("moves:8/12")
    tab.page.keyboard.press("F7")
    tab.wait_for_focus("hand:8/8")
    assert tab.control("hand:8/8").get_attribute("aria-label") == "8 8, run 2, no fit"
    # Safari gives a pressed button no focus, so the tile that it names may have it already.
    tab.page.keyboard.press("c")
    tab.control("next:run_tile").dispatch_event("click")
    tab.wait_for_focus("moves:8/12")
    tab.page.keyboard.press("c")
    before = len(tab.spoken)
    tab.control("next:run_tile").dispatch_event("click")
    tab.hear("8 12, run 1", before)
