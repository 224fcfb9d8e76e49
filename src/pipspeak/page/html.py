"""The page's HTML, with every word taken from the catalogue."""

import re
from collections.abc import Mapping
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
def own_words(words: Words) -> Json:
    """The words that belong to no screen."""
    named = (*_SAID_ALONE, *_OWN_WORD.findall(_template()))
    language = {"lang": words.lang, "dir": words.locale.text_direction, "quoting": _quoting(words)}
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
        "door": "table" if at_table else "front",
        "problem": explain(words, PipspeakError(problem)).text if problem else "",
    }
    head = (
        '<meta name="robots" content="noindex">\n'
        '<script type="module" src="/static/page.js"></script>'
    )
    return fill_page(words, "/static", f"/manifest.json?lang={lang}", slots, {"head": head})


def fill_page(
    words: Words, files: str, manifest: str, texts: Mapping[str, str], markup: Mapping[str, str]
) -> str:
    """`files` and `manifest` are addresses. Only `markup` goes in as it is."""
    slots = {
        "lang": words.lang,
        "dir": words.locale.text_direction,
        "files": files,
        "manifest": manifest,
        "words": dump(own_words(words)),
        "cues": " ".join(Cue),
        "longest-chat": str(LONGEST_CHAT),
        **dict.fromkeys(("head", "wait", "foot"), ""),
        **texts,
    }

    def filled(slot: re.Match[str]) -> str:
        name = slot[1]
        return markup.get(name) or escape(slots[name] if name in slots else words.text(name))

    return _SLOT.sub(filled, _template())


@cache
def manifest(words: Words, files: str = "/static", start: str = "/") -> str:
    """Lets a phone add the page to its home screen. Its addresses may be relative to itself."""
    icons = [
        {
            "src": f"{files}/icon-{size}.png",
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
            "lang": words.lang,
            "dir": words.locale.text_direction,
            "start_url": start,
            "scope": start,
            "display": "standalone",
            "background_color": "#17493a",
            "theme_color": "#17493a",
            "icons": icons,
        }
    )
