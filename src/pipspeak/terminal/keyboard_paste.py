"""Tells pasted text from typed keys, by the terminal's markers or else by how the keys arrive."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from pipspeak.controls.layouts import LAM_ALEF
from pipspeak.terminal.keyboard_decoder import PASTE_END, PASTE_START, UNKNOWN, Stroke

LONGEST_PASTE = 10_000
# SSH or a busy machine can deliver three typed keys together.
_FEWEST_PASTED = 4
# Two or three keys that came together wait this long, in case they are a paste's first piece.
_HEAD_SECONDS = 0.01
# A key that follows a piece of a paste this closely is part of it.
_TAIL_SECONDS = 0.15
# A paste that is known or likely to go on may stall for this long, on a slow connection.
_STALL_SECONDS = 1.0
_FULL_PACKET = 500
# How long a game that is ending keeps reading a paste, whose rest the shell would run.
DRAIN_SECONDS = 2.0
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")


class Paste(NamedTuple):
    text: str
    """Its lines end in "\\n". That and the tab are its only control characters."""


class _Kind(Enum):
    BURST = auto()
    BRACKETED = auto()


class PasteDetector:
    """Call `feed` with the keys of each read, and with none when the time `due` has come."""

    def __init__(self) -> None:
        self.due: float | None = None
        self._kind: _Kind | None = None
        self._held: list[Stroke] = []

    @property
    def is_mid_paste(self) -> bool:
        return self._kind is not None

    def feed(self, strokes: Iterable[Stroke], now: float) -> list[str | Paste]:
        found: list[str | Paste] = []
        piece: list[Stroke] = []
        for stroke in strokes:
            if stroke.key == PASTE_START and self._kind is not _Kind.BRACKETED:
                self._take(piece, now)
                found += self.flush()
                self._kind, self.due, piece = _Kind.BRACKETED, now + _STALL_SECONDS, []
            elif stroke.key == PASTE_END:
                # Also the late end of a paste that was given up on.
                if piece or self._held:
                    self._kind = _Kind.BRACKETED
                self._take(piece, now)
                found += self.flush()
                piece = []
            else:
                piece.append(stroke)
        self._take(piece, now)
        if self.due is not None and now >= self.due:
            found += self.flush()
        return found

    def flush(self) -> list[str | Paste]:
        """All that is held, without waiting for more."""
        held, kind = self._held, self._kind
        self._held, self._kind, self.due = [], None, None
        if kind is not None:
            return [Paste(_text_of(held))]
        keys = [stroke.key for stroke in held]
        return [LAM_ALEF] if keys == list(LAM_ALEF) else [*keys]

    def _take(self, piece: list[Stroke], now: float) -> None:
        if not piece:
            return
        self._held += piece[: LONGEST_PASTE - len(self._held)]
        if self._kind is None and _looks_pasted(self._held):
            self._kind = _Kind.BURST
        if self._kind is None:
            may_grow = 1 < len(self._held) < _FEWEST_PASTED and all(map(_is_text, self._held))
            self.due = now + _HEAD_SECONDS if may_grow else now
        else:
            # Typed keys must not keep alive a paste whose end marker was lost.
            bulk = _FEWEST_PASTED if self._kind is _Kind.BRACKETED else _FULL_PACKET
            wait = _STALL_SECONDS if len(piece) >= bulk else _TAIL_SECONDS
            self.due = max(self.due or now, now + wait)


def _looks_pasted(strokes: list[Stroke]) -> bool:
    """A held key counts once. An arrow or the like shows a hand on the keyboard."""
    presses = [stroke for stroke, _repeats in groupby(strokes)]
    texts = sum(map(_is_text, presses))
    # Pasted text can hold the control characters that come as Ctrl with a letter.
    named = sum(
        not _is_text(press) and not press.key.startswith((UNKNOWN, "ctrl+")) for press in presses
    )
    return texts >= _FEWEST_PASTED * (1 + named) or len(strokes) >= _FULL_PACKET


def _is_text(stroke: Stroke) -> bool:
    text = stroke.text
    return len(text) == 1 and (
        text in "\t\n\r\v\f\x85" or unicodedata.category(text) not in ("Cc", "Cs")
    )


def _text_of(strokes: list[Stroke]) -> str:
    return _LINE_END.sub("\n", "".join(stroke.text for stroke in strokes if _is_text(stroke)))
