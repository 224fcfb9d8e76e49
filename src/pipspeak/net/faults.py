"""The log of this program's own faults. Nothing may print one into a game, to be read aloud."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from aiohttp.http import HttpProcessingError

LOG = logging.getLogger("pipspeak.net")
LOG.addHandler(logging.NullHandler())
_LARGEST_FILE = 1 << 20


def log_fault(error: BaseException | None) -> None:
    LOG.error("Pipspeak met a fault.", exc_info=error)


def log_loop_fault(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Leaves out asyncio's own message, which may quote a hand or a chat line."""
    if is_fault(error := context.get("exception")):
        log_fault(error)


def is_fault(error: BaseException | None) -> bool:
    """A stranger's malformed request or broken connection is not one."""
    return error is not None and not isinstance(error, HttpProcessingError | ConnectionError)


class LogFile(RotatingFileHandler):
    """Made only when there is something to write. A failure to write it is silent."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _LARGEST_FILE, 1, "utf-8", delay=True, errors="replace")

    def handleError(self, record: logging.LogRecord) -> None:
        pass


@contextmanager
def logging_to(handler: logging.Handler) -> Iterator[None]:
    """The libraries' warnings go there too, since they would otherwise be printed."""
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.addFilter(lambda record: not record.exc_info or is_fault(record.exc_info[1]))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        with suppress(OSError):
            handler.close()
