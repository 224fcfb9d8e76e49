"""Moves the console's caret, for a screen reader that waits for it to move.

After these keys NVDA holds all speech until the caret moves, or for up to 300 ms. So the caret
rests on an empty line, and steps between its first two columns. No text changes, since NVDA
would then spell every letter typed since the last Enter.
"""

import sys
from contextlib import suppress
from typing import TextIO

CARET_KEYS = frozenset(
    ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete", "backspace")
) | {"unknown"}  # As Ctrl with an arrow arrives.


def step(stream: TextIO) -> None:
    """Only Windows has a screen reader that waits."""
    if sys.platform == "win32":
        from pipspeak.output.windows_console import step_caret

        with suppress(OSError, ValueError):
            step_caret(stream.fileno())
