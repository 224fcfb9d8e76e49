"""Slow work beside the key loop."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn


def run_beside(
    work: Callable[[], Any],
    done: Callable[[Any], None],
    call_soon: Callable[[Callable[[], None]], None],
) -> None:
    """On a daemon thread, so that leaving the game never waits for it. A fault reaches the loop."""

    def run() -> None:
        try:
            call_soon(partial(done, work()))
        except Exception as error:
            call_soon(partial(_raise, error))

    threading.Thread(target=run, daemon=True).start()


def _raise(error: Exception) -> NoReturn:
    raise error
