"""Keeps a picture under the last message, redrawn as the transcript grows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipspeak.output.bridge import Output
from pipspeak.terminal.styles import styled_terminal


class LivePicture:
    """Only with no screen reader, which would read each redraw aloud."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._draw: Callable[[], list[str]] | None = None
        self._height = 0

    @property
    def is_live(self) -> bool:
        return self._draw is not None and not self._output.screen_is_read

    def show(self, draw: Callable[[], list[str]] | None) -> None:
        """None takes the picture away."""
        with self.lifted():
            self._draw = draw

    def choose(self, draw: Callable[[], list[str]] | None) -> None:
        """For the next time that the transcript is written, or the picture refreshed."""
        self._draw = draw

    def refresh(self) -> None:
        if self.is_live != bool(self._height):
            self.show(self._draw)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Takes the picture off the screen while the transcript is written."""
        if self._height:
            self._output.write_raw(_erase(self._height))
            self._height = 0
        yield
        if self._draw and self.is_live and (lines := self._draw()):
            from shutil import get_terminal_size

            lines = lines[: get_terminal_size().lines - 2]
            self._output.print_only("\n".join(lines))
            self._height = len(lines)


def _erase(height: int) -> str:
    """Leaves the cursor on the last message's line. Where it cannot, the picture just stays."""
    terminal = styled_terminal()
    if terminal is None:
        return ""
    return f"\r{terminal.move_up * (height - 1)}{terminal.clear_eos}{terminal.move_up}"
