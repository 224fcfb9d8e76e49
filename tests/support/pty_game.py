"""Runs the real program in a real pseudo-terminal."""

import ctypes
import os
import re
import select
import sys
import time
from contextlib import suppress

import pexpect
import pytest

from pipspeak.controls.repeats import BETWEEN_REPEATS
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL, BOUNCE_AFTER_ROUND

PIPSPEAK = (sys.executable, "-m", "pipspeak")
QUIET = ("--output", "text", "--no-sound")
PATIENCE = 60
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|.", re.DOTALL)
_PASTE_MODE = re.compile(r"\x1b\[\?2004[hl]")

needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


class PtyGame:
    """Use it in a `with` block. `raw` holds all that the program has written to the screen."""

    def __init__(self, *arguments, env=None, command=PIPSPEAK, size=(24, 80)):
        # With no desktop, the developer's own Orca is not taken to be reading this terminal.
        no_desktop = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
        environment = {**os.environ, **no_desktop, "TERM": "xterm-256color", **(env or {})}
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env=environment,
            encoding="utf-8",
            codec_errors="replace",
            timeout=PATIENCE,
            dimensions=size,
        )
        self.child.delaybeforesend = None
        self.started = time.perf_counter()
        self.raw = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def lines(self):
        return [line for line in self.raw.splitlines() if line]

    def send(self, keys):
        """Types key by key, each when the last has been read: a burst would be a paste."""
        for key in _KEY.findall(keys):
            self._wait_until_read()
            self.child.send(key)

    def paste(self, text, *, bracketed=True):
        self._wait_until_read()
        self.child.send(f"\x1b[200~{text}\x1b[201~" if bracketed else text)

    def _wait_until_read(self):
        ptsname = ctypes.CDLL(None).ptsname
        ptsname.restype = ctypes.c_char_p
        give_up = time.monotonic() + PATIENCE
        with suppress(OSError):
            terminal = os.open(ptsname(self.child.child_fd) or "", os.O_RDONLY | os.O_NOCTTY)
            try:
                while select.select([terminal], [], [], 0)[0] and self.child.isalive():
                    assert time.monotonic() < give_up, "the program reads no keys"
                    time.sleep(0.0005)
            finally:
                os.close(terminal)

    def expect(self, *patterns):
        """Waits for one of these regular expressions, and gives its place among them."""
        place = self.child.expect(list(patterns))
        self.raw = _PASTE_MODE.sub("", self.raw + self.child.before + self.child.after)
        return place

    def read_on(self, seconds):
        """Takes whatever else is written in this time."""
        self.child.expect(pexpect.TIMEOUT, timeout=seconds)
        if self.child.before:
            self.expect(r"(?s).+")

    def press(self, keys, *patterns):
        self.send(keys)
        return self.expect(*patterns)

    def finish(self, keys=""):
        """Waits for the program to end, and gives its exit status."""
        self.send(keys)
        self.child.expect(pexpect.EOF)
        self.raw = _PASTE_MODE.sub("", self.raw + self.child.before)
        self.child.close()
        return self.child.exitstatus


ENGLISH = {
    "keys": {"fitting": "f", "right": "r", "skip": "x"},
    "over": "plays again",
    "out": "listens on",
    "between": r"Enter deals\.",
    "no_fit": r"nothing fits\.",
    "drawn": r"You draw [^\r\n]*fits \w+\.",
    "turn": r"Your (turn|lead)\.",
}
PERSIAN = {
    "keys": {"fitting": "ب", "right": "ق", "skip": "ط"},
    "over": "بازیِ دوباره",
    "out": "شِنیدنِ ادامه",
    "between": "راندِ بعد با",
    "no_fit": "نوبتِ شما، مهره‌ی جور ندارید",
    "drawn": r"برداشتید[^\r\n]*به [^\r\n]* می‌خورَد\.",
    "turn": r"(نوبتِ شما|شروع با شما)\.",
}


def play_to_the_end(game, language=ENGLISH):
    """Plays as a listener would, from the words alone, with no arrow or function key."""
    keys = language["keys"]
    answers = {
        "out": keys["skip"],
        "between": "\r",
        "no_fit": " ",
        "drawn": keys["right"] + "\r",
        "turn": keys["fitting"] + keys["right"] + "\r",
    }
    prompts, before = ["over", *answers], "between"
    while (prompt := prompts[game.expect(*(language[name] for name in prompts))]) != "over":
        # A press that comes any sooner is taken for a bounce.
        if prompt == "between":
            time.sleep(BOUNCE_AFTER_ROUND)
        elif before == "between":
            time.sleep(BOUNCE_AFTER_DEAL)
        elif answers[before].endswith(answers[prompt]):
            time.sleep(BETWEEN_REPEATS)
        game.send(answers[before := prompt])
