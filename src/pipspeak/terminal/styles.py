"""blessed's styles, where the terminal can show them."""

import io
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blessed import Terminal


@cache
def styled_terminal() -> "Terminal | None":
    """It moves the cursor even under NO_COLOR, which forbids only colour."""
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return None
    from blessed import Terminal

    no_color = os.environ.pop("NO_COLOR", None)
    try:
        # Given a stream of its own, blessed sends the real terminal no queries.
        return Terminal(stream=io.StringIO(), force_styling=True)
    finally:
        if no_color is not None:
            os.environ["NO_COLOR"] = no_color


def paint(style: str, text: str) -> str:
    """`style` is a name of blessed's, such as "black_on_bright_white"."""
    terminal = None if os.environ.get("NO_COLOR") else styled_terminal()
    if terminal is None:
        return text
    if terminal.number_of_colors < 16:
        style = style.replace("bright_", "")
    return str(getattr(terminal, style)(text))
