"""The page's HTML, with every word taken from the catalogue."""

import re
from functools import cache
from html import escape
from pathlib import Path

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words
from pipspeak.page.words import page_words
from pipspeak.protocol.fields import Json, dump
from pipspeak.protocol.orders import LONGEST_CHAT

WEB = Path(__file__).parent / "static"
_SLOT = re.compile(r"\{\{ ([\w-]+) \}\}")
_OWN_WORD = re.compile(r'data-word="([\w-]+)"')
# What the script must say when it cannot ask the server.
_SAID_ALONE = (
    *("page-title", "page-unreachable", "online-lost", "page-offline"),
    *("page-chat-kept", "online-copied", "page-not-copied", "page-resting"),
)


@cache
def _template() -> str:
    return (WEB / "page.html").read_text("utf-8")


@cache
def own_words(lang: str) -> Json:
    """The words that belong to no screen."""
    words = page_words(lang)
    named = (*_SAID_ALONE, *_OWN_WORD.findall(_template()))
    language = {"lang": lang, "dir": words.locale.text_direction, "quoting": _quoting(words)}
    return language | {name: words.text(name) for name in named}


def _quoting(words: Words) -> list[str]:
    """The words that stand just before a line of chat, which has a direction of its own."""
    lines = (
        words.text(each, name="<name>", text="<text>")
        for each in ("online-chat", "online-chat-you")
    )
    return [line.partition("<text>")[0].rpartition("<name>")[2] for line in lines]


@cache
def render_page(lang: str, problem: str = "", *, at_table: bool = False) -> str:
    words = page_words(lang)
    slots = {
        "lang": lang,
        "dir": words.locale.text_direction,
        "door": "table" if at_table else "front",
        "words": dump(own_words(lang)),
        "cues": " ".join(Cue),
        "longest-chat": str(LONGEST_CHAT),
        "problem": explain(words, PipspeakError(problem)).text if problem else "",
    }
    return _SLOT.sub(
        lambda slot: escape(slots[slot[1]] if slot[1] in slots else words.text(slot[1])),
        _template(),
    )


@cache
def manifest(lang: str) -> str:
    """Lets a phone add the page to its home screen."""
    words = page_words(lang)
    icons = [
        {
            "src": f"/static/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    return dump(
        {
            "name": words.text("page-title"),
            "description": words.text("page-about"),
            "lang": lang,
            "dir": words.locale.text_direction,
            "start_url": "/",
            "display": "standalone",
            "background_color": "#17493a",
            "theme_color": "#17493a",
            "icons": icons,
        }
    )
