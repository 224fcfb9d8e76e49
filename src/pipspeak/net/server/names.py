"""The name that a newcomer goes by, when the one they gave would mislead a listener."""

from functools import cache

from pipspeak.narration.words import languages, words_for
from pipspeak.plain import name_key
from pipspeak.protocol.setup import Hello


def with_usable_name(hello: Hello) -> Hello:
    key = name_key(hello.name)
    if not key or key in _in_any_language("you"):
        return hello._replace(name=words_for(hello.lang).text("default-name"), nameless=True)
    return hello._replace(nameless=key in _in_any_language("default-name"))


@cache
def _in_any_language(message: str) -> frozenset[str]:
    return frozenset(name_key(words_for(lang).text(message)) for lang in languages())
