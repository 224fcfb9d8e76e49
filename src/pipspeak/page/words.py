"""The catalogue as a page hears it, for a server that words the same things for many pages."""

from functools import cache, lru_cache
from typing import Any

from pipspeak.narration.words import Words


@lru_cache(maxsize=16384, typed=True)
def _remembered(words: Words, message: str, /, **facts: Any) -> str:
    own = f"{message}-page"
    return Words.phrase(words, own if words.has(own) else message, **facts)


class _PageWords(Words):
    """A message's "-page" form stands in for it, and names buttons where it names keys."""

    def phrase(self, message: str, /, **facts: Any) -> str:
        return _remembered(self, message, **facts)


@cache
def page_words(lang: str) -> Words:
    return _PageWords(lang)
