"""Slow work beside the input loop."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Background(Generic[Result]):
    """Runs on a daemon thread, so that leaving the game never waits for it."""

    def __init__(self, work: Callable[[], Result], wake: Callable[[], None]) -> None:
        self.done = False
        self._results: list[Result] = []
        self._error: Exception | None = None
        threading.Thread(target=self._run, args=(work, wake), daemon=True).start()

    def _run(self, work: Callable[[], Result], wake: Callable[[], None]) -> None:
        try:
            self._results.append(work())
        except Exception as error:
            self._error = error
        self.done = True
        wake()

    def result(self) -> Result:
        if self._error:
            raise self._error
        return self._results[0]
