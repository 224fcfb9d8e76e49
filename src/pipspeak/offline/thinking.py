"""Slow work, done in a second worker so that keys still answer. It travels there as text."""

import pickle
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from pipspeak.page.server import Stop
from pipspeak.session.tasks import Resume, attempt


class _Work(NamedTuple):
    text: str
    done: list[Resume]
    """Emptied if the result is no longer wanted."""


class Thinker:
    """It sends one piece at a time, so that one which is stopped while it waits costs nothing."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._queue: deque[_Work] = deque()

    def beside(self, work: Callable[[], Any], done: Resume) -> Stop:
        self._queue.append(added := _Work(_packed(work), [done]))
        if len(self._queue) == 1:
            self._send(added.text)
        return added.done.clear

    def take(self, result: str) -> None:
        finished = self._queue.popleft()
        while self._queue and not self._queue[0].done:
            self._queue.popleft()
        if self._queue:
            self._send(self._queue[0].text)
        for done in finished.done:
            done(attempt(lambda: _unpacked(result)))


def think(work: str) -> str:
    """In the second worker."""
    return _packed(attempt(lambda: _unpacked(work)()))


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
