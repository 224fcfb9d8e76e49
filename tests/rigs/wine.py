"""Windows Python under Wine, as tests/rigs/wine.sh builds it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.speech_waiting import require

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
RIG = Path(os.environ.get("PIPSPEAK_WINE") or _CACHE / "pipspeak-wine")
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
PYTHON = RIG / "python/python.exe"
SOURCE = Path(__file__).parents[2] / "src"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def drawn(words):
    """A pattern for words on the console. Wine draws a space by moving the cursor."""
    return re.escape(words).replace(r"\ ", r"(?: |\x1b\[1?C)")


def _light_prefix(prefix):
    if not ((RIG / "python.ready").exists() and (RIG / "prefix.ready").exists()):
        pytest.skip("Windows Python is not built: run tests/rigs/wine.sh")
    shared = RIG / "prefix"
    shutil.copytree(shared, prefix, symlinks=True, ignore=lambda *_: ["drive_c", "wineserver"])
    (prefix / "drive_c").symlink_to(shared / "drive_c")
    return prefix


class Wine:
    """A Wine of its own, so that one test's NVDA is not another's. Use it in a `with` block."""

    def __init__(self, folder, prefix=None):
        """With no `prefix`, it has a copy of the rig's registry over the rig's drive."""
        require("wine", "wineserver")
        self.folder = folder
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "TERM": "xterm",
            "WINEPREFIX": str(prefix or _light_prefix(folder / "prefix")),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "PIPSPEAK_HOME": windows_path(folder / "خانه"),
            "SDL_AUDIODRIVER": "dummy",
        }
        # Left to itself the server stops between programs, and takes seconds to start again.
        subprocess.run(["wineserver", "--persistent=60"], env=self.env, check=False, **QUIET)
        subprocess.run(["wine", "cmd", "/c", "exit"], env=self.env, check=True, **QUIET)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False, **QUIET)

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

        console = pexpect.spawn(
            "wine",
            list(map(str, command)),
            env=self.env,
            cwd=self.folder,
            encoding="utf-8",
            timeout=60,
            dimensions=(50, 200),
        )
        console.delaybeforesend = None
        return console


class Windows(Wine):
    """With a new virtual environment in `folder`, over the rig's dependencies."""

    def __init__(self, folder):
        super().__init__(folder)
        self.python = folder / "venv/Scripts/python.exe"
        self.pipspeak = folder / "venv/Scripts/pipspeak.exe"
        self.run(PYTHON, "-m", "venv", "--system-site-packages", "--without-pip", "venv")
