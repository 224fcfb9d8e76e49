"""A player at the real menu, with a real home folder and real connections, but no terminal."""

import os
import re
import time
from unittest import mock

from pipspeak.cli.launch import Launch
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.table.screen import TableScreen
from tests.support.net_server import LINK
from tests.support.pty_game import PATIENCE


class AtHome:
    """`heard` holds every line. Each key comes long after the last, unless `after` says not."""

    def __init__(self, home, **flags):
        with mock.patch.dict(os.environ, PIPSPEAK_HOME=str(home)):
            self.launch = Launch()
        self.launch.take_flags({"output": "text", "sound": False, "pace": 0} | flags)
        with mock.patch("pipspeak.terminal.keyboard.is_piped", return_value=False):
            self.terminal = self.launch.terminal
        self.home, self.session, self.heard, self._read_to = home, self.terminal.session, [], 0
        self._now = 100.0
        self.terminal.clock = lambda: self._now
        self.session.push(MainMenu(self.session, first_time=False, has_saved_game=False))
        self._pump()

    @property
    def table(self):
        return next((s for s in self.session.screens if isinstance(s, TableScreen)), None)

    def quit(self):
        self.session.end()
        self.terminal.settle()
        self.wait_for(lambda: not self.session.jobs.storing)
        self.launch.close()
        self.terminal.console.output.close()

    def _pump(self, seconds=0.0):
        self.terminal.console.next_key(time.monotonic() + seconds, hold=True)
        self.terminal.advance_table(self._now)
        self.session.tick(self._now, self._now)
        self.terminal.settle()
        self.heard += [message.text for message in self.session.teller.take().messages]

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, self.heard[-12:]
            self._pump(0.005)
        return result

    def until(self, pattern):
        """Waits for a line, from after the last one that was waited for."""

        def found():
            while self._read_to < len(self.heard):
                self._read_to += 1
                if re.search(pattern, line := self.heard[self._read_to - 1]):
                    return line
            return None

        return self.wait_for(found)

    def is_answered(self):
        jobs = self.session.jobs
        return not (jobs.awaited() or jobs.storing or (self.table and self.table.seat.awaiting))

    def press(self, *keys, after=2, waits=True):
        """What the last key gave, with any answer from the table."""
        for key in keys:
            before, self._now = len(self.heard), self._now + after
            self.session.press(key, self._now)
            self._pump()
            self.wait_for(lambda: not waits or self.is_answered())
        return self.heard[before:]

    def wait(self, seconds):
        before, self._now = len(self.heard), self._now + seconds
        self._pump()
        return self.heard[before:]

    def enter(self, text):
        self.session.paste(text, self._now)
        self._pump()
        return self.press("enter")

    def find(self, label):
        """Goes down the open menu by ear, to the row that starts so."""
        for key in ("home", *["down"] * 40):
            if any(line.startswith(label) for line in self.press(key)):
                return
        raise AssertionError(f"No row is {label}: {self.heard[-20:]}")

    def choose(self, *labels):
        for label in labels:
            self.find(label)
            lines = self.press("enter")
        return lines

    def ask(self, *labels):
        """From the table menu."""
        self.press(".")
        return self.choose(*labels)

    def set(self, **rows):
        """Types a number into each of a form's rows, and accepts the form."""
        if players := rows.pop("Players", None):
            self.choose("Players")
            self.press(*str(players), "enter")
        if rows:
            self.choose("More rules")
            for label, value in rows.items():
                self.choose(label.replace("_", " "))
                self.press(*str(value), "enter")
            self.press("escape")
        return self.press("home", "enter")

    def host(self, **rows):
        self.choose("Play with friends", "Open a table")
        self.set(**rows)
        self.choose("Only this computer")
        return re.search(LINK, self.until("Table open"))[0]

    def join(self, link, row="Join by link"):
        self.choose("Play with friends", row)
        return self.enter(link)

    def move(self):
        nothing = "Nothing fits." in self.press("f")
        return self.press("space") if nothing else self.press("r", "enter")


def play_out(*players):
    """To the end of the match that has been started."""

    def step():
        for player in players:
            player._pump(0.002)
            view, me = player.table.view, player.table.seat.me
            if view and view.moves:
                player.move()
            elif view and view.turn is None and not view.winners and not me.ready:
                player.press("enter")
        return all(player.table.view and player.table.view.winners for player in players)

    players[0].wait_for(step)
