"""Windows Python under Wine, as tests/rigs/wine.sh builds it."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.speech_waiting import require

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
RIG = Path(os.environ.get("PIPSPEAK_WINE") or _CACHE / "pipspeak-wine")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    """A new virtual environment in `folder`, over the rig's dependencies."""

    def __init__(self, folder):
        require("wine", "wineserver")
        if not ((RIG / "python.ready").exists() and (RIG / "prefix.ready").exists()):
            pytest.skip("Windows Python is not built: run tests/rigs/wine.sh")
        self.folder = folder
        self.python = folder / "venv/Scripts/python.exe"
        self.pipspeak = folder / "venv/Scripts/pipspeak.exe"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "TERM": "xterm",
            "WINEPREFIX": str(RIG / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "PIPSPEAK_HOME": windows_path(folder / "خانه"),
            "SDL_AUDIODRIVER": "dummy",
        }
        # Left to itself the server stops between programs, and takes seconds to start again.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wineserver", "--persistent=5"], env=self.env, check=False, **quiet)
        subprocess.run(["wine", "cmd", "/c", "exit"], env=self.env, check=True, **quiet)
        options = ("--system-site-packages", "--without-pip")
        self.run(RIG / "python/python.exe", "-m", "venv", *options, "venv")

    def run(self, *command, keys=b""):
        """Run to the end on pipes, and return the output. Anything on stderr is a failure."""
        ran = subprocess.run(
            ["wine", *command], input=keys, capture_output=True, env=self.env, cwd=self.folder
        )
        assert (ran.returncode, ran.stderr) == (0, b""), ran.stderr.decode(errors="replace")
        return ran.stdout.decode(errors="replace")

    def open_console(self, *command):
        """Run in a real Windows console, which Wine draws on a pseudo-terminal."""
        import pexpect

        return pexpect.spawn(
            "wine",
            list(map(str, command)),
            env=self.env,
            cwd=self.folder,
            encoding="utf-8",
            timeout=60,
            dimensions=(50, 200),
        )
