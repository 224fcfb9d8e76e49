"""Keys from a Windows console or pipe.

blessed decodes a console's keys by its code page, which turns Persian letters into "?". The
console's own key events carry them whole, and tell Shift+Tab from Tab, as `getwch` does not.
A console marks a paste only for a program that gives up key events, so here it is a burst.
"""

import codecs
import ctypes
import math
import msvcrt
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ctypes import wintypes

from pipspeak.terminal.keyboard_decoder import END, UNKNOWN, KeyDecoder, Stroke, name_character
from pipspeak.terminal.keyboard_paste import DRAIN_SECONDS, Paste, PasteDetector

assert sys.platform == "win32"

_STANDARD_INPUT = -10
_FOREVER = wintypes.DWORD(0xFFFFFFFF)
_TIMED_OUT = 0x102
_KEY_EVENT = 1
_RECORDS_PER_READ = 4096
_LINE_INPUT, _ECHO_INPUT, _VIRTUAL_TERMINAL_INPUT = 0x2, 0x4, 0x200
_ALT, _CONTROL, _SHIFT = 0x3, 0xC, 0x10
_RIGHT_ALT = 0x1
_TAB_KEY, _ALT_KEY = 0x09, 0x12
_LETTER_KEYS = range(ord("A"), ord("Z") + 1)
_NAMED_KEYS = {
    0x1B: "escape",
    0x21: "pageup",
    0x22: "pagedown",
    0x23: "end",
    0x24: "home",
    0x25: "left",
    0x26: "up",
    0x27: "right",
    0x28: "down",
    0x2E: "delete",
    **{0x6F + number: f"f{number}" for number in range(1, 13)},
}
_CONTROL_KEYS = {0x08: "ctrl+backspace", 0x25: "ctrl+left", 0x27: "ctrl+right", 0x2E: "ctrl+delete"}
_PIPE_CHUNK = 4096
_CLOSE_EVENT = 2
# Windows allows five seconds.
_CLOSING_SECONDS = 4.5

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = wintypes.HANDLE
_kernel.CreateEventW.restype = wintypes.HANDLE
_ControlHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)


