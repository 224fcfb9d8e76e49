"""A line of typed text. Here a key is its own letter, whatever the layout."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.controls.commands import Command
from pipspeak.narration.message import Message
from pipspeak.plain import printable
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control, Input, Kind, Sheet

if TYPE_CHECKING:
    from pipspeak.controls.line_editing import LineEditor


class Entry(Screen):
    closing = "cancelled"
    overlay = True

    def __init__(
        self,
        session: Session,
        longest: int,
        accept: Callable[[str], None],
        *,
        label: str = "",
        kind: Kind = Kind.TEXT,
    ) -> None:
        """`accept` closes the screen, unless it refuses the text.

        `label` is the message that names a page's field. With none, the question does.
        """
        from pipspeak.controls.line_editing import LineEditor

        super().__init__(session)
        self._editor = LineEditor(lambda: self.words, longest)
        self._longest = longest
        self._accept = accept
        self._label, self._kind, self._question = label, kind, ""

    @property
    def editor(self) -> "LineEditor":
        return self._editor

    @property
    def text(self) -> str:
        return self.editor.line.text

    @text.setter
    def text(self, text: str) -> None:
        self.editor.line.text = text

    def open(self) -> None:
        """Whoever opens it has asked the question."""
        self._question = "".join(message.text for message in self.session.teller.said[-1:])

    def sheet(self) -> Sheet:
        def put(text: str) -> None:
            self.text = printable(text)[: self._longest]

        words = self.words
        label = words.phrase(self._label) if self._label else self._question
        field = Input(self._kind, self.text, put, longest=self._longest)
        controls = [
            Control("text", label or words.phrase("page-text"), input=field),
            Control("accept", words.phrase("page-accept"), lambda: self._accept(self.text.strip())),
        ]
        back = partial(self.session.back_out_of, self)
        return Sheet(controls=controls, current="text", submit="accept", back=back)

    def state(self) -> list[Message]:
        return [self.editor.so_far()]

    def type(self, key: str) -> bool:
        """Enter, Escape and the keys that edit do so whatever the keymap says."""
        session, repeats = self.session, self.session.intent.repeats
        if key == "enter" and repeats.bounces and not self.text:
            session.answer_bounce(self.state()[0])
        elif key == "enter" and not repeats.held:
            self._accept(self.text.strip())
        elif key == "escape":
            session.back_out_of(self)
        elif told := self.editor.press(key):
            session.tell(*told)
        elif self.preferences.keymap.command(key) == "language":
            return False
        elif key == "f1":
            session.say("typing-help")
        else:
            session.recount(self.state)
        return True

    def paste(self, text: str) -> None:
        self.session.tell(*self.editor.paste(text))

    def handle(self, command: Command) -> bool:
        """Only a page's button comes here, and it does what it says."""
        self.session.back_out_of(self)
        return False
