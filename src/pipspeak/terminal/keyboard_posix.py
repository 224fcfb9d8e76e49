"""Keys from a terminal or a pipe on Linux and macOS, and the signals that end or pause a game."""

import os
import select
import signal
import sys
import termios
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from pipspeak.terminal.keyboard_decoder import END, KeyDecoder, load_sequence_names
from pipspeak.terminal.keyboard_paste import DRAIN_SECONDS, Paste, PasteDetector

assert sys.platform != "win32"

ESCAPE_SECONDS = 0.05
# Late enough to follow the first message, and sooner than anyone can answer it.
_PRELOAD_SECONDS = 0.1
_STDIN, _STDOUT = 0, 1
_MARK_PASTES, _STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def is_piped() -> bool:
    return not os.isatty(_STDIN)


@contextmanager
def listen(post: Callable[[str | Paste], None]) -> Iterator[None]:
    with ExitStack() as undo:
        terminal = None if is_piped() else _KeyMode()

        def handle(number: signal.Signals, action: Callable[[], None]) -> None:
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: action()))

        def end() -> None:
            if terminal is not None:
                terminal.wanted = False

        stop_reading = undo.enter_context(_reading(post, typed=terminal is not None))
        for number in _ENDINGS:
            handle(number, end)
        if terminal is not None:
            handle(signal.SIGTSTP, terminal.suspend)
            handle(signal.SIGCONT, terminal.enter)
            undo.callback(terminal.release)
            undo.callback(stop_reading)
            terminal.enter()
            preload = threading.Timer(_PRELOAD_SECONDS, load_sequence_names)
            preload.daemon = True
            preload.start()
            undo.callback(preload.cancel)
        yield


def _is_in_background() -> bool:
    try:
        return os.tcgetpgrp(_STDIN) != os.getpgrp()
    except OSError:
        return False


class _KeyMode:
    """The terminal's settings. blessed's cbreak() needs stdout to be a terminal, and ends at fg."""

    def __init__(self) -> None:
        self.wanted = True
        self._original = termios.tcgetattr(_STDIN)
        self._marks_pastes = os.isatty(_STDOUT) and os.environ.get("TERM") != "dumb"

    def enter(self) -> None:
        input_flags, output_flags, control_flags, local_flags, *speeds, characters = self._original
        # Ctrl+S would freeze the output, and Ctrl+V swallow a key, with nothing to hear.
        input_flags &= ~termios.IXON
        input_flags &= ~termios.ICRNL  # It would make two line ends of a pasted CR LF.
        local_flags &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        characters = list(characters)
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        settings = [input_flags, output_flags, control_flags, local_flags, *speeds, characters]
        if self.wanted:
            with suppress(termios.error):
                termios.tcsetattr(_STDIN, termios.TCSANOW, settings)
                self._ask(_MARK_PASTES)

    def suspend(self) -> None:
        self._restore()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self.enter()

    def release(self) -> None:
        self.wanted = False
        self._restore()

    def _restore(self) -> None:
        if _is_in_background():
            return  # The shell has the terminal, with settings of its own.
        self._ask(_STOP_MARKING_PASTES)
        with suppress(termios.error):
            termios.tcflush(_STDIN, termios.TCIFLUSH)  # The shell would run it.
            termios.tcsetattr(_STDIN, termios.TCSANOW, self._original)

    def _ask(self, request: bytes) -> None:
        """It changes no text and moves no cursor, so a screen reader has nothing to read."""
        if self._marks_pastes:
            with suppress(OSError):
                os.write(_STDOUT, request)


@contextmanager
def _reading(post: Callable[[str | Paste], None], *, typed: bool) -> Iterator[Callable[[], None]]:
    """Reads keys on a thread, and yields a function that stops it early."""
    # A handler does not run if its signal comes just as the main thread starts to wait.
    # Python always writes the signal's number to this pipe, so the reader posts the end.
    signals, alarm = os.pipe()
    os.set_blocking(alarm, False)
    reader = threading.Thread(
        target=_KeyReader(post, typed).run, args=(signals,), name="keys", daemon=True
    )
    with ExitStack() as stop:
        reader.start()
        stop.callback(reader.join, DRAIN_SECONDS + 1)
        stop.callback(os.close, alarm)
        stop.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(alarm, warn_on_full_buffer=False))
        yield stop.close


class _KeyReader:
    def __init__(self, post: Callable[[str | Paste], None], typed: bool) -> None:
        encoding = sys.getfilesystemencoding() if typed else "utf-8"
        self._decoder = KeyDecoder("utf-8" if encoding == "ascii" else encoding, typed=typed)
        self._pastes = PasteDetector()
        self._post = post
        self._typed = typed
        self._sources = [_STDIN]

    def run(self, signals: int) -> None:
        """Posts keys until the other end of `signals` is closed."""
        if sys.__stdin__ is None:  # Closed at launch, so descriptor 0 may now be any file of ours.
            self._end()
        while True:
            ready = self._wait(signals)
            if signals not in ready:
                self._read(waited_in_vain=not ready)
            elif not (number := os.read(signals, 1)):
                break
            elif number[0] in _ENDINGS:
                self._post(END)
        os.close(signals)
        last_moment = time.monotonic() + DRAIN_SECONDS
        # From the background, a read would stop the game again.
        while self._typed and not _is_in_background() and time.monotonic() < last_moment:
            ready = self._wait(at_most=ESCAPE_SECONDS if self._pastes.is_mid_paste else 0)
            if not ready and not self._pastes.is_mid_paste:
                break
            self._read(waited_in_vain=not ready)

    def _wait(self, *others: int, at_most: float | None = None) -> list[int]:
        if at_most is None and self._pastes.due is not None:
            at_most = max(0, self._pastes.due - time.monotonic())
        elif at_most is None and self._decoder.is_mid_key:
            at_most = ESCAPE_SECONDS
        return select.select([*others, *self._sources], [], [], at_most)[0]

    def _read(self, *, waited_in_vain: bool) -> None:
        try:
            data = b"" if waited_in_vain else os.read(_STDIN, 4096)
        except BlockingIOError:
            return
        except OSError:  # A hang-up.
            data = b""
        ended = not data and not waited_in_vain
        final = ended or (waited_in_vain and self._pastes.due is None)
        keys: Sequence[str | Paste]
        if self._typed:
            keys = self._pastes.feed(self._decoder.strokes(data, final=final), time.monotonic())
        else:
            keys = self._decoder.feed(data, final=final)
        for key in keys:
            self._post(key)
        if ended:
            self._end()

    def _end(self) -> None:
        self._sources.clear()
        for key in (*self._pastes.flush(), END):
            self._post(key)
