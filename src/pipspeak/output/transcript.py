"""The terminal's side of the output: text that only grows, and never raises."""

import errno
import os
import re
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from pipspeak.narration.message import Message
from pipspeak.output import detect

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ORCA_SECONDS = 1.0
_HALVES = re.compile(r"(?<![\w/.:])(\d+)/(\d+)(?![\w/])")


def plain(text: str) -> str:
    """One line with nothing that a terminal, a synthesiser or a protocol would obey."""
    return _CONTROLS.sub(" ", text)


def _without_slashes(message: Message) -> str:
    """In any language, eSpeak reads the mark in "3/5" as the English word "slash"."""

    def as_spoken(halves: re.Match[str]) -> str:
        spoken = f"{halves[1]} {halves[2]}"
        return spoken if spoken in message.speech else halves[0]

    return _HALVES.sub(as_spoken, message.text)


def _is_in_a_new_window_under_orca() -> bool:
    has_own_window = sys.platform == "linux" and os.getsid(0) == os.getpid()
    return has_own_window and detect.terminal_reader() == "Orca"


class Transcript:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._lock = threading.Lock()
        self._line_is_open = False
        self._is_blank = True
        self._orca_ready_at: float | None = None
        self.failure: OSError | None = None
        """Why a file took no more. A closed pipe or terminal has merely had enough."""
        self.is_read: bool | None = None
        """Whether a screen reader is known to run. None until someone has looked."""

    def is_terminal(self) -> bool:
        try:
            return self._stream is not None and self._stream.isatty()
        except (OSError, ValueError):
            return False

    def tell(self, messages: Sequence[Message], *, aloud: bool) -> None:
        """`aloud` is for a screen reader that may read the terminal."""
        aloud = aloud and self.is_terminal()
        lines = [plain(self.to_be_read(m) if aloud else m.text) for m in messages if m.text]
        if aloud and lines:
            self._let_orca_keep_up()
        # Of a window that was behind, Orca reads only the cursor's line.
        if aloud and self._is_blank and len({message.lang for message in messages}) > 1:
            lines = [" ".join(lines)]
        self.add(*lines)

    def note_key(self) -> None:
        self._orca_ready_at = None

    def _let_orca_keep_up(self) -> None:
        """Orca reads a new window's last line by itself, and would then read it again as new.

        Until a key is pressed, it also drops any text that more has followed before it looks.
        """
        if self._is_blank and self.is_read is not False and _is_in_a_new_window_under_orca():
            self._orca_ready_at = time.monotonic() + _ORCA_SECONDS
        if self._orca_ready_at is not None:
            time.sleep(max(0, self._orca_ready_at - time.monotonic()))
            self._orca_ready_at = time.monotonic() + _ORCA_SECONDS

    def show(self, picture: str, *, aloud: bool) -> None:
        """Lines that have no spoken form, such as the board."""
        is_read = aloud and self.is_terminal() and self._is_known_to_be_read()
        self.add(_HALVES.sub(r"\1 \2", picture) if is_read else picture)

    def to_be_read(self, message: Message) -> str:
        """The message's text, with no slash in a tile if a screen reader would say it."""
        if "/" not in message.text or not self.is_terminal():
            return message.text
        # Over SSH a screen reader cannot be seen, and in Persian the English word is worse.
        is_read = message.lang != "en" or self._is_known_to_be_read()
        return _without_slashes(message) if is_read else message.text

    def _is_known_to_be_read(self) -> bool:
        if self.is_read is None:
            self.is_read = detect.screen_reader_runs()
        return self.is_read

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
