"""Runs Pipspeak as a whole process: today's, or a release taken from the git history."""

import io
import json
import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

REPOSITORY = Path(__file__).parents[2]
FROZEN = Path(__file__).with_name("frozen")
RELEASES = ["4fe3b97", "d8ae02b"]
"""Oldest first. What each of them stored must open for ever."""
FIRST, SECOND = RELEASES[:2]
PEERS = ["d8ae02b"]
"""Those that play with today's program. The rest are told to upgrade."""
QUIET = ("--output", "text", "--no-sound", "--pace", "0")
PATIENCE = 60
LINK = r"http://127\.0\.0\.1:\d+/[\d-]{19}"
# A line's end is printed only when the next line begins.
_ROW = r"(?m)^(.*), (?:item )?(\d+) of (\d+)\r?$"


class Program(NamedTuple):
    checkout: Path

    def options(self, home):
        env = {"PYTHONPATH": str(self.checkout / "src"), "PIPSPEAK_HOME": str(home)}
        # Compiling at every launch would take longer than the games do.
        env["PYTHONDONTWRITEBYTECODE"] = ""
        return {"env": {**os.environ, **env}, "cwd": home.parent}

    def attempt(self, home, *arguments, keys=""):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            input=keys.encode(),
            capture_output=True,
            timeout=PATIENCE,
            **self.options(home),
        )

    def python(self, home, *arguments, keys=""):
        """What it printed. It must end well."""
        done = self.attempt(home, *arguments, keys=keys)
        assert done.returncode == 0, done.stdout[-500:].decode(errors="replace") + str(done.stderr)
        return done.stdout.decode()

    def run(self, home, *arguments, keys=""):
        return self.python(home, "-m", "pipspeak", *arguments, keys=keys)

    @contextmanager
    def running(self, home, *arguments):
        command = [sys.executable, "-m", "pipspeak", *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen(command, **pipes, **self.options(home)) as process:
            try:
                yield Running(process)
            finally:
                process.terminate()

    @contextmanager
    def serving(self, home):
        with self.running(home, "serve", "--port", "0") as server:
            server.origin = server.wait_for(r"http://127\.0\.0\.1:\d+(?=/)")
            yield server


class Running:
    """A process whose keys stay open."""

    def __init__(self, process):
        self.process = process
        self._printed, self._ended, self._changed = b"", False, Condition()
        self._heard_to = 0
        Thread(target=self._read, daemon=True).start()

    def _read(self):
        while not self._ended:
            try:
                more = self.process.stdout.read(65536)
            except ValueError:
                more = b""
            with self._changed:
                self._printed, self._ended = self._printed + more, not more
                self._changed.notify_all()

    def _find(self, pattern, start):
        def found():
            return re.compile(pattern.encode()).search(self._printed, start)

        with self._changed:
            self._changed.wait_for(lambda: found() or self._ended, PATIENCE)
            assert found(), f"No {pattern} in: {self._printed[-1000:].decode(errors='replace')}"
            return found()

    def wait_for(self, pattern):
        return self._find(pattern, 0)[0].decode()

    def hear(self, pattern):
        """Like `wait_for`, but only in what follows the last thing heard."""
        found = self._find(pattern, self._heard_to)
        self._heard_to = found.end()
        return found[0].decode()

    def row(self):
        """The next menu row that is said: its label, and the number of rows."""
        label, _, count = re.match(_ROW, self.hear(_ROW)).groups()
        return label, int(count)

    def _walk(self):
        label, count = self.row()
        yield label
        for _ in range(count - 1):
            self.press("j")
            yield self.row()[0]

    def rows(self):
        """Every label of the menu that has just opened."""
        return list(self._walk())

    def choose(self, *patterns):
        """Goes down each menu by ear, since rows come and go, and presses Enter on the label."""
        for pattern in patterns:
            found = any(re.match(pattern, label) for label in self._walk())
            assert found, f"No row is {pattern}: {self._printed[-1000:].decode(errors='replace')}"
            self.press("\r")

    def press(self, keys):
        self.process.stdin.write(keys.encode())

    def finish(self):
        self.process.stdin.close()
        return self.process.wait(PATIENCE)


TODAY = Program(REPOSITORY)


def unpack(commit, folder):
    archive = subprocess.run(
        ["git", "-C", REPOSITORY, "archive", commit, "src", "sounds/cues"],
        capture_output=True,
        check=True,
    )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        # The filters came with Python 3.11.4.
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder)
    return Program(folder)


def frozen(release, name):
    return json.loads((FROZEN / release / name).read_text("utf-8"))


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def figures(text):
    """The numbers in a line, which outlast its wording."""
    return " ".join(re.findall(r"\d+", text))


def undated(row):
    """How a day is told depends on how long ago it was. A game's is last, and a table's first."""
    return re.sub(r"\. [^.]*$|^[^.]*\d:\d\d", "", row)


def differences(old, new, place=""):
    """How `new` departs from `old`. An added field is growth, and is no departure."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name in new:
                yield from differences(value, new[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}[{at}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{place} was {old!r}, and is {new!r}"
