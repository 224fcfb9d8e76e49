"""Any keys, clicks, bounces and delays in real Chromium: no move that the player did not choose."""

import re
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from pprint import pformat
from random import Random
from typing import NamedTuple

import pytest

from pipspeak.engine import Play
from pipspeak.page.driver import PageDriver
from pipspeak.page.late_presses import LatePresses
from pipspeak.page.tab import Tab
from pipspeak.protocol.orders import Ask
from pipspeak.session.intent import Intent
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.tasks import attempt
from pipspeak.table.limits import Rate
from tests.support.net_browser import needs_chromium

pytestmark = needs_chromium

SLOW_LINK = (Path(__file__).parents[1] / "support" / "slow_link.js").read_text("utf-8")
# In milliseconds.
BOUNCES, PAUSES, LAGS = (30, 100, 240, 400), (60, 200, 550, 700, 1500, 1500), (0, 100, 400)
REACTION = 250
NAMING = ("f", "f", "f", "f", "ArrowRight", "ArrowLeft", "ArrowDown", "End", "2", "5")
OTHER_KEYS = ("l", "r", "c", "t", "Tab", "Tab", "Tab", "Space", "Space")
WAYS = {
    "bots": ("sheet:page-play-now",),
    "friends": ("sheet:menu-friends", "sheet:friends-open", "sheet:start", "next:page-start"),
    "tutorial": ("sheet:menu-tutorial", *["sheet:page-next-step"] * 4),
}
FIVES, TRAIN = {"game": "fives", "draw": "one"}, {"game": "train", "set": 6}


class Press(NamedTuple):
    key: str
    """Empty for a click."""
    target: str
    is_bounce: bool
    is_blind: bool
    """Its target came too lately to have been noticed, and no key of the player's led there."""
    is_typed_ahead: bool
    """It follows a key that names a tile, whose answer has yet to come."""
    hand: list[str]
    shows_ends: bool


class Server:
    """Runs each tab on the page's own clock, and notes each move with the press that made it."""

    def __init__(self, served, monkeypatch):
        self.moves, self._timers, self._order = [], [], count()
        self._now, self._press, self._mover, self._named = 0.0, 0, 0, None
        self._asked_about = {}
        tabs = served.server.pages.tabs
        tabs._runtime = tabs._runtime._replace(
            clock=lambda: self._now,
            call_later=self._call_later,
            beside=lambda work, done: self._call_later(0.3, lambda: done(attempt(work))),
        )
        take, put, send, move = Tab.take, Tab.put, PageDriver.send, Tutorial._move

        unless_held = Intent.unless_held

        def unless_held_noted(intent, act):
            """A move may wait a moment, and be made as the next press comes."""
            press = self._press
            unless_held(intent, lambda: (setattr(self, "_mover", press), act()))

        def take_timed(tab, frame):
            if frame["type"] == "clock":
                return self._pass_time(tab, frame["now"] / 1000)
            if frame["type"] in ("key", "press"):
                self._press = frame.get("press")
                if (board := tab.model.board) and board.question:
                    self._asked_about[self._press] = board.view.hand[board.selected]
            return take(tab, frame)

        def put_noted(tab, frame):
            for said in frame["say"]:
                if named := re.match(r"(?:You draw )?(\d+/\d+)", said["text"]):
                    self._named = named[1]
            return put(tab, frame)

        def send_noted(tab, order):
            """It runs later, and another press may have asked for a move by then."""
            mover = self._mover

            async def sending():
                view = tab.table_screen.view
                await send(tab, order)
                if order.ask is Ask.MOVE and tab._moved:
                    self._note(mover, order.move, view)

            return sending()

        def move_noted(tutorial, made):
            self._note(self._mover, made, tutorial.board().view)
            move(tutorial, made)

        monkeypatch.setattr(Intent, "unless_held", unless_held_noted)
        monkeypatch.setattr(Tab, "take", take_timed)
        monkeypatch.setattr(Tab, "put", put_noted)
        monkeypatch.setattr(PageDriver, "send", send_noted)
        monkeypatch.setattr(Tutorial, "_move", move_noted)

    def _note(self, mover, move, view):
        asked_about = self._asked_about.get(mover)
        self.moves.append((mover, move, [*map(str, view.hand)], self._named, asked_about))

    def _call_later(self, seconds, act):
        heappush(self._timers, timer := [self._now + seconds, next(self._order), act])
        return lambda: timer.__setitem__(2, None)

    def _pass_time(self, tab, now):
        self._now, timers = now + 1e-6, self._timers
        while timers and (timers[0][2] is None or timers[0][0] <= self._now):
            if act := heappop(timers)[2]:
                act()
        tab.socket.put({"type": "clocked", "due": 1000 * timers[0][0] + 1 if timers else None})


def tile_of(id):
    return id.partition(":")[2] if id.startswith(("hand:", "moves:")) else None


def asks_the_server(press):
    """To name a tile. Among the moves, the page answers an arrow by itself."""
    walks = len(press.key) > 1 and press.target.startswith(("moves:", "end:", "sheet:"))
    return press.key in NAMING and not walks


def was_led(presses, target, hand):
    """A key of the player's took the focus there, and any since have left it and the hand alone."""
    for press in reversed(presses):
        if press.key in (*NAMING, "Tab"):
            return True
        if (press.target, press.hand) != (target, hand):
            break
    return False


