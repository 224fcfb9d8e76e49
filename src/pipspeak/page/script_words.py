"""What the script says by itself once it is connected, with the words that the HTML has."""

from functools import cache

from pipspeak.page.html import own_words
from pipspeak.page.words import page_words
from pipspeak.protocol.fields import Json

_SAID = (
    *("page-too-quick", "page-meanwhile", "page-more-missed", "page-no-voice-now"),
    *("daily-copied", "daily-not-copied"),
    *("value-on", "value-off"),
)


@cache
def script_words(lang: str) -> Json:
    return own_words(lang) | {name: page_words(lang).text(name) for name in _SAID}
