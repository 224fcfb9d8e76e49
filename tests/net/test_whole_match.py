"""A terminal host, a terminal guest, real Chromium and a bot, with the real commands."""

import json
import re
import signal
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pexpect

from pipspeak.engine import Play, Played
from pipspeak.records.reader import read_record, steps
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL, BOUNCE_AFTER_ROUND
from tests.support.net_browser import Tab, chromium, needs_chromium
from tests.support.net_secrets import frames_by_connection, leaks
from tests.support.net_server import LINK, wait_for
from tests.support.pty_game import QUIET, PtyGame, needs_pty

pytestmark = [needs_chromium, needs_pty]

LOGGED = (sys.executable, str(Path(__file__).parents[1] / "support" / "net_logged.py"))
SEED = 123456789


class Listening:
    answered = 0

    def hear(self, pattern, after=0):
        try:
            return wait_for(lambda: re.search(pattern, self.read()[after:]))[0]
        except AssertionError:
            raise AssertionError(f"No {pattern} after {self.read()[-400:]!r}") from None

    def answer(self, prompt, keys, pause=BOUNCE_AFTER_DEAL):
        """Any sooner after a deal, a return or a round's end, Enter is taken for a bounce."""
        self.hear(prompt, self.answered)
        time.sleep(pause)
        self.answered = len(self.read())
        self.send(keys)


class Terminal(Listening, PtyGame):
    def read(self):
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while not self.child.closed:
                self.raw += self.child.read_nonblocking(1 << 16, 0)
        return self.raw

    def kill(self):
        self.child.kill(signal.SIGKILL)
        self.child.wait()


class Page(Listening):
    def __init__(self, tab):
        self.tab = tab

    def send(self, keys):
        for key in keys:
            self.tab.page.keyboard.press({"\r": "Enter", " ": "Space"}.get(key, key))

    def read(self):
        return re.sub(r"(\d) (\d)", r"\1/\2", "\n".join(self.tab.spoken))


def play(path, people, done):
    """The record says whose turn it is. That person types a move once they have heard so."""
    while not done(record := read_record(path)):
        match = record.match
        if match.turn is None:
            for person in people:
                person.answer("ends? the round|Round blocked", "\r", BOUNCE_AFTER_ROUND)
        elif match.turn < len(people):
            keys = "fr\r" if any(isinstance(move, Play) for move in match.moves) else " "
            people[match.turn].answer(r"Your (turn|lead)|You draw [\d/]+, fits", keys)
        wait_for(lambda: len(read_record(path).entries) > len(record.entries))
    return record


def plays_of(record):
    told = [event for _, _, events in steps(record.header, record.entries) for event in events]
    return [event.tile for event in told if isinstance(event, Played)]


def plays_heard(text):
    found = re.findall(
        r"(?:plays?|leads?) (\d)/(\d)(?: left| right|\.)", re.sub(r"turn: play", "", text)
    )
    return [tuple(sorted(map(int, pair))) for pair in found]


def test_a_whole_match_survives_two_kills_and_leaks_no_tile(tmp_path, home):
    log, path = tmp_path / "frames", tmp_path / "match.jsonl"
    (receipts := tmp_path / "receipts").touch()
    hosting = {"command": LOGGED, "env": {"FRAMES": str(log), "RECEIPTS": str(receipts)}}
    flags = (*QUIET, "--pace", 0)
    with ExitStack() as running:

        def terminal(*arguments, **options):
            return running.enter_context(Terminal(*arguments, *flags, **options))

        def join():
            elsewhere = {"PIPSPEAK_HOME": str(tmp_path / "guest")}
            return terminal("join", link, "--name", "Gus", env=elsewhere)

        table = ("--players", 4, "--bots", "easy", "--limit", 30, "--seed", SEED, "--record", path)
        host = terminal("host", "--port", 0, "--name", "Hal", *table, **hosting)
        link = host.hear(LINK)
        guest = join()
        host.hear("Gus joins")
        tab = Tab(running.enter_context(chromium()), link, kept={"settings": {"pace": 0}})
        tab.join("Bea")
        watcher = terminal("join", link, "--watch")
        host.hear("is watching")
        host.send("\r")
        host.hear("Round 1")
        people = [host, guest, Page(tab)]

        before = play(path, people, lambda r: len(r.entries) > 4 and r.match.turn == 2)
        wait_for(lambda: plays_heard(guest.read()) == plays_of(before))
        # A move that the guest has not yet confirmed would rightly be told again.
        wait_for(lambda: f"Gus {len(before.entries)}\n" in receipts.read_text("utf-8"))
        guest.kill()
        before = play(path, people, lambda r: r.match.turn in (1, None))
        people[1] = join()
        people[1].hear(r"While you were away:\s+Bea (plays|draws)")

        before = play(
            path, people, lambda r: len(r.entries) > len(before.entries) + 2 and r.match.turn == 0
        )
        assert before.match.round == 1
        host.kill()
        people[1].hear("Connection lost")
        tab.hear("Connection lost")
        people[0] = terminal("host", "--resume", **hosting)
        assert people[0].hear(LINK) == link
        people[1].hear("Connected again")
        watcher.hear("Connected again")
        tab.hear("Connected again")

        record = play(path, people, lambda r: r.match.winners)
        for person in (*people[:2], watcher):
            person.hear("wins? the match|shared win")
        tab.hear("wins? the match|shared win")
        assert plays_heard(people[2].read()) == plays_of(record)

    assert record.entries[: len(before.entries)] == before.entries
    assert record.match.round > 1
    assert plays_heard(guest.raw + people[1].raw) == plays_of(record)
    assert not tab.faults

    connections, seats = frames_by_connection(log), []
    tokens = [re.findall(r'"token": "(\w+)"', json.dumps(frames)) for frames in connections]
    for frames, own in zip(connections, tokens, strict=True):
        first = frames[0]
        people_there = first["company"]["people"] if "you" in first else []
        seats.append(next((p["seat"] for p in people_there if p["id"] == first["you"]), 2))
        assert list(leaks(record, seats[-1], frames)) == []
        sent = json.dumps(frames)
        assert str(SEED) not in sent
        assert not any(token in sent for each in tokens for token in each if token not in own)
        # The check can fail: to the bot's seat, these same frames would give tiles away.
        assert seats[-1] is None or list(leaks(record, 3, frames))
    assert sorted(seats, key=str) == [0, 0, 1, 1, 1, 2, 2, None, None]
