"""Tells on standard error, now and then, how far a long command has come."""

import time

from pipspeak.cli.launch import Launch

_SECONDS_BETWEEN = 5


class Progress:
    def __init__(self, launch: Launch, seconds_before: float = 2) -> None:
        self._launch, self._tells_at = launch, time.monotonic() + seconds_before

    def __call__(self, count: int, message: str = "games-reading", **facts: int) -> None:
        if time.monotonic() > self._tells_at:
            self._tells_at = time.monotonic() + _SECONDS_BETWEEN
            self._launch.warn(self._launch.words.say(message, count=count, **facts))
