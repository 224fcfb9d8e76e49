"""A line of text with a caret, and the characters and words that it is made of."""

import re
import unicodedata
from collections.abc import Callable
from itertools import accumulate

from pipspeak.plain import JOINERS

# Unicode gives these to the letter before, but each is typed alone, and so is mended alone.
_LOOSE_JOINER = "(\u200c|\u200d(?=[\u200c\u200d]*$))"
_WITHIN_WORDS = JOINERS + "'\u2019"

Split = Callable[[str], list[str]]


def characters(text: str) -> list[str]:
    """A letter with its marks is one, and so is an emoji of several parts."""
    # Here, since it is slow to load and the first words must not wait for it.
    from wcwidth import iter_graphemes

    return [
        part for whole in iter_graphemes(text) for part in re.split(_LOOSE_JOINER, whole) if part
    ]


def words_in(text: str) -> list[str]:
    """Each with the spaces after it. A run of signs is a word too, so a link has several."""
    words: list[str] = []
    last = " "
    for character in characters(text):
        parted = last == " " or _is_in_a_word(last) != _is_in_a_word(character)
        if not words or (parted and character != " "):
            words.append("")
        words[-1] += character
        last = character
    return words


def _is_in_a_word(character: str) -> bool:
    return character[0].isalnum() or character[0] in _WITHIN_WORDS


def undivided(text: str) -> list[str]:
    return [text] if text else []


def runs_right_to_left(text: str) -> bool:
    """Its first letter decides."""
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


class TypedLine:
    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.before = self.after = ""
        """The text on each side of the caret."""

    @property
    def text(self) -> str:
        return self.before + self.after

    @text.setter
    def text(self, text: str) -> None:
        self.before, self.after = text, ""

    def insert(self, text: str) -> str:
        """Gives as much of it as there was room for, in whole characters."""
        room = self.longest - len(self.text)
        if len(text) > room:
            ends = accumulate(map(len, characters(text)))
            text = text[: max((end for end in ends if end <= room), default=0)]
        self.before += text
        return text

    def beside(self, split: Split, *, back: bool) -> str:
        """The piece next to the caret, or nothing at an end of the line."""
        return "".join(split(self.before)[-1:] if back else split(self.after)[:1])

    def delete(self, split: Split, *, back: bool) -> str:
        piece = self.beside(split, back=back)
        if back:
            self.before = self.before.removesuffix(piece)
        else:
            self.after = self.after.removeprefix(piece)
        return piece

    def move(self, split: Split, *, back: bool) -> str:
        """Gives what the caret passed."""
        piece = self.delete(split, back=back)
        if back:
            self.after = piece + self.after
        else:
            self.before += piece
        return piece

    def word_at_caret(self) -> str:
        """The word that holds the character before the caret."""
        end = 0
        for word in words_in(self.text):
            if (end := end + len(word)) >= len(self.before):
                return word
        return ""
