"""Worker processes for slow bots and hints, so that their thinking holds up no table."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from pipspeak.net.faults import LOG
from pipspeak.table.simulation import count_cores

Result = TypeVar("Result")


class Workers:
    """No process starts until the first work."""

    def __init__(self, most: int | None = None) -> None:
        self._count = most or max(1, count_cores() - 1)
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Any, Any] | None = None

    async def run(self, work: Callable[[], Result]) -> Result:
        """Gives the result of `work`, done in a worker process.

        One dead worker breaks the whole pool, so the work gets a second try in a new one.
        """
        with suppress(BrokenExecutor):
            return await self._run_once(work)
        return await self._run_once(work)

    async def _run_once(self, work: Callable[[], Result]) -> Result:
        pool = self._pool
        try:
            pool = self._started()
            return await asyncio.wrap_future(pool.submit(work))
        except (BrokenExecutor, OSError):
            # Another caller may have replaced it already.
            if self._pool is pool:
                LOG.warning("A worker process has died or cannot start. It will be replaced.")
                self.close()
            raise

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(self._count, context, _settle, self._lifeline[:1])
        return self._pool

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        if self._lifeline is not None:
            self._lifeline[1].close()
        self._pool = self._lifeline = None


def _settle(lifeline: Any) -> None:
    """A worker gives way to the server, and ends at once when the server does, however it does."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=watch, daemon=True).start()
