"""The terminal's side of the output: text that only grows, and never raises."""

import os
import re
import threading
from contextlib import suppress
from typing import TextIO

from pipspeak.output import caret

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def plain(text: str) -> str:
    """One line with nothing that a terminal, a synthesiser or a protocol would obey."""
    return _CONTROLS.sub(" ", text)


class Transcript:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._lock = threading.Lock()
        self._line_is_open = False

    def is_terminal(self) -> bool:
        try:
            return self._stream is not None and self._stream.isatty()
        except (OSError, ValueError):
            return False

    def add(self, *lines: str) -> None:
        # The newline comes first: after an arrow key, Orca reads the line that holds the cursor.
        self.write("".join("\n" + line for line in lines))

    def end_line(self) -> None:
        if self._line_is_open:
            self.write("\n")

    def step_caret(self) -> None:
        self.end_line()
        with self._lock:
            if self._stream is not None:
                caret.step(self._stream)

    def write(self, text: str) -> None:
        with self._lock:
            stream = self._stream
            if stream is None or not text:
                return
            encoding = getattr(stream, "encoding", None) or "utf-8"
            try:
                stream.write(text.encode(encoding, "replace").decode(encoding))
                stream.flush()
            except (OSError, ValueError):
                self._stream = None
                _discard_buffered(stream)
            self._line_is_open = not text.endswith("\n")


def _discard_buffered(stream: TextIO) -> None:
    """Python flushes stdout at exit, and would report the broken stream then."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
