"""A checkout's whole program in a pseudo-terminal, played from its record and not its words."""

import tempfile
import time
from pathlib import Path

import pexpect

from pipspeak.engine import Play
from pipspeak.records.reader import read_record
from tests.support.pty_game import PtyGame

# The same key again any sooner counts as held down.
_REPEAT_SECONDS = 0.2
_SETTLE_SECONDS = 0.02


class Game(PtyGame):
    def __init__(self, checkout, *flags, env=None):
        self._home = tempfile.TemporaryDirectory()
        self._pressed = {}
        places = {
            "PYTHONPATH": str(checkout / "src"),
            "PIPSPEAK_HOME": self._home.name,
            # The real mixer, with no device to play on.
            "SDL_AUDIODRIVER": "dummy",
        }
        super().__init__("play", *flags, env=places | (env or {}))

    def __exit__(self, *error):
        super().__exit__(*error)
        self._home.cleanup()

    def record(self):
        (path,) = Path(self._home.name).rglob("*.jsonl")
        return read_record(path)

    def drain(self, quiet_for=_SETTLE_SECONDS):
        """Reads until the program falls quiet, and gives the number of characters."""
        count = 0
        try:
            while True:
                count += len(self.child.read_nonblocking(65536, timeout=quiet_for))
        except pexpect.TIMEOUT:
            return count

    def strike(self, key):
        """Presses one key as a person would, and gives the time."""
        time.sleep(max(0, self._pressed.get(key, 0) + _REPEAT_SECONDS - time.perf_counter()))
        self.drain()
        self._pressed[key] = started = time.perf_counter()
        self.child.send(key)
        return started

    def answer_time(self, key):
        """Milliseconds from the key to the first byte of its answer."""
        started = self.strike(key)
        self.child.read_nonblocking(1, timeout=30)
        return (time.perf_counter() - started) * 1000

    def play_on(self, match):
        """Presses whatever this position waits for."""
        if match.turn is None:
            keys = "\r"
        elif match.turn != 0:
            keys = "x" if 0 in match.out else ""
        elif any(isinstance(move, Play) for move in match.moves):
            keys = "r\r" if match.view(0).drawn else "fr\r"
        else:
            keys = " "
        for key in keys:
            self.strike(key)
        self.drain()
