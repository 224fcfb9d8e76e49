"""Threads for what would hold up the tables: hashing, and the database."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from pipspeak.engine import PipspeakError

Result = TypeVar("Result")


class Lane:
    """The threads are daemons, or a database that hangs would keep the server from stopping."""

    def __init__(self, threads: int, most_waiting: int, *, lowly: bool = False) -> None:
        self._queue: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._most_waiting = most_waiting
        self._threads = threads
        for _ in range(threads):
            threading.Thread(target=self._work, args=(lowly,), daemon=True).start()

    async def run(self, work: Callable[[], Result]) -> Result:
        """Work that is cancelled before its turn is never begun."""
        if self._queue.qsize() >= self._most_waiting:
            raise PipspeakError("club-busy")
        future: Future[Result] = Future()
        self._queue.put((future, work))
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        for _ in range(self._threads):
            self._queue.put(None)

    def _work(self, lowly: bool) -> None:
        # Only Linux gives each thread a priority of its own.
        if sys.platform == "linux" and lowly:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
        while job := self._queue.get():
            future, work = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)
