"""An event loop beside the input loop."""

import asyncio
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Self, TypeVar

from pipspeak.net.faults import log_loop_fault

Result = TypeVar("Result")


class LoopThread:
    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(log_loop_fault)
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(_cancel_the_rest(), self.loop).result(1)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join(1)
        if not self.loop.is_running():
            self.loop.close()

    def run(self, work: Coroutine[Any, Any, Result]) -> Result:
        future = asyncio.run_coroutine_threadsafe(work, self.loop)
        while not future.done():
            # In short waits, or Windows would not let Ctrl+C in.
            with suppress(TimeoutError):
                future.exception(0.2)
        return future.result()


async def _cancel_the_rest() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
