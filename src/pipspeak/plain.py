"""Keeps a user's text plain text, wherever it came from and wherever it goes."""

import unicodedata

LONGEST_NAME = 40
# Persian spelling needs the two joiners, and Mongolian its vowel separator.
JOINERS = "\u200c\u200d\u180e"
_JOINER = "\u200d"
_UNPRINTABLE = {"Cc", "Cf", "Cs"}
# Unicode does not call these spaces, but they show as one or part words as one does.
_BLANKS = dict.fromkeys(map(ord, "\u200b\u115f\u1160\u3164\uffa0\u2800"), " ")
# Arabic and Persian keyboards write the same sounds with different letters.
_SAME_SOUND = str.maketrans(
    "\u064a\u0649\u06d2\u0643\u0629\u06d5\u06c1\u06be\u0671",
    "\u06cc\u06cc\u06cc\u06a9\u0647\u0647\u0647\u0647\u0627",
    "\u0640",
)
_SIGNS = str.maketrans("٫٬،−", ".,,-")
# The marks that a writer may leave out: Latin accents, Hebrew and Arabic vowels, and selectors.
_OPTIONAL_MARKS = (
    range(0x300, 0x370), range(0x591, 0x5C8), range(0x610, 0x6EE), range(0xFE00, 0xFE10),
    range(0xE0100, 0xE01F0),
)  # fmt: skip


def printable(text: str) -> str:
    """With no control characters, and a plain space for each blank of any kind."""
    spaced = (" " if char.isspace() else char for char in text.translate(_BLANKS))
    return "".join(
        char for char in spaced if char in JOINERS or unicodedata.category(char) not in _UNPRINTABLE
    )


def plain_text(text: str, longest: int) -> str:
    """One line with no control characters, cut to `longest` characters."""
    line = " ".join(printable(text).split())[:longest]
    bare = line.strip(" " + JOINERS)
    # At either end, a joiner still shapes the Persian letter beside it.
    first = _JOINER if _is_arabic(bare[:1]) and _JOINER + bare in line else ""
    last = _JOINER if _is_arabic(bare[-1:]) and bare + _JOINER in line else ""
    return first + bare + last


def _is_arabic(char: str) -> bool:
    return "\u0620" <= char <= "\u06d3"


def plain_name(name: str) -> str:
    return plain_text(name, LONGEST_NAME)


def as_typed(written: object) -> str:
    """Lower case with ASCII digits, and none of the marks that Persian editors slip in."""
    text = "".join(char for char in str(written) if unicodedata.category(char) != "Cf")
    digits = (str(unicodedata.decimal(char)) if char.isdecimal() else char for char in text)
    return "".join(digits).translate(_SIGNS).strip().lower()


def name_key(name: str) -> str:
    """The same for names that sound alike, and empty for one that is not spoken at all."""
    folded = unicodedata.normalize("NFKD", plain_name(name)).casefold()
    return "".join(map(_as_spoken, folded.translate(_SAME_SOUND)))


def are_namesakes(one: str, other: str) -> bool:
    """As Sam and Sam 2 are, where the second came under a name that was in use."""
    first, second = (name_key(name).rstrip("0123456789") for name in (one, other))
    return first == second


def _as_spoken(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Nd":
        return str(unicodedata.digit(char))
    is_optional = category[0] == "M" and any(ord(char) in marks for marks in _OPTIONAL_MARKS)
    return "" if is_optional or category[0] in "PZC" else char