def fault_in(presses, at, move, hand, named, asked_about):
    """Judged by what the page showed at each press, and never by the guards' own reckoning."""
    press = presses[at]
    if press.is_bounce:
        return "a bounce made it"
    if press.hand != hand:
        return "the page showed another hand"
    if not isinstance(move, Play):
        draws = press.key == "Space" or press.target in ("next:draw", "next:pass")
        return None if draws else "nothing asked for a draw"
    if press.key in ("l", "r"):
        asked = [each for each in presses[:at] if each.hand == hand and each.key in ("", "Enter")]
        tiles = [named if each.is_typed_ahead else tile_of(each.target) for each in asked]
        return None if str(move.tile) in tiles else "its tile was never pressed"
    if press.key not in ("", "Enter"):
        return "that key plays nothing"
    if move.tile == asked_about and not press.shows_ends:
        return "it answered a question that the page had not shown"
    if press.is_typed_ahead:
        return None if str(move.tile) == named else "another tile was last named"
    if press.is_blind:
        return "its control had only just come"
    chose = press.target == f"end:{move.side}" or tile_of(press.target) == str(move.tile)
    return None if chose else "another control was pressed"


def play(tab, server, rng, way, steps):
    """Gives the first fault, or else nothing once it has made every press."""
    page, presses, key, spot, checked = tab.page, [], "c", [1, 1], 0
    page.evaluate("isSlow = true")

    def wait(milliseconds):
        lag = {"up": rng.choice(LAGS), "down": rng.choice(LAGS), "press": len(presses)}
        passing = "async ([ms, spot, next]) => [await pass(ms, spot), (lag = next)][0]"
        return page.evaluate(passing, [milliseconds, spot, lag])

    for _ in range(steps):
        chance, last = rng.random(), presses[-1] if presses else None
        repeats = bool(last) and last.key in ("", "Enter", "Space") and chance < 0.5
        hurries = bool(last) and last.key in NAMING and chance < 0.5
        pause = rng.choice(
            BOUNCES + PAUSES[2:4] * 2 if repeats else PAUSES[:2] if hurries else PAUSES
        )
        shown = wait(pause)
        while WAYS[way][0] in shown["controls"] or "sheet:page-finish" in shown["controls"]:
            for id in (
                ("sheet:page-finish",) if "sheet:page-finish" in shown["controls"] else WAYS[way]
            ):
                wait(2500)
                tab.control(id).dispatch_event("click")
            shown, repeats, last = wait(2500), False, None
        controls, target = shown["controls"], shown["underPointer"]
        offered = [id for id in controls if id.startswith(("moves:", "end:", "next:"))]
        if hurries:
            key = "Enter"
        elif not repeats:
            key = rng.choice(["", "", "", "Enter", "Enter", "Enter", *rng.sample(NAMING, 2)])
            key = rng.choice(OTHER_KEYS) if rng.random() < 0.25 or not (key or offered) else key
            if not key:
                target = rng.choice(offered)
                spot = controls[target]["spot"]
        target = shown["focus"] if key else target
        if key in ("", "Enter", "Space") and not re.match(
            "(moves|end|hand|home|next:[dpc])", target
        ):
            continue
        led = bool(key and last) and was_led(presses, target, shown["hand"])
        age = min(controls.get(target, {}).get("age", 0), shown["focusAge"] if key else REACTION)
        naming = (each for each in reversed(presses) if each.key not in ("l", "r", "c", "t"))
        is_ahead = key == "Enter" and shown["isWaiting"] and asks_the_server(next(naming))
        is_bounce = repeats and pause in BOUNCES
        is_blind, shows_ends = age < REACTION and not led, "next:cancel" in controls
        presses.append(Press(key, target, is_bounce, is_blind, is_ahead, shown["hand"], shows_ends))
        page.keyboard.press(key) if key else page.mouse.click(*spot)
        for at, *made in server.moves[checked:]:
            checked += 1
            if fault := fault_in(presses, at, *made):
                return fault, made, presses[max(0, at - 6) : at + 1]
    return None


@pytest.fixture
def run(serve, visit, monkeypatch):
    def run(way, seed, steps, pace=0, prepare=lambda _: None, **rules):
        served = serve(messages=Rate(10**6, 10**6))
        server = Server(served, monkeypatch)
        table = {"table": {"bots": ["easy"], "seed": seed, **rules}, "house_rules": {}}
        settings = {"name": "Sam", "pace": pace, "sound": False, "first_fit": seed % 2 == 1}
        kept = {"settings": settings, "last-table": table, "last-shared-table": table}
        screen = {"width": 800, "height": 1200}
        tab = visit(served.origin, kept=kept, script=SLOW_LINK, viewport=screen)
        prepare(tab)
        return play(tab, server, Random(seed), way, steps), server.moves

    return run


@pytest.mark.parametrize(
    ("way", "seed", "table"),
    [
        ("bots", 1, {"pace": 0.4}),
        ("bots", 2, FIVES),
        ("friends", 3, TRAIN),
        ("tutorial", 4, {}),
    ],
)
def test_any_presses_over_a_slow_link_make_only_moves_that_were_chosen(run, way, seed, table):
    fault, moves = run(way, seed, 150, **table)
    assert fault is None, pformat(fault, width=200)
    assert len(moves) >= 5


def test_the_property_fails_without_the_scripts_guard(run):
    """The same run passes above, as does the next, so its fault is the missing guard's."""

    def take_every_press(tab):
        names = ("noteBrought", "noteChosen", "noteOtherInput", "noteAnswer", "judge")
        body = "".join(f'export const {name} = () => "meant";' for name in names)
        tab.page.route(
            "**/presses.js", lambda it: it.fulfill(body=body, content_type="text/javascript")
        )
        tab.go(tab.page.url)

    assert run("bots", 2, 150, prepare=take_every_press, **FIVES)[0]


def test_the_property_fails_without_the_servers_guard(run, monkeypatch):
    monkeypatch.setattr(LatePresses, "note_sent", lambda *_, **__: None)
    assert run("bots", 1, 150, pace=0.4)[0]
