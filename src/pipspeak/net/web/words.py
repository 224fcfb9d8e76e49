"""The catalogue, for a server that words the same things for many pages."""

from functools import cache, lru_cache
from typing import Any

from pipspeak.narration.words import Words

_remembered = lru_cache(maxsize=16384, typed=True)(Words.phrase)


class _RememberingWords(Words):
    def phrase(self, message: str, /, **facts: Any) -> str:
        return _remembered(self, message, **facts)


@cache
def page_words(lang: str) -> Words:
    return _RememberingWords(lang)
