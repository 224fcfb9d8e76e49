"""Splits a phrase that mixes Persian and English, since each voice would spell out the other's."""

import re
from typing import NamedTuple

_IN_ARABIC_SCRIPT = ("fa", "ar", "ur", "ps", "ckb")
_LATIN = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f"
# With its digits and vowel marks, and the forms that text copied from a PDF has.
_PERSIAN = "\u0620-\u0669\u066e-\u06d3\u06d5-\u06ff\ufb50-\ufdff\ufe70-\ufefc"


class Part(NamedTuple):
    text: str
    lang: str


def _foreign_runs(foreign: str, word: str, native: str, marks: str) -> re.Pattern[str]:
    """Foreign words, with all that lies between them unless that is a number of the message's own.

    Such a number ends or follows one of the message's clauses: "Ali 12, Reza 30".
    """
    between = f"[^{foreign}{native}]"
    own_number = rf"(?={between}*[0-9])(?={between}*[{marks}]\s)"
    # Before Python 3.11.5, a possessive repeat of a group keeps the text of its failed last try.
    return re.compile(f"({word}(?:(?!{own_number}){between}++{word})*)")


_PERSIAN_RUNS = _foreign_runs(_PERSIAN, f"[{_PERSIAN}]++", _LATIN, ",.;:!?")
# A key's name, such as F2, keeps its digit.
_LATIN_RUNS = _foreign_runs(_LATIN, f"[{_LATIN}][{_LATIN}0-9]*+", _PERSIAN, "،؛؟.:")


def split_by_language(text: str, lang: str) -> list[Part]:
    """The parts in order. Together they are the whole text, and `lang` is the message's own."""
    runs, other = (_LATIN_RUNS, "en") if lang in _IN_ARABIC_SCRIPT else (_PERSIAN_RUNS, "fa")
    parts: list[Part] = []
    opening = ""
    for place, piece in enumerate(runs.split(text)):
        if place % 2 or any(map(str.isalnum, piece)):
            parts.append(Part(opening + piece, other if place % 2 else lang))
            opening = ""
        # A mark by itself would be spoken by its name, so it stays with its neighbour.
        elif parts:
            parts[-1] = parts[-1]._replace(text=parts[-1].text + piece)
        else:
            opening = piece
    return parts or [Part(text, lang)]
