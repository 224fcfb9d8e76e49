"""What each key does to a typed line, and what the player hears of it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pipspeak.controls.layouts import LAM_ALEF
from pipspeak.controls.typed_line import (
    Split,
    TypedLine,
    characters,
    runs_right_to_left,
    undivided,
    words_in,
)
from pipspeak.narration.characters import SHORTEST_LINE, name_alone, name_character
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words
from pipspeak.plain import printable


class _Edit(NamedTuple):
    reach: Split
    back: bool
    deletes: bool = False


_EDITS = {
    "left": _Edit(characters, back=True),
    "right": _Edit(characters, back=False),
    "ctrl+left": _Edit(words_in, back=True),
    "ctrl+right": _Edit(words_in, back=False),
    "home": _Edit(undivided, back=True),
    "end": _Edit(undivided, back=False),
    "backspace": _Edit(characters, back=True, deletes=True),
    "delete": _Edit(characters, back=False, deletes=True),
    "ctrl+backspace": _Edit(words_in, back=True, deletes=True),
    "ctrl+delete": _Edit(words_in, back=False, deletes=True),
    "ctrl+u": _Edit(undivided, back=True, deletes=True),
}
# As in a shell. The Terminal of macOS keeps Home and End for scrolling.
_EDITS |= {"ctrl+a": _EDITS["home"], "ctrl+e": _EDITS["end"], "ctrl+d": _EDITS["delete"]}
_ARROWS = ("left", "right", "ctrl+left", "ctrl+right")


class LineEditor:
    def __init__(self, words: Callable[[], Words], longest: int) -> None:
        self.line = TypedLine(longest)
        self._words = words

    def press(self, key: str) -> list[Message]:
        """Nothing, if the key neither types nor edits."""
        if key in _EDITS:
            return [self._edit(key)]
        if key == "space":
            return self._type(" ")
        return self._type(key) if len(key) == 1 or key == LAM_ALEF else []

    def paste(self, text: str) -> list[Message]:
        words, line = self._words(), self.line
        pasted = re.sub(" +", " ", printable(text.strip("\r\n")))
        pasted = pasted if line.before else pasted.lstrip()
        if not pasted.strip():
            return [self.so_far()]
        taken = line.insert(pasted).strip()
        told = [words.say("entry-pasted", text=self._readable(taken))] if taken else []
        return told if taken == pasted.strip() else [*told, words.say("entry-full", Cue.REFUSED)]

    def so_far(self) -> Message:
        words, text = self._words(), self.line.text
        text = self._readable(text) if text else words.phrase("entry-empty")
        return words.say("entry-so-far", text=text)

    def _type(self, typed: str) -> list[Message]:
        words, line = self._words(), self.line
        if not (typed := printable(typed)):
            return []
        if not line.insert(typed):
            return [words.say("entry-full", Cue.REFUSED)]
        if typed.isalnum():
            heard = self._readable(line.word_at_caret())
        else:
            heard = name_character(words, typed)
        if len(heard) < SHORTEST_LINE:
            return [words.say("entry-typed", text=heard)]
        return [words.message(heard)]

    def _edit(self, key: str) -> Message:
        words, line = self._words(), self.line
        reach, back, deletes = _EDITS[key]
        mirrored = key in _ARROWS and self._is_mirrored()
        back ^= mirrored
        piece = (line.delete if deletes else line.move)(reach, back=back)
        if piece and deletes:
            return words.say("entry-deleted", character=self._readable(piece))
        if not line.text:
            return words.say("typing-empty")
        edge = "typing-start" if back else "typing-end"
        if reach is undivided:
            word = line.beside(words_in, back=not back)
            return words.say(f"{edge}-at", word=self._readable(word))
        if not piece:
            return words.say(f"{edge}-mirrored" if mirrored else edge)
        if reach is characters:
            return words.message(name_alone(words, piece))
        word = self._readable(piece)
        return (
            words.message(word)
            if len(word) >= SHORTEST_LINE
            else words.say("typing-word", word=word)
        )

    def _is_mirrored(self) -> bool:
        """As in a Windows field that reads from the right, which a Persian program's does.

        A link, a number or an English word still runs from the left there.
        """
        language = self._words().phrase("language-name")
        return runs_right_to_left(language) and runs_right_to_left(self.line.text)

    def _readable(self, text: str) -> str:
        """A voice skips signs and spaces, and may misread a lone letter, so those are named."""
        text = text.strip() or text
        parts = characters(text)
        if len(parts) > 1 and any(map(str.isalnum, text)):
            return text
        return self._words().listing(name_character(self._words(), part) for part in parts)


class SecretEditor(LineEditor):
    """It tells places and counts, never what was typed, and takes the whole line as one word.

    Its answers have no text: anything printed makes NVDA spell the keys since Enter or Tab.
    """

    def paste(self, text: str) -> list[Message]:
        return self._type(text.strip("\r\n"))

    def so_far(self) -> Message:
        """The one answer that is printed."""
        return self._words().say("club-secret-so-far", count=len(self.line.text))

    def _type(self, typed: str) -> list[Message]:
        return [self._words().message("", Cue.DRAW if self.line.insert(typed) else Cue.REFUSED)]

    def _edit(self, key: str) -> Message:
        words, line = self._words(), self.line
        reach, back, deletes = _EDITS[key]
        reach = characters if reach is characters else undivided
        piece = (line.delete if deletes else line.move)(reach, back=back)
        if piece and deletes:
            told = words.say("typing-secret-deleted", Cue.PASS, count=len(line.text))
        elif piece and reach is characters:
            place = len(characters(line.before)) + back
            told = words.say("typing-secret-place", Cue.PLAY, place=place)
        else:
            edge = "typing-empty" if not line.text else "typing-start" if back else "typing-end"
            told = words.say(edge, Cue.PLAY if piece else Cue.REFUSED)
        return told._replace(text="")
