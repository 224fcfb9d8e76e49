"""The Windows console, by its own calls: an old one would print an escape sequence as text."""

import ctypes
import msvcrt
import sys
from ctypes import wintypes

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")


class _Coord(ctypes.Structure):
    _fields_ = (("column", wintypes.SHORT), ("row", wintypes.SHORT))


class _ConsoleScreenBufferInfo(ctypes.Structure):
    _fields_ = (
        ("size", _Coord),
        ("caret", _Coord),
        ("attributes", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest", _Coord),
    )


def step_caret(descriptor: int) -> None:
    console, screen = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), _ConsoleScreenBufferInfo()
    if _kernel.GetConsoleScreenBufferInfo(console, ctypes.byref(screen)):
        column = 0 if screen.caret.column else 1
        _kernel.SetConsoleCursorPosition(console, _Coord(column, screen.caret.row))


def closes_with_us() -> bool:
    """Whether no shell shares the console, as when the Start menu or the Run dialog opened it."""
    processes = (wintypes.DWORD * 2)()
    alone = _kernel.GetConsoleProcessList(processes, len(processes)) == 1
    return alone and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
