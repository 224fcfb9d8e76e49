"""Runs the real program in a real pseudo-terminal."""

import os
import sys
import time

import pexpect
import pytest

PIPSPEAK = (sys.executable, "-m", "pipspeak")
QUIET = ("--output", "text", "--no-sound")
PATIENCE = 60

needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


class PtyGame:
    """Use it in a `with` block. `raw` holds all that the program has written."""

    def __init__(self, *arguments, env=None, command=PIPSPEAK, size=(24, 80)):
        environment = {**os.environ, "TERM": "xterm-256color", **(env or {})}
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
        self.child.send(keys)

    def expect(self, *patterns):
        """Waits for one of these regular expressions, and gives its place among them."""
        place = self.child.expect(list(patterns))
        self.raw += self.child.before + self.child.after
        return place

    def press(self, keys, *patterns):
        self.send(keys)
        return self.expect(*patterns)

    def finish(self, keys=""):
        """Waits for the program to end, and gives its exit status."""
        self.send(keys)
        self.child.expect(pexpect.EOF)
        self.raw += self.child.before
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
    "over": "بازی دوباره",
    "out": "شنیدن ادامه",
    "between": "راندِ بعد با",
    "no_fit": "نوبتِ شما، مهره‌ای نمی‌خورَد",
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
    prompts = ["over", *answers]
    while (prompt := prompts[game.expect(*(language[name] for name in prompts))]) != "over":
        game.send(answers[prompt])
