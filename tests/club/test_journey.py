"""Two new players, a real terminal and real Chromium, from no account to a rating."""

import json
import re
from contextlib import ExitStack

from pipspeak.controls.repeats import BETWEEN_REPEATS
from pipspeak.engine import Play
from pipspeak.records.reader import read_record
from tests.net.test_whole_match import Terminal
from tests.support.club import PASSWORD
from tests.support.commands import pipspeak
from tests.support.net_browser import Tab, chromium, needs_axe, needs_chromium
from tests.support.net_server import LINK, ServerProcess, wait_for
from tests.support.pty_game import QUIET, needs_pty

pytestmark = [needs_chromium, needs_axe, needs_pty]


class ByEar(Terminal):
    def say(self, keys, pattern):
        before = len(self.read())
        self.send(keys)
        return self.hear(pattern, before)

    def choose(self, label, then):
        key = "\x1b[H"
        while not self.say(key, r"[^\r\n]+, (item )?\d+ of \d+").startswith(label):
            key = "j"
        return self.say("\r", then)


def list_a_table(sam, origin, players=2, hand=None):
    sam.hear("Pipspeak menu")
    sam.choose("Club", "Type the server")
    sam.say(f"{origin}\r", "as a guest")
    sam.choose("Create an account", "Type the account's name")
    sam.say("Sam\r", "Type a new password")
    sam.say(f"{PASSWORD}\r", "Type it again")
    sam.say(f"{PASSWORD}\r", r"Signed in as Sam[\s\S]*Recovery code: \d \d \d \d")
    sam.choose("I have kept it", "Open tables")
    sam.choose("Open a listed table", r"1 of \d+")
    if players != 2:
        sam.choose("Players", "Players: 2")
        sam.say(str(players), str(players)), sam.say("\r", rf"{players} seats.* of \d+")
    sam.choose("More rules", r"1 of \d+")
    if hand:
        sam.choose("Tiles each", "Type"), sam.say(f"{hand}\r", "Tiles each")
    sam.choose("Score limit", "Type")
    sam.say("1\r", "Score limit")
    sam.say("q", "More rules")
    sam.say("\x1b[H", r"1 of \d+")
    return sam.say("\r", LINK)


def enter_club(browser, origin, row, **typed):
    tab = Tab(browser, origin, ignore_https_errors=True)
    tab.use("Club", row)
    tab.control("sheet:name").wait_for()
    kinds = tab.page.evaluate(
        "[...document.querySelectorAll('input[id^=sheet]')].map(i => i.autocomplete)"
    )
    assert kinds[0] == "username"
    assert {*kinds[1:]} in ({"new-password"}, {"current-password"})
    assert not tab.violations()
    for id, text in typed.items():
        tab.control(f"sheet:{id.replace('_', '-')}").fill(text)
    tab.page.keyboard.press("Enter")
    tab.hear(f"Signed in as {typed['name']}")
    return tab


def move_on_page(tab):
    """Whatever is offered first, if anything is yet: an end, a tile, a draw or a pass."""
    offered = '[id^="end:"], [id^="moves:"], [id="next:draw"], [id="next:pass"]'
    tab.page.evaluate("(offered) => document.querySelector(offered)?.click()", offered)
    # Any quicker, and the next click would be taken for a held key.
    tab.page.wait_for_timeout(1500 * BETWEEN_REPEATS)


def play(path, movers, done):
    """The record says whose turn it is."""

    def step():
        if done(record := read_record(path)):
            return record
        return movers[record.match.turn](record)

    return wait_for(step)


def journey(running, home, origin):
    browser = running.enter_context(chromium())
    env = {"PIPSPEAK_HOME": str(home.with_name("sam"))}
    sam = running.enter_context(ByEar(*QUIET, "--lang", "en", "--pace", 0, env=env))
    link = list_a_table(sam, origin)

    mo = enter_club(
        browser, origin, "Create an account", name="Mo", new_password=PASSWORD, again=PASSWORD
    )
    mo.use("I have kept it", "Account")
    with mo.page.expect_download() as download:
        mo.use("Take a copy of my data")
    assert json.loads(download.value.path().read_text())["name"] == "Mo"
    mo.use("sheet:page-back")
    wait_for(lambda: link in pipspeak("tables", "--json", env=env).stdout)
    while not mo.control(f"sheet:{link[-19:]}").count():
        mo.use("Open tables")
        mo.page.wait_for_timeout(500)
    assert mo.control(f"sheet:{link[-19:]}").inner_text().startswith("Sam, line game, 1 of 2 seats")
    assert not mo.violations()
    mo.control(f"sheet:{link[-19:]}").click()
    sam.hear("Mo joins")
    sam.say("\r", r"Rated match[\s\S]*Round 1")
    (path,) = home.glob(f"tables/*/{link[-19:]}-1.jsonl")

    def by_keys(record):
        sam.answer(
            r"Your (turn|lead)|You draw [\d/]+, fits",
            "fr\r" if any(isinstance(move, Play) for move in record.match.moves) else " ",
        )
        wait_for(lambda: len(read_record(path).entries) > len(record.entries))

    midway = play(path, [by_keys, lambda _: move_on_page(mo)], lambda r: len(r.entries) > 3)
    phone = enter_club(browser, origin, "Sign in", name="Sam", password=PASSWORD)
    phone.control(f"sheet:seat-{link[-19:]}").click()
    phone.page.wait_for_selector("#home")
    held = {str(tile) for tile in midway.match.hands[0]}
    wait_for(lambda: {*re.findall(r"\d/\d", phone.page.inner_text("body"))} >= held)
    sam.hear("opened somewhere else")
    tabs = [phone, mo]
    ended = play(path, [lambda _, t=t: move_on_page(t) for t in tabs], lambda r: r.match.winners)

    assert "horse" not in sam.read() + str([tab.spoken for tab in tabs])
    told = [re.search(r"is (\d+), (up|down)", tab.hear("Your rating is")) for tab in tabs]
    assert not [fault for tab in tabs for fault in tab.faults]
    return env, ended, int(told[0][1])


def assert_counted_once(env, ended, rating):
    data = json.loads(pipspeak("account", "export", env=env).stdout)
    (own,), (result,) = data["ratings"], data["results"]
    assert (own["matches"], own["rating"], result["rating"]) == (1, rating, rating)
    assert own["wins"] == (0 in ended.match.winners)


def test_a_seat_moves_from_a_terminal_to_a_browser_and_both_ratings_change_once(home):
    with ExitStack() as running:
        server = running.enter_context(ServerProcess())
        assert_counted_once(*journey(running, home, server.origin))
