"""A backend on a thread of its own, so that a call that hangs can be walked away from."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pipspeak.output.backends import SpeechBackend

OPEN_SECONDS = 6.0
CALL_SECONDS = 3.0
_SLICES = 10

T = TypeVar("T")


class StuckError(TimeoutError):
    """A call has not returned in time. `freed` is set if it ever does."""

    def __init__(self, freed: threading.Event) -> None:
        super().__init__()
        self.freed = freed


class BackendThread:
    """Every call runs on the thread that built the backend, as COM demands."""

    def __init__(self, build: "Callable[[], SpeechBackend]") -> None:
        """Raises what `build` raises, or StuckError."""
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._serve, name="speech backend", daemon=True).start()
        try:
            self.call(lambda: self._build(build), seconds=OPEN_SECONDS)
        except Exception:
            self.close()
            raise

    def call(self, action: Callable[[], T], *, seconds: float | None = None) -> T:
        """Raises what `action` raises, or StuckError."""
        outcome: SimpleQueue[tuple[Any, Exception | None]] = SimpleQueue()

        def job() -> None:
            try:
                outcome.put((action(), None))
            except Exception as error:
                outcome.put((None, error))

        self._jobs.put(job)
        # In slices, so that the time spent suspended by Ctrl+Z is not taken for a hang.
        for _ in range(_SLICES):
            try:
                result: T
                result, error = outcome.get(timeout=(seconds or CALL_SECONDS) / _SLICES)
            except Empty:
                continue
            if error is not None:
                raise error
            return result
        freed = threading.Event()
        self._jobs.put(freed.set)
        raise StuckError(freed)

    def close(self, *, silence: bool = False) -> None:
        """Returns at once, and the thread ends when any call that is stuck has returned."""
        if silence:
            self._jobs.put(lambda: self._attempt("silence"))
        self._jobs.put(lambda: self._attempt("close"))
        self._jobs.put(None)

    def _attempt(self, method: str) -> None:
        # There is no backend if it failed to build.
        with suppress(Exception):
            getattr(self.backend, method)()

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()

    def _build(self, build: "Callable[[], SpeechBackend]") -> None:
        self.backend = build()
