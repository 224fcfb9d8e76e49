"""Keys from a terminal or a pipe on Linux and macOS, and the signals that end or pause a game."""

import os
import select
import signal
import sys
import termios
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from pipspeak.terminal.keyboard_decoder import END, KeyDecoder, load_sequence_names

assert sys.platform != "win32"

ESCAPE_SECONDS = 0.05
# Late enough to follow the first message, and sooner than anyone can answer it.
_PRELOAD_SECONDS = 0.1
_STDIN = 0
_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def is_piped() -> bool:
    return not os.isatty(_STDIN)


@contextmanager
def listen(post: Callable[[str], None]) -> Iterator[None]:
    with ExitStack() as undo:
        terminal = None if is_piped() else _KeyMode()

        def handle(number: signal.Signals, action: Callable[[], None]) -> None:
            undo.callback(signal.signal, number, signal.signal(number, lambda *_: action()))

        def end() -> None:
            if terminal is not None:
                terminal.wanted = False

        undo.enter_context(_reading(post, typed=terminal is not None))
        for number in _ENDINGS:
            handle(number, end)
        if terminal is not None:
            handle(signal.SIGTSTP, terminal.suspend)
            handle(signal.SIGCONT, terminal.enter)
            undo.callback(terminal.release)
            terminal.enter()
            preload = threading.Timer(_PRELOAD_SECONDS, load_sequence_names)
            preload.daemon = True
            preload.start()
            undo.callback(preload.cancel)
        yield


class _KeyMode:
    """The terminal's settings. blessed's cbreak() needs stdout to be a terminal, and ends at fg."""

    def __init__(self) -> None:
        self.wanted = True
        self._original = termios.tcgetattr(_STDIN)

    def enter(self) -> None:
        input_flags, output_flags, control_flags, local_flags, *speeds, characters = self._original
        # Ctrl+S would freeze the output, and Ctrl+V swallow a key, with nothing to hear.
        input_flags &= ~termios.IXON
        local_flags &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        characters = list(characters)
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        settings = [input_flags, output_flags, control_flags, local_flags, *speeds, characters]
        if self.wanted:
            with suppress(termios.error):
                termios.tcsetattr(_STDIN, termios.TCSANOW, settings)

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
        with suppress(OSError):
            if os.tcgetpgrp(_STDIN) != os.getpgrp():
                return  # The shell has the terminal, with settings of its own.
        with suppress(termios.error):
            termios.tcsetattr(_STDIN, termios.TCSANOW, self._original)


@contextmanager
def _reading(post: Callable[[str], None], *, typed: bool) -> Iterator[None]:
    encoding = sys.getfilesystemencoding() if typed else "utf-8"
    decoder = KeyDecoder("utf-8" if encoding == "ascii" else encoding, typed=typed)
    # A handler does not run if its signal comes just as the main thread starts to wait.
    # Python always writes the signal's number to this pipe, so the reader posts the end.
    signals, alarm = os.pipe()
    os.set_blocking(alarm, False)
    earlier_alarm = signal.set_wakeup_fd(alarm, warn_on_full_buffer=False)
    reader = threading.Thread(target=_read, args=(post, decoder, signals), name="keys", daemon=True)
    reader.start()
    try:
        yield
    finally:
        signal.set_wakeup_fd(earlier_alarm)
        os.close(alarm)
        reader.join(1)


def _read(post: Callable[[str], None], decoder: KeyDecoder, signals: int) -> None:
    """Until the other end of `signals` is closed."""
    sources = [signals, _STDIN]
    if sys.__stdin__ is None:  # Closed at launch, so descriptor 0 may now be any file of ours.
        sources.pop()
        post(END)
    while True:
        ready = select.select(sources, [], [], ESCAPE_SECONDS if decoder.is_mid_key else None)[0]
        if signals in ready:
            number = os.read(signals, 1)
            if not number:
                os.close(signals)
                return
            if number[0] in _ENDINGS:
                post(END)
            continue
        try:
            data = os.read(_STDIN, 4096) if ready else b""
        except BlockingIOError:
            continue
        except OSError:  # A hang-up.
            data = b""
        for key in decoder.feed(data, final=not data):
            post(key)
        if ready and not data:
            sources.pop()
            post(END)
