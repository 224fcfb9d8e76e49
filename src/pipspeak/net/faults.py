"""The log of faults and refusals. Nothing may print one into a game, to be read aloud."""

import asyncio
import logging
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from aiohttp.http import HttpProcessingError

from pipspeak.table.limits import Allowance, Rate

LOG = logging.getLogger("pipspeak.net")
LOG.addHandler(logging.NullHandler())
_REFUSALS = LOG.getChild("refusals")
_EACH_REASON = Rate(20, 0.2)
_LARGEST_FILE = 1 << 20


def log_fault(error: BaseException | None) -> None:
    LOG.error("Pipspeak met a fault.", exc_info=error)


def log_refusal(reason: str, address: str = "") -> None:
    """Only the reason's name, since its facts may be what a player sent."""
    _REFUSALS.info("Refused %s: %s", address or "a player", reason, extra={"reason": reason})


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


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have left its own wording of the fault here.
        record.exc_text = None
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        """Where it happened and its type, but not its message, which may quote a code or a hand."""
        told, error = list[str](), ei[1]
        while error is not None and len(told) < 5:
            where = "".join(traceback.format_tb(error.__traceback__))
            told.append(f"Traceback (most recent call last):\n{where}{type(error).__name__}")
            error = error.__cause__ or error.__context__
        return "\n".join(reversed(told))


class _FloodGuard:
    """Keeps one caller from filling the disk. The next line says how many were left out."""

    def __init__(self) -> None:
        self._allowances = defaultdict[str, Allowance](lambda: Allowance(_EACH_REASON))
        self._left_out = Counter[str]()

    def filter(self, record: logging.LogRecord) -> bool:
        if (reason := getattr(record, "reason", None)) is None:
            return True
        if not self._allowances[reason].take(time.monotonic()):
            self._left_out[reason] += 1
            return False
        if count := self._left_out.pop(reason, 0):
            record.msg += f", and {count} more like it"
        return True


@contextmanager
def logging_to(handler: logging.Handler, *, refusals: bool = False) -> Iterator[None]:
    """The libraries' warnings go there too, since they would otherwise be printed."""
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_FloodGuard())
    _REFUSALS.setLevel(logging.INFO if refusals else logging.NOTSET)
    handler.addFilter(lambda record: not record.exc_info or is_fault(record.exc_info[1]))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        _REFUSALS.setLevel(logging.NOTSET)
        with suppress(OSError):
            handler.close()
