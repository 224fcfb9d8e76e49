"""A console opened for the game alone closes with it, and would take the last words along."""

import io
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, suppress
from queue import SimpleQueue
from typing import TextIO

from pipspeak.output import last_words

_INTERRUPTED = 130
_CLOSING_KEYS = ("enter", "escape")
# Keys meant for the game may still be on their way.
_DEAF_SECONDS = 1.0
_MOST_LINES = 3


def run_in_own_window(main: Callable[[Sequence[str]], int], arguments: Sequence[str]) -> int:
    """Runs `main`. After an error, or the doctor's findings, it stays until the player leaves."""
    written = _Copy(sys.stderr)
    try:
        with redirect_stderr(written):
            status = main(arguments)
        reasons = written.getvalue().splitlines()[-_MOST_LINES:]
    except Exception as error:
        traceback.print_exc()
        status, reasons = 1, traceback.format_exception_only(error)
    if status not in (0, _INTERRUPTED) or "doctor" in map(str.lower, arguments[:1]):
        with suppress(KeyboardInterrupt, EOFError):
            try:
                _stay(arguments, reasons)
            except Exception:  # A damaged copy of the game may have no words and no speech.
                input(f"{' '.join(reasons).strip()} Enter closes this window.")
    else:
        with suppress(KeyboardInterrupt):
            last_words.wait()
    return status


class _Copy(io.StringIO):
    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(text)
        self._stream.flush()
        return super().write(text)


def _stay(arguments: Sequence[str], reasons: list[str]) -> None:
    from pipspeak.cli.launch import Launch
    from pipspeak.cli.parsing import peek_language
    from pipspeak.narration.spelling import spell_marks
    from pipspeak.output.bridge import Output
    from pipspeak.output.modes import Mode
    from pipspeak.terminal.keyboard import END, Keyboard, Paste

    launch = Launch(peek_language(arguments))
    # A screen reader does not read what a window held before it had the focus.
    words = launch.words
    told = [spell_marks(words.message(reason.strip()), words.phrase) for reason in reasons]
    told.append(words.say("window-stays"))
    keys: SimpleQueue[str | Paste] = SimpleQueue()
    mode, rate = Mode(launch.preferences["output"]), launch.preferences["rate"]
    output = Output(
        mode, sound=False, volume=0, rate=rate, notify=lambda _: None, wake=lambda: None
    )
    with Keyboard(keys.put):
        listens_at = time.monotonic() + _DEAF_SECONDS
        output.deliver(told, interrupt=True)
        while (key := keys.get()) != END:
            if time.monotonic() < listens_at or isinstance(key, Paste):
                continue
            if key in _CLOSING_KEYS:
                break
            output.key_pressed(key)
            output.deliver(told, interrupt=True)
    output.close()