class _InputRecord(ctypes.Structure):
    """INPUT_RECORD, seen as a key event, which is as large as any other."""

    _fields_ = (
        ("kind", wintypes.WORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("virtual_key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("code_unit", wintypes.WORD),
        ("modifiers", wintypes.DWORD),
    )


def is_piped() -> bool:
    # isatty() is also true of NUL.
    return _console_mode() is None


@contextmanager
def listen(post: Callable[[str | Paste], None]) -> Iterator[None]:
    with ExitStack() as undo:
        undo.enter_context(_endings_posted(post))
        mode = _console_mode()
        if mode is None:
            pipe = _take_pipe(undo)
            threading.Thread(target=_read_pipe, args=(post, pipe), name="keys", daemon=True).start()
        else:
            cooked = _LINE_INPUT | _ECHO_INPUT | _VIRTUAL_TERMINAL_INPUT
            _kernel.SetConsoleMode(_console(), mode & ~cooked)
            undo.callback(_kernel.SetConsoleMode, _console(), mode)
            undo.callback(_kernel.FlushConsoleInputBuffer, _console())  # The shell would run it.
            stop = wintypes.HANDLE(_kernel.CreateEventW(None, True, False, None))
            undo.callback(_kernel.CloseHandle, stop)
            reader = threading.Thread(
                target=_read_console, args=(post, stop), name="keys", daemon=True
            )
            reader.start()
            undo.callback(reader.join, DRAIN_SECONDS + 1)
            undo.callback(_kernel.SetEvent, stop)
        yield


@contextmanager
def _endings_posted(post: Callable[[str], None]) -> Iterator[None]:
    """Python's own Ctrl+C handler cannot run while the main thread waits on a queue."""
    closing: list[object] = []

    def end(event: int) -> bool:
        if event >= _CLOSE_EVENT:
            closing.append(handler)  # It must outlive the `with` block now.
        post(END)
        if closing:
            # The window was closed, and the process ends when this returns. The main thread
            # saves the game meanwhile, and its own exit ends the wait.
            time.sleep(_CLOSING_SECONDS)
        return True

    handler = _ControlHandler(end)
    _kernel.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        # Removing a handler waits until it has returned.
        if not closing:
            _kernel.SetConsoleCtrlHandler(handler, False)


def _console() -> wintypes.HANDLE:
    return wintypes.HANDLE(_kernel.GetStdHandle(_STANDARD_INPUT))


def _console_mode() -> int | None:
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_console(), ctypes.byref(mode)) else None


def _take_pipe(undo: ExitStack) -> int:
    """A library that inspects standard input as it loads would hang while we wait on it."""
    with open(os.devnull, "rb") as nothing:
        pipe = os.dup(0)
        os.dup2(nothing.fileno(), 0)
    undo.callback(os.dup2, pipe, 0)
    return pipe


def _read_pipe(post: Callable[[str | Paste], None], pipe: int) -> None:
    decoder = KeyDecoder(typed=False)
    with suppress(OSError):
        msvcrt.setmode(pipe, os.O_BINARY)
        while data := os.read(pipe, _PIPE_CHUNK):
            # A pipe cannot be waited on with a time limit, so an Esc that ends a write is whole.
            for key in decoder.feed(data, final=len(data) < _PIPE_CHUNK and data[-1] == 0x1B):
                post(key)
    for key in (*decoder.feed(b"", final=True), END):
        post(key)


def _read_console(post: Callable[[str | Paste], None], stop: wintypes.HANDLE) -> None:
    events, pastes = _KeyEvents(), PasteDetector()
    handles = (wintypes.HANDLE * 2)(stop, _console())
    while signalled := _kernel.WaitForMultipleObjects(2, handles, False, _time_until(pastes.due)):
        strokes = [] if signalled == _TIMED_OUT else events.read() if signalled == 1 else None
        if strokes is None:
            for key in (*pastes.flush(), END):
                post(key)
            return
        for key in pastes.feed(strokes, time.monotonic()):
            post(key)
    last_moment = time.monotonic() + DRAIN_SECONDS
    while pastes.due is not None and time.monotonic() < last_moment:
        idle = _kernel.WaitForSingleObject(_console(), _time_until(min(pastes.due, last_moment)))
        pastes.feed([] if idle else events.read() or [], time.monotonic())


def _time_until(due: float | None) -> wintypes.DWORD:
    if due is None:
        return _FOREVER
    return wintypes.DWORD(max(0, math.ceil((due - time.monotonic()) * 1000)))


class _KeyEvents:
    def __init__(self) -> None:
        self._records = (_InputRecord * _RECORDS_PER_READ)()
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("replace")

    def read(self) -> list[Stroke] | None:
        """The keys that wait, or None if the console has gone."""
        count = wintypes.DWORD()
        if not _kernel.ReadConsoleInputW(
            _console(), self._records, _RECORDS_PER_READ, ctypes.byref(count)
        ):
            return None
        strokes = []
        for record in self._records[: count.value]:
            # A character typed by its number, or pasted, comes as Alt is released.
            if record.kind == _KEY_EVENT and bool(record.is_down) != (
                record.virtual_key == _ALT_KEY
            ):
                unit = record.code_unit
                typed = self._utf16.decode(unit.to_bytes(2, "little")) if unit else ""
                strokes += _strokes_of(record, typed) * max(1, record.repeats)
        return strokes


def _strokes_of(record: _InputRecord, typed: str) -> list[Stroke]:
    """Nothing for Shift, Insert and their like: they are the screen reader's keys."""
    key, alt, control = record.virtual_key, record.modifiers & _ALT, record.modifiers & _CONTROL
    if key in _CONTROL_KEYS and control and not alt:
        return [Stroke(_CONTROL_KEYS[key])]
    if key in _NAMED_KEYS and not typed:
        if alt:
            return []  # The number pad, while a character's number is typed.
        return [Stroke(UNKNOWN if control else _NAMED_KEYS[key])]
    if key == _TAB_KEY and record.modifiers & _SHIFT:
        return [Stroke("shift+tab")]
    # AltGr shows as Ctrl with the right Alt, and has a character only if the layout types one.
    if typed and record.is_down and alt and not control:
        return [Stroke(UNKNOWN)]
    if not typed and alt == _RIGHT_ALT and key in _LETTER_KEYS:
        return [Stroke(UNKNOWN)]
    return [Stroke(name_character(character), character) for character in typed]
