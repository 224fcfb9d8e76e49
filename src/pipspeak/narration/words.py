"""One language's catalogue: message ids and facts in, phrases out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipspeak.narration.message import Cue, Message

if TYPE_CHECKING:
    from babel import Locale

    from pipspeak.narration.fluent import Bundle

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"
# Stands between a tile's halves until the phrase is whole: text gets a slash, speech a space.
# A user's text cannot hold it, being a control character.
_BETWEEN_HALVES = "\x1f"
# Marks a name that ends in a digit, so that "Sam 2" and "4/5" get a word between them.
_AFTER_NAME = "\x1e"
_NAMES = ("name", "names")
_NAME_THEN_NUMBER = re.compile(rf"{_AFTER_NAME} (?=\d)")
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
# Most messages are one line whose only placeables are facts and spaces. They need no Fluent.
_BLANK = r'\{ *(?:\$([A-Za-z]\w*)|"( *)") *\}'
_PLAIN_ENTRY = re.compile(rf"[\w-]+ *= *((?:[^{{}}\n]|{_BLANK})+?) *\n*")


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._sources = {
            entry[1]: entry[0]
            for path in sorted((LOCALES / lang).glob("*.ftl"))
            for entry in _ENTRY.finditer(path.read_text("utf-8-sig", "replace"))
        }

    @property
    def locale(self) -> "Locale":
        """For dates. English stands in for a language that Babel lacks."""
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.lang.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            return Locale(ENGLISH)

    @cached_property
    def bundle(self) -> "Bundle":
        """Slow the first time. Ask for it when nobody is waiting."""
        from pipspeak.narration.fluent import Bundle

        return Bundle([self.lang, ENGLISH], self._sources)

    def has(self, message: str) -> bool:
        return message in self._sources

    def phrase(self, message: str, /, **facts: object) -> str:
        """A phrase to build into a message. English stands in for a missing translation."""
        named = filter(facts.__contains__, _NAMES)
        numbered = {e: f"{facts[e]}{_AFTER_NAME}" for e in named if _ends_in_a_digit(facts[e])}
        if (phrase := self._fill(message, facts | numbered)) is None:
            if self.lang == ENGLISH:
                raise KeyError(message)
            return words_for(ENGLISH).phrase(message, **facts)
        if numbered:
            phrase = _NAME_THEN_NUMBER.sub(f" {self.phrase('after-numbered-name')} ", phrase)
        return phrase.replace(_AFTER_NAME, "")

    def _fill(self, message: str, facts: Mapping[str, object]) -> str | None:
        if (source := self._sources.get(message)) is None:
            return None
        if template := _template(source):
            try:
                return template.format_map(facts)
            except KeyError:  # `suppress` would slow every message.
                pass
        return self.bundle.format(message, facts)

    def text(self, message: str, /, **facts: object) -> str:
        return self.message(self.phrase(message, **facts)).text

    def say(self, message: str, cue: Cue | None = None, /, **facts: object) -> Message:
        return self.message(self.phrase(message, **facts), cue)

    def message(self, phrase: str, cue: Cue | None = None, pan: int = 0) -> Message:
        text, speech = phrase.replace(_BETWEEN_HALVES, "/"), phrase.replace(_BETWEEN_HALVES, " ")
        return Message(text, speech, cue, pan, self.lang)

    def listing(self, items: Iterable[object], last: str | None = None) -> str:
        """Joins with commas. `last` is "and" or "or", to stand before the last item."""
        *first, final = [str(item) for item in items] or [""]
        comma = self.phrase("list-comma")
        if first and last:
            return self.phrase(f"list-{last}", first=comma.join(first), last=final)
        return comma.join([*first, final])

    def tiles(self, tiles: Iterable[Sequence[int]]) -> str:
        return self.listing(map(halves, tiles))


@cache
def _template(source: str) -> str | None:
    if (entry := _PLAIN_ENTRY.fullmatch(source)) is None or entry[1].isspace():
        return None
    return re.sub(_BLANK, lambda blank: f"{{{blank[1]}!s}}" if blank[1] else blank[2], entry[1])


def _ends_in_a_digit(fact: object) -> bool:
    return isinstance(fact, str) and fact[-1:].isdecimal()


def halves(numbers: Sequence[int]) -> str:
    """A tile, or the two ends."""
    return f"{numbers[0]}{_BETWEEN_HALVES}{numbers[1]}"


@cache
def words_for(lang: str) -> Words:
    return Words(lang)


@cache
def languages() -> tuple[str, ...]:
    """English, then every other folder of catalogues."""
    found = {path.parent.name for path in LOCALES.glob("*/game.ftl")}
    return (ENGLISH, *sorted(found - {ENGLISH}))


def language_after(lang: str) -> str:
    """Where the language key leads. From any other language, one press leads back to English."""
    spoken = languages()
    return spoken[1 % len(spoken)] if lang == ENGLISH else ENGLISH
