"""Keeps a user's text plain text, wherever it came from and wherever it goes."""

import unicodedata

LONGEST_NAME = 40
# Persian spelling needs the two joiners; every other format character can only mislead.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = {"Cc", "Cf", "Cs"}


def plain_text(text: str, longest: int) -> str:
    """One line with no control characters, cut to `longest` characters."""
    kept = (
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE
    )
    return " ".join("".join(kept).split())[:longest].strip(" " + _JOINERS)


def plain_name(name: str) -> str:
    return plain_text(name, LONGEST_NAME)
