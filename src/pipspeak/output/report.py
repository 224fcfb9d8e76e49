"""A doctor's report that is safe to send to a stranger: no names, paths, tokens or chat.

It is for whoever mends the game, so it is in English and uses the findings' ids.
"""

import os
import platform
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version

from pipspeak.output import detect
from pipspeak.output.checks import Finding

_PACKAGES = ("pipspeak", "accessible-output2", "speechlight", "pywin32", "speechd-unofficial")
_MIXERS = ("pygame", "pygame-ce")
_SAFE_DETAILS = ("backend", "reader", "error")


def report(findings: Iterable[Finding], settings: dict[str, object]) -> str:
    lines = [*_versions(), *(f"{name}: {value}" for name, value in settings.items()), ""]
    return "\n".join([*lines, *map(_describe, findings), ""])


def _versions() -> Iterator[str]:
    for package in (*_PACKAGES, *_MIXERS):
        try:
            yield f"{package}: {version(package)}"
        except PackageNotFoundError:
            continue
    bundled = ", bundled" if hasattr(sys, "frozen") else ""
    yield f"Python: {platform.python_version()}, {sys.maxsize.bit_length() + 1}-bit{bundled}"
    if sys.platform == "win32":
        windows = sys.getwindowsversion()
        wine = ", under Wine" if detect.on_wine() else ""
        yield f"System: Windows {windows.major}.{windows.minor}.{windows.build}{wine}"
        yield f"Terminal: {'Windows Terminal' if 'WT_SESSION' in os.environ else 'not known'}"
        for program, path in detect.running_programs().items():
            if reader := detect.BRIDGED_READERS.get(program):
                yield f"{reader}: {_file_version(path)}"
    else:
        yield f"System: {platform.system()} {platform.release()} {platform.machine()}"


def _file_version(path: str) -> str:
    try:
        file = import_module("win32api").GetFileVersionInfo(path, "\\")
    except Exception:  # pywin32 has errors of its own.
        return "running"
    halves = (file["FileVersionMS"], file["FileVersionLS"])
    return ".".join(str(number) for half in halves for number in divmod(half, 0x10000))


def _describe(finding: Finding) -> str:
    verdict = "ok" if finding.ok else "FAULT" if finding.needed else "absent"
    details = [finding.details[name] for name in _SAFE_DETAILS if name in finding.details]
    return ", ".join([f"{verdict}: {finding.id}", *details, *finding.measures])
