"""The keyboard, on any platform: each key is posted as its character or its name.

The names are up, down, left, right, tab, shift+tab, home, end, pageup, pagedown, enter, space,
backspace, delete, escape, f1 to f12, "ctrl+" with left, right, backspace, delete, a, d, e or u,
and unknown for everything else. Pasted text is posted whole, as one Paste. Piped keys are never
taken for one.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Self

from pipspeak.terminal.keyboard_decoder import END
from pipspeak.terminal.keyboard_paste import Paste

if sys.platform == "win32":
    from pipspeak.terminal.keyboard_windows import is_piped, listen
else:
    from pipspeak.terminal.keyboard_posix import is_piped, listen

__all__ = ["END", "Keyboard", "Paste"]


class Keyboard:
    """Enter it on the main thread. Leaving it puts the terminal back, and drops unread input.

    `post` is called from another thread. It gets END when the input ends,
    the terminal hangs up, or the player presses Ctrl+C.
    """

    def __init__(self, post: Callable[[str | Paste], None]) -> None:
        self.piped = is_piped()
        self._post = post
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._undo.enter_context(listen(self._post))
        return self

    def __exit__(self, *_error: object) -> None:
        self._undo.close()
