"""Reads a secret: unseen from a terminal, or one line from a pipe."""

import getpass
import locale
import sys

from pipspeak.encoding import sniff_encoding
from pipspeak.engine import PipspeakError
from pipspeak.narration.words import Words

_MOST_READ = 4096


class Asking:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._typed = sys.stdin is not None and sys.stdin.isatty()
        self._encoding: str | None = None

    def secret(self, prompt: str) -> str:
        try:
            given = self._type(prompt) if self._typed else self._line()
        except (EOFError, UnicodeError):
            given = ""
        if not given:
            raise PipspeakError("no-password")
        return given

    def new_password(self) -> str:
        password = self.secret("club-prompt-new-password")
        if self._typed and self.secret("club-prompt-again") != password:
            raise PipspeakError("passwords-differ")
        return password

    def _type(self, prompt: str) -> str:
        return getpass.getpass(f"{self._words.text(prompt)} ")

    def _line(self) -> str:
        """It may come from a file that Notepad or PowerShell saved."""
        data = sys.stdin.buffer.readline(_MOST_READ) if sys.stdin else b""
        if self._encoding is None:
            self._encoding, mark = sniff_encoding(data)
            data = data[mark:]
        if self._encoding.endswith("le") and data.endswith(b"\n"):
            # The rest of the newline's own character.
            data += sys.stdin.buffer.read(len("\n".encode(self._encoding)) - 1)
        try:
            line = data.decode(self._encoding)
        except UnicodeDecodeError:
            line = data.decode(locale.getpreferredencoding(False))
        return line.rstrip("\r\n")
