"""Names for the characters of a typed line. Alone, most are skipped or misread by a voice."""

import unicodedata

from pipspeak.narration.words import ENGLISH, Words

SHORTEST_LINE = 3
"""NVDA drops a line of fewer characters."""
_EMOJI_STYLES = dict.fromkeys((0xFE0E, 0xFE0F))


def name_character(words: Words, character: str) -> str:
    """It may be a letter with its marks, or an emoji of several parts."""
    character = unicodedata.normalize("NFC", character).translate(_EMOJI_STYLES) or character
    if len(character) == 1:
        return _name(words, character)
    if unicodedata.category(character[0]) in ("So", "Cn"):
        return words.phrase("typing-symbol", symbol=character)
    return words.listing(_name(words, part) for part in character)


def name_alone(words: Words, character: str) -> str:
    """For a line of its own. A Latin letter gets its spelling word, since many sound alike."""
    name = name_character(words, character)
    if character.isascii() and character.isalpha():
        alphabet = words.phrase("typing-alphabet").split()
        return words.listing([name, alphabet[ord(character.lower()) - ord("a")]])
    if len(name) >= SHORTEST_LINE:
        return name
    return words.phrase("typing-digit" if character.isdecimal() else "typing-letter", text=name)


def _name(words: Words, character: str) -> str:
    official = unicodedata.name(character, "").lower()
    if words.has(message := f"character-{official.replace(' ', '-')}"):
        return words.phrase(message)
    if character.isdecimal():
        # An English voice skips Persian digits.
        return str(unicodedata.decimal(character))
    if character.isalpha():
        return (
            words.phrase("typing-capital", letter=character) if character.isupper() else character
        )
    if official and words.lang == ENGLISH:
        return official
    return words.phrase("typing-symbol", symbol=character)
