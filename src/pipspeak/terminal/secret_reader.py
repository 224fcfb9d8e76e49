"""Reads a secret: unseen from a terminal, or one line from a pipe."""

import sys
from queue import SimpleQueue

from pipspeak.controls.line_editing import LineEditor, SecretEditor
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words
from pipspeak.output.transcript import Transcript
from pipspeak.terminal.keyboard import END, Keyboard, Paste

_MOST_READ = 4096
_BELL = "\a"
_CODE_PROMPT = "club-prompt-code"


class SecretReader:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._keys: SimpleQueue[str | Paste] = SimpleQueue()
        self._keyboard = Keyboard(self._keys.put)
        self._typed = sys.stdin is not None and sys.stdin.isatty() and not self._keyboard.piped
        self._screen = Transcript(sys.stderr if sys.stderr and sys.stderr.isatty() else sys.stdout)

    def secret(self, prompt: str) -> str:
        try:
            given = self._type(prompt) if self._typed else self._line()
        except UnicodeError:
            raise PipspeakError("password-not-unicode") from None
        if not given:
            raise PipspeakError("no-password")
        return given

    def new_password(self) -> str:
        password = self.secret("club-prompt-new-password")
        if self._typed and self.secret("club-prompt-again") != password:
            raise PipspeakError("passwords-differ")
        return password

    def _type(self, prompt: str) -> str:
        # A recovery code is copied from paper, so it must be heard to be checked.
        kind = LineEditor if prompt == _CODE_PROMPT else SecretEditor
        editor = kind(lambda: self._words, _MOST_READ)
        with self._keyboard:
            self._screen.write(f"{self._words.text(prompt)} ")
            try:
                given = self._edit(editor)
            finally:
                self._screen.end_line()
        if "\ufffd" in given:
            raise UnicodeError
        return given

    def _edit(self, editor: LineEditor) -> str:
        """Gives nothing if the player backs out."""
        while (key := self._keys.get()) != "enter":
            if key == END:
                raise KeyboardInterrupt
            if key == "escape" or (key == "ctrl+d" and not editor.line.text):
                return ""
            if isinstance(key, Paste):
                # A password manager may send its Enter with the text.
                line, entered, _ = key.text.partition("\n")
                self._tell(editor.paste(line))
                if entered:
                    break
            elif told := editor.press(key):
                self._tell(told)
            elif key == "tab" or not isinstance(editor, SecretEditor):
                self._tell([editor.so_far()])
            else:
                self._screen.write(_BELL)
        return editor.line.text

    def _tell(self, messages: list[Message]) -> None:
        """A command has no voice or sounds, so the bell stands for a secret's refusal."""
        self._screen.tell(messages, aloud=False)
        if any(message.cue is Cue.REFUSED for message in messages):
            self._screen.write(_BELL)

    def _line(self) -> str:
        line = sys.stdin.buffer.readline(_MOST_READ) if sys.stdin else b""
        if b"\0" in line:
            raise UnicodeError
        return line.decode("utf-8-sig").rstrip("\r\n")
