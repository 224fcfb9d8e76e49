"""The programs that run on Windows."""

import ctypes
import sys
from collections.abc import Iterator
from ctypes import wintypes
from importlib import import_module

assert sys.platform == "win32"

_SNAPSHOT_PROCESSES = 2
_QUERY_LIMITED_INFORMATION = 0x1000


class _ProcessEntry(ctypes.Structure):
    """PROCESSENTRY32W."""

    _fields_ = (
        ("size", wintypes.DWORD),
        ("usage", wintypes.DWORD),
        ("process", wintypes.DWORD),
        ("heap", ctypes.c_size_t),
        ("module", wintypes.DWORD),
        ("threads", wintypes.DWORD),
        ("parent", wintypes.DWORD),
        ("priority", wintypes.LONG),
        ("flags", wintypes.DWORD),
        ("file", wintypes.WCHAR * wintypes.MAX_PATH),
    )


def process_names() -> Iterator[str]:
    return (name for name, _ in _processes())


def program_version(name: str) -> str | None:
    """None if no such program runs."""
    process = dict(_processes()).get(name)
    if process is None:
        return None
    try:
        file = import_module("win32api").GetFileVersionInfo(_program_path(process), "\\")
    except Exception:  # pywin32 has errors of its own.
        return "running"
    halves = (file["FileVersionMS"], file["FileVersionLS"])
    return ".".join(str(number) for half in halves for number in divmod(half, 0x10000))


def _program_path(process: int) -> str:
    kernel = ctypes.WinDLL("kernel32")
    kernel.OpenProcess.restype = wintypes.HANDLE
    handle = wintypes.HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    path, size = ctypes.create_unicode_buffer(1024), wintypes.DWORD(1024)
    kernel.QueryFullProcessImageNameW(handle, 0, path, ctypes.byref(size))
    kernel.CloseHandle(handle)
    return path.value


def _processes() -> Iterator[tuple[str, int]]:
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateToolhelp32Snapshot.restype = wintypes.HANDLE
    snapshot = wintypes.HANDLE(kernel.CreateToolhelp32Snapshot(_SNAPSHOT_PROCESSES, 0))
    entry = _ProcessEntry(size=ctypes.sizeof(_ProcessEntry))
    try:
        found = kernel.Process32FirstW(snapshot, ctypes.byref(entry))
        while found:
            yield entry.file.lower(), entry.process
            found = kernel.Process32NextW(snapshot, ctypes.byref(entry))
    finally:
        kernel.CloseHandle(snapshot)
