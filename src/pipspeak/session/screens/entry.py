"""A line of typed text. Here a key is its own letter, whatever the layout."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.controls.keymap import key_name
from pipspeak.narration.message import Cue, Message
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control, Input, Kind, Sheet

_JOINER = "\u200c"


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
        super().__init__(session)
        self.text = ""
        self._longest = longest
        self._accept = accept
        self._label, self._kind, self._question = label, kind, ""

    def open(self) -> None:
        """Whoever opens it has asked the question."""
        self._question = "".join(message.text for message in self.session.teller.said[-1:])

    def sheet(self) -> Sheet:
        def put(text: str) -> None:
            self.text = _as_text(text)[: self._longest]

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
        text = self.text.strip() or self.words.phrase("entry-empty")
        return [self.words.say("entry-so-far", text=text)]

    def type(self, key: str) -> bool:
        """Enter accepts and Escape cancels, whatever the keymap says."""
        session, character = self.session, " " if key == "space" else key
        repeats = session.intent.repeats
        if key == "enter" and repeats.bounces and not self.text:
            session.answer_bounce(self.state()[0])
        elif key == "enter" and not repeats.held:
            self._accept(self.text.strip())
        elif key == "escape":
            session.back_out_of(self)
        elif key == "backspace" and self.text:
            removed, self.text = self.text[-1], self.text[:-1]
            session.say("entry-deleted", character=self._name(removed))
        elif len(character) == 1 and (typed := _as_text(character)):
            self._add(typed)
        elif self.preferences.keymap.command(key) == "language":
            return False
        else:
            session.recount(self.state)
        return True

    def paste(self, text: str) -> None:
        pasted, room = _as_text(" ".join(text.split())), self._longest - len(self.text)
        self.text += pasted[:room]
        if not pasted:
            self.session.recount(self.state)
        elif room:
            self.session.say("entry-pasted", text=pasted[:room])
        if len(pasted) > room:
            self.session.say("entry-full", Cue.REFUSED)

    def handle(self, command: Command) -> bool:
        """Only a page's button comes here, and it does what it says."""
        self.session.back_out_of(self)
        return False

    def _add(self, character: str) -> None:
        if len(self.text) >= self._longest:
            self.session.say("entry-full", Cue.REFUSED)
            return
        self.text += character
        # The word so far; a screen reader would drop a line of one or two characters.
        word = self.text.rpartition(" ")[2] if character.isalnum() else self._name(character)
        if len(word) >= 3:
            self.session.tell(self.words.message(word))
        else:
            self.session.say("entry-typed", text=word)

    def _name(self, character: str) -> str:
        return key_name(self.words, "space" if character in (" ", _JOINER) else character)


def _as_text(typed: str) -> str:
    spaced = (" " if character.isspace() else character for character in typed)
    return "".join(each for each in spaced if each.isprintable() or each == _JOINER)
