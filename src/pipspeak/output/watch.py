"""Looks out for a screen reader that starts, or comes back, while the game goes on without it."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from pipspeak.output import detect
from pipspeak.output.backend_thread import BackendThread, StuckError
from pipspeak.output.modes import Mode

if TYPE_CHECKING:
    from pipspeak.output.backends import SpeechBackend

SECONDS_IN_SILENCE = 0.5
SECONDS_WHILE_HEARD = 2.0

Stuck = Mapping["type[SpeechBackend]", threading.Event]
"""Backends with a call that has not returned, each with the event that its return sets."""


class WatchListener(Protocol):
    """Called on the watch's thread."""

    def watch_found(self, watch: "Watch", backend: BackendThread, mode: Mode) -> bool:
        """Returns True to keep the backend, which is otherwise closed."""

    def watch_saw(self, watch: "Watch", *, screen_reader: bool) -> None: ...


class Watch:
    def __init__(
        self, listener: WatchListener, *, readers: bool, silent: bool, stuck: Stuck
    ) -> None:
        """It tries the `readers`, and a voice only if that was `stuck` while it loaded."""
        self._listener = listener
        self._readers = readers
        self._silent = silent
        self._stuck = dict(stuck)
        self._stopped = threading.Event()
        threading.Thread(target=self._run, name="watch", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        from pipspeak.output.backends import READERS, VOICES

        while not self._stopped.wait(SECONDS_IN_SILENCE if self._silent else SECONDS_WHILE_HEARD):
            for reader in READERS if self._readers else ():
                if detect.reader_may_run(reader.name) and self._offer(reader, Mode.READER):
                    return
            for voice in VOICES:
                if voice in self._stuck and self._offer(voice, Mode.VOICE):
                    return
            if not self._silent:
                self._listener.watch_saw(self, screen_reader=detect.screen_reader_runs())

    def _offer(self, backend: "type[SpeechBackend]", mode: Mode) -> bool:
        # A frozen NVDA still says that it runs, and would take the stuck words after newer ones.
        if backend in self._stuck and not self._stuck[backend].is_set():
            return False
        self._stuck.pop(backend, None)
        with suppress(Exception):
            try:
                thread = BackendThread(backend)
            except StuckError as error:
                self._stuck[backend] = error.freed
                return False
            if self._listener.watch_found(self, thread, mode):
                return True
            thread.close()
        return False
