"""Beats that a client must answer, so that both ends notice a link that has died in silence."""

import asyncio
import time

from pipspeak.net.server.outbox import Outbox


class Heartbeat:
    def __init__(
        self, outbox: Outbox, seconds: float, *, pings: bool = False, when_quiet: bool = False
    ) -> None:
        """A client that knows no beats gets WebSocket `pings`.

        One that answers all its news needs a beat only `when_quiet`.
        """
        self._outbox, self._seconds = outbox, seconds
        self._pings, self._when_quiet = pings, when_quiet
        self._unanswered, self._answered_at = 0, 0.0
        self._wait(seconds)

    def note_answer(self) -> None:
        self._unanswered, self._answered_at = 0, time.monotonic()

    def stop(self) -> None:
        self._timer.cancel()

    def _wait(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        quiet = time.monotonic() - min(self._answered_at, self._outbox.sent_at)
        if self._when_quiet and quiet < self._seconds:
            self._wait(self._seconds - quiet)
        # Counted and not timed, so that a pause of the server's own drops nobody.
        elif self._unanswered == 2:
            self._outbox.abort()
        else:
            self._unanswered += 1
            if self._pings:
                self._outbox.ping()
            else:
                self._outbox.put({"type": "beat"})
            self._wait(self._seconds)
