"""Beats that a client must answer, so that both ends notice a link that has died in silence."""

import asyncio
from collections.abc import Callable

from pipspeak.net.server.outbox import Outbox


class Heartbeat:
    def __init__(self, outbox: Outbox, seconds: float, on_silence: Callable[[], None]) -> None:
        self._outbox, self._seconds, self._on_silence = outbox, seconds, on_silence
        self._unanswered = 0
        self._wait()

    def note_answer(self) -> None:
        self._unanswered = 0

    def stop(self) -> None:
        self._timer.cancel()

    def _wait(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._seconds, self._beat)

    def _beat(self) -> None:
        # Counted and not timed, so that a pause of the server's own drops nobody.
        if self._unanswered == 2:
            self._on_silence()
            return
        self._unanswered += 1
        self._outbox.put({"type": "beat"})
        self._wait()
