"""A doctor's report that is safe to send to a stranger: no names, paths, tokens or chat.

It is for whoever mends the game, so it is in English and uses the findings' ids.
"""

import os
import platform
import sys
from collections.abc import Iterable, Iterator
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
        from pipspeak.output.windows_processes import program_version

        windows = sys.getwindowsversion()
        wine = ", under Wine" if detect.on_wine() else ""
        yield f"System: Windows {windows.major}.{windows.minor}.{windows.build}{wine}"
        yield f"Terminal: {'Windows Terminal' if 'WT_SESSION' in os.environ else 'not known'}"
        for program, reader in detect.BRIDGED_READERS.items():
            if found := program_version(program):
                yield f"{reader}: {found}"
    else:
        yield f"System: {platform.system()} {platform.release()} {platform.machine()}"


def _describe(finding: Finding) -> str:
    verdict = "ok" if finding.ok else "FAULT" if finding.needed else "absent"
    details = [finding.details[name] for name in _SAFE_DETAILS if name in finding.details]
    return ", ".join([f"{verdict}: {finding.id}", *details, *finding.measures])
