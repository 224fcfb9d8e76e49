"""Reads a secret: unseen from a terminal, or one line from a pipe."""

import getpass
import sys

from pipspeak.engine import PipspeakError
from pipspeak.narration.words import Words

_MOST_READ = 4096


class SecretReader:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._typed = sys.stdin is not None and sys.stdin.isatty()

    def secret(self, prompt: str) -> str:
        try:
            given = self._type(prompt) if self._typed else self._line()
        except UnicodeError:
            raise PipspeakError("password-not-unicode") from None
        except EOFError:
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
        line = sys.stdin.buffer.readline(_MOST_READ) if sys.stdin else b""
        if b"\0" in line:
            raise UnicodeError
        return line.decode("utf-8-sig").rstrip("\r\n")
