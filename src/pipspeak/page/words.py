"""The catalogue as a page hears it, for a server that words the same things for many pages."""

from functools import cache, lru_cache
from typing import Any

from pipspeak.narration.words import Words


@lru_cache(maxsize=16384, typed=True)
def _remembered(words: "_PageWords", message: str, /, **facts: Any) -> str:
    own = next(filter(words.has, (f"{message}-{form}" for form in words.forms)), message)
    return Words.phrase(words, own, **facts)


class _PageWords(Words):
    def __init__(self, lang: str, *forms: str) -> None:
        """The first of these forms that a message has stands in for it."""
        super().__init__(lang)
        self.forms = forms

    def phrase(self, message: str, /, **facts: Any) -> str:
        return _remembered(self, message, **facts)


@cache
def page_words(lang: str) -> Words:
    """A "-page" form names buttons where the message names keys."""
    return _PageWords(lang, "page")


@cache
def site_words(lang: str) -> Words:
    """A "-site" form is for a page that runs the game itself, and so has no server to speak of."""
    return _PageWords(lang, "site", "page")
