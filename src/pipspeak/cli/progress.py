"""Tells on standard error how many games a command has still to read."""

import time

from pipspeak.cli.launch import Launch

_SECONDS_BEFORE, _SECONDS_BETWEEN = 2, 5


class Progress:
    def __init__(self, launch: Launch) -> None:
        self._launch, self._tells_at = launch, time.monotonic() + _SECONDS_BEFORE

    def __call__(self, left: int) -> None:
        if time.monotonic() > self._tells_at:
            self._tells_at = time.monotonic() + _SECONDS_BETWEEN
            self._launch.warn(self._launch.words.say("games-reading", count=left))
