"""What the script says by itself once it is connected, with the words that the HTML has."""

from functools import cache

from pipspeak.narration.words import Words
from pipspeak.page.html import own_words
from pipspeak.protocol.fields import Json

_SAID = (
    *("page-too-quick", "page-meanwhile", "page-more-missed", "page-no-voice-now"),
    *("daily-copied", "daily-not-copied", "site-opening", "site-no-connection"),
    *("value-on", "value-off"),
)


@cache
def script_words(words: Words) -> Json:
    return own_words(words) | {name: words.text(name) for name in _SAID}
