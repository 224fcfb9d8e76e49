"""The page's HTML, with every word taken from the catalogue."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from aiohttp import web

from pipspeak.bots import LEVELS
from pipspeak.controls.commands import COMMANDS, DIGITS
from pipspeak.controls.keymap import Keymap
from pipspeak.engine import PipspeakError, Rules
from pipspeak.engine.rules import OPTIONS, PLAYERS, PRESETS
from pipspeak.narration.message import Cue
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words, languages, words_for
from pipspeak.net.wire.orders import PROTOCOL
from pipspeak.plain import LONGEST_NAME
from pipspeak.protocol.orders import LONGEST_CHAT

WEB = Path(__file__).parent / "static"
# What players ask most stands in the open. Every other command is under "More".
_ASKING = ("ends", "hand", "turn", "counts", "scores", "line", "again", "skip")
_ELSEWHERE = ("play", "draw", "left", "right", "number", "leave")
_SLOT = re.compile(r"\{\{ ([\w-]+) \}\}")
_CLOCKS = (0, 30, 60, 120)


def choose_language(request: web.BaseRequest, usual: str) -> str:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    return next(
        (tag for tag in (request.query.get("lang"), *accepted) if tag in languages()), usual
    )


@cache
def render_page(lang: str, door: str, problem: str = "") -> str:
    """`door` is "table" to join one, "code" to type a code, or "front" to open a table too."""
    words = words_for(lang)
    more = [c.name for c in COMMANDS if c.name not in (*_ASKING, *_ELSEWHERE)]
    slots = {
        "lang": lang,
        "dir": words.locale.text_direction,
        "door": door,
        "protocol": str(PROTOCOL),
        "cues": " ".join(Cue),
        "longest-name": str(LONGEST_NAME),
        "longest-chat": str(LONGEST_CHAT),
        "usual-limit": str(Rules().limit),
        "most-limit": str(OPTIONS["limit"].allowed[-1]),
        "problem": escape(explain(words, PipspeakError(problem)).text) if problem else "",
        "languages": "".join(_language_link(other) for other in languages() if other != lang),
        "asking": "".join(_button(words, name, f"button-{name}") for name in _ASKING),
        "more": "".join(_button(words, name, f"job-{name}") for name in more),
        "digits": "".join(f'<button type="button" data-key="{d}">{d}</button>' for d in DIGITS),
        "player-options": _options(((n, n) for n in PLAYERS.allowed), 4),
        "preset-options": _options((p, words.text(f"value-rules-{p}")) for p in PRESETS),
        "bot-options": _options(((b, words.text(f"value-bots-{b}")) for b in LEVELS), "normal"),
        "clock-options": _options((s, words.text("page-clock-value", seconds=s)) for s in _CLOCKS),
    }

    def fill(slot: re.Match[str]) -> str:
        return slots[slot[1]] if slot[1] in slots else escape(words.text(slot[1]))

    return _SLOT.sub(fill, (WEB / "page.html").read_text("utf-8"))


def _language_link(lang: str) -> str:
    name = escape(words_for(lang).text("language-name"))
    return f'<a href="?lang={lang}" lang="{lang}" hreflang="{lang}">{name}</a>'


def _button(words: Words, command: str, label: str) -> str:
    if words.has(own := f"button-{command}"):
        label = own
    text, key = words.text(label), Keymap().key_for(words, command)
    return (
        f'<button type="button" data-command="{command}">{escape(text[:1].upper() + text[1:])}'
        f' <kbd aria-hidden="true">{escape(key)}</kbd></button>'
    )


def _options(pairs: Iterable[tuple[object, object]], chosen: object = None) -> str:
    return "".join(
        f'<option value="{value}"{" selected" * (value == chosen)}>{escape(str(label))}</option>'
        for value, label in pairs
    )
