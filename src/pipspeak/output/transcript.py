"""The terminal's side of the output: text that only grows, and never raises."""

import errno
import os
import re
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from pipspeak.narration.message import Message

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_HALVES = re.compile(r"(?<![\w/.:])(\d+)/(\d+)(?![\w/])")


def plain(text: str) -> str:
    """One line with nothing that a terminal, a synthesiser or a protocol would obey."""
    return _CONTROLS.sub(" ", text)


def _without_slashes(message: Message) -> str:
    """In any language, eSpeak reads the mark in "3/5" as the English word "slash"."""

    def as_spoken(halves: re.Match[str]) -> str:
        spoken = f"{halves[1]} {halves[2]}"
        return spoken if spoken in message.speech else halves[0]

    return message.text if message.lang == "en" else _HALVES.sub(as_spoken, message.text)


class Transcript:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._lock = threading.Lock()
        self._line_is_open = False
        self._is_blank = True
        self.failure: OSError | None = None
        """Why a file took no more. A closed pipe or terminal has merely had enough."""

    def is_terminal(self) -> bool:
        try:
            return self._stream is not None and self._stream.isatty()
        except (OSError, ValueError):
            return False

    def tell(self, messages: Sequence[Message], *, aloud: bool) -> None:
        """`aloud` is for a screen reader that reads the terminal."""
        lines = [plain(_without_slashes(m) if aloud else m.text) for m in messages if m.text]
        # Of a new window, Orca reads only the cursor's line, which must speak to everyone.
        if aloud and self._is_blank and len({message.lang for message in messages}) > 1:
            lines = [" ".join(lines)]
        self.add(*lines)

    def add(self, *lines: str) -> None:
        # The newline comes first: after an arrow key, Orca reads the line that holds the cursor.
        self.write("".join("\n" + line for line in lines))

    def end_line(self) -> None:
        if self._line_is_open:
            self.write("\n")

    def step_caret(self) -> None:
        self.end_line()
        if sys.platform == "win32":
            from pipspeak.output.windows_console import step_caret

            with self._lock, suppress(OSError, ValueError):
                if self._stream is not None:
                    step_caret(self._stream.fileno())

    def write(self, text: str) -> None:
        with self._lock:
            stream = self._stream
            if stream is None or not text:
                return
            encoding = getattr(stream, "encoding", None) or "utf-8"
            try:
                stream.write(text.encode(encoding, "replace").decode(encoding))
                stream.flush()
            except (OSError, ValueError) as error:
                if isinstance(error, OSError) and error.errno in _FULL:
                    self.failure = error
                self._stream = None
                _discard_buffered(stream)
            self._is_blank = False
            self._line_is_open = not text.endswith("\n")


def _discard_buffered(stream: TextIO) -> None:
    """Python flushes stdout at exit, and would report the broken stream then."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
