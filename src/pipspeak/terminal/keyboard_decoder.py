"""Turns the bytes of a terminal or a pipe into keys."""

import codecs
import io
import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from blessed import Terminal

END = "end-of-input"
UNKNOWN = "unknown"
PASTE_START = "paste-start"
PASTE_END = "paste-end"

_ESCAPE = "\x1b"
_BYTE_ORDER_MARK = "\ufeff"
_CHARACTER_NAMES = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    " ": "space",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x03": END,
    # A shell's keys for mending a line. Its Ctrl+W deletes a word.
    "\x01": "ctrl+a",
    "\x04": "ctrl+d",
    "\x05": "ctrl+e",
    "\x15": "ctrl+u",
    "\x17": "ctrl+backspace",
    _ESCAPE: "escape",
    "\ufffd": UNKNOWN,
}
_PASTE_MARKERS = {"\x1b[200~": PASTE_START, "\x1b[201~": PASTE_END}
# With Ctrl, or with Alt or the Option key of macOS, which terminals send in many ways.
_WORD_KEYS = {
    _ESCAPE + tail: name
    for name, tails in {
        "ctrl+left": ("[1;5D", "[1;3D", "[1;9D", "[5D", "O5D", "Od", "\x1b[D", "\x1bOD", "b"),
        "ctrl+right": ("[1;5C", "[1;3C", "[1;9C", "[5C", "O5C", "Oc", "\x1b[C", "\x1bOC", "f"),
        "ctrl+backspace": ("\x7f", "\b"),
        "ctrl+delete": ("[3;5~", "[3;3~", "[3;9~", "[3^", "\x1b[3~", "d"),
    }.items()
    for tail in tails
}
_BLESSED_NAMES = {
    "KEY_BTAB": "shift+tab",
    "KEY_PGUP": "pageup",
    "KEY_PGDOWN": "pagedown",
    **{
        f"KEY_{name.upper()}": name
        for name in ("up", "down", "left", "right", "home", "end", "enter", "delete")
    },
    **{f"KEY_F{number}": f"f{number}" for number in range(1, 13)},
}
# TERM is often wrong over SSH, or unset. These three dialects do not clash, so all are accepted.
_DIALECTS = ("xterm", "linux", "rxvt")
_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|\[\d+\$|\[(?!\[\Z)[0-?]{0,32}[ -/]{0,4}[@-~]|O\d?[@-~])")
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[0-?]{0,32}[ -/]{0,4}|O\d?)?\Z")
_loading = threading.Lock()


class Stroke(NamedTuple):
    key: str
    text: str = ""
    """The characters that it came as."""


def name_character(character: str) -> str:
    is_control = unicodedata.category(character) in ("Cc", "Cs")
    return _CHARACTER_NAMES.get(character, UNKNOWN if is_control else character)


def load_sequence_names() -> list["Terminal"]:
    """Slow the first time, as it imports blessed."""
    with _loading:
        return _offline_terminals()


@cache
def _offline_terminals() -> list["Terminal"]:
    from blessed import Terminal

    class KeyNames(Terminal):
        @property
        def does_styling(self) -> bool:
            # Without styling, as under NO_COLOR, blessed forgets the function keys.
            return True

    # Given a stream of its own, blessed sends the real terminal no queries and waits for none.
    return [KeyNames(kind, stream=io.StringIO()) for kind in _DIALECTS]


@lru_cache(maxsize=256)
def _name_sequence(sequence: str) -> str:
    if sequence in _WORD_KEYS:
        return _WORD_KEYS[sequence]
    for terminal in load_sequence_names():
        terminal.ungetch(sequence)
        key = terminal.inkey(timeout=0, esc_delay=0)
        if not terminal.flushinp() and key.name in _BLESSED_NAMES:
            return _BLESSED_NAMES[key.name]
    return UNKNOWN


class KeyDecoder:
    def __init__(self, encoding: str = "utf-8", *, typed: bool) -> None:
        """From a terminal (`typed`), Esc with a letter on its heels is Alt and that letter."""
        self._bytes = codecs.getincrementaldecoder(encoding)("replace")
        self._typed = typed
        self._text = ""
        self._after_return = False

    @property
    def is_mid_key(self) -> bool:
        return bool(self._text or self._bytes.getstate()[0])

    def feed(self, data: bytes, *, final: bool = False) -> list[str]:
        """The keys that are now whole. With `final`, nothing is held back for more bytes."""
        return [stroke.key for stroke in self.strokes(data, final=final)]

    def strokes(self, data: bytes, *, final: bool = False) -> list[Stroke]:
        text = self._text + self._bytes.decode(data, final)
        strokes = []
        place = 0
        while place < len(text) and (final or not _UNFINISHED.match(text, place)):
            character = text[place]
            key, length = self._key_at(text, place)
            if character != _BYTE_ORDER_MARK and not (character == "\n" and self._after_return):
                strokes.append(Stroke(key, text[place : place + length]))
            self._after_return = character == "\r" and not self._typed
            place += length
        self._text = text[place:]
        return strokes

    def _key_at(self, text: str, place: int) -> tuple[str, int]:
        if text[place] == _ESCAPE and place + 1 < len(text):
            if match := _SEQUENCE.match(text, place):
                marker = _PASTE_MARKERS.get(match[0]) if self._typed else None
                return marker or _name_sequence(match[0]), len(match[0])
            if match := _UNFINISHED.match(text, place):
                return UNKNOWN, len(match[0])
            if self._typed and (match := _SEQUENCE.match(text, place + 1)):
                if match[0] in _PASTE_MARKERS:
                    return "escape", 1
                return _WORD_KEYS.get(_ESCAPE + match[0], UNKNOWN), 1 + len(match[0])
            if self._typed and text[place + 1] != _ESCAPE:
                return _name_sequence(text[place : place + 2]), 2
        return name_character(text[place]), 1
