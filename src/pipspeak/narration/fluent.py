"""Words a catalogue's message with Fluent, which takes a third of a launch to load."""

import re
from collections.abc import Mapping
from functools import lru_cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")


@lru_cache(maxsize=1024)
def _count(number: int) -> object:
    """A voice may read the comma in "1,000" as a pause between two numbers."""
    return fluent_number(number, useGrouping=False)


class Bundle:
    """Parsing a whole catalogue would delay a key, so each message waits for its use."""

    def __init__(self, locales: list[str], sources: Mapping[str, str]) -> None:
        self._bundle = FluentBundle(locales, use_isolating=False)
        self._unparsed = dict(sources)

    def format(self, message: str, facts: Mapping[str, object]) -> str | None:
        """None if the message is not sound Fluent."""
        self._parse(message)
        if not self._bundle.has_message(message):
            return None
        if (pattern := self._bundle.get_message(message).value) is None:
            return None
        arguments = {
            name: _count(fact) if type(fact) is int else str(fact) for name, fact in facts.items()
        }
        return str(self._bundle.format_pattern(pattern, arguments)[0])

    def _parse(self, message: str) -> None:
        if source := self._unparsed.get(message):
            self._bundle.add_resource(FluentResource(source))
            self._unparsed.pop(message, None)
            for referred in _REFERENCE.findall(source):
                self._parse(referred)
