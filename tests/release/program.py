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
RELEASES = sorted(path.name for path in FROZEN.glob("*"))
QUIET = ("--output", "text", "--no-sound", "--pace", "0")
PATIENCE = 60


class Program(NamedTuple):
    checkout: Path

    def options(self, home):
        env = {"PYTHONPATH": str(self.checkout / "src"), "PIPSPEAK_HOME": str(home)}
        # Compiling at every launch would take longer than the games do.
        env["PYTHONDONTWRITEBYTECODE"] = ""
        return {"env": {**os.environ, **env}, "cwd": home.parent}

    def python(self, home, *arguments, keys=""):
        """What it printed. It must end well."""
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            input=keys.encode(),
            capture_output=True,
            timeout=PATIENCE,
            **self.options(home),
        )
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

    def wait_for(self, pattern):
        def found():
            return re.search(pattern.encode(), self._printed)

        with self._changed:
            self._changed.wait_for(lambda: found() or self._ended, PATIENCE)
            assert found(), self._printed[-1000:].decode(errors="replace")
            return found()[0].decode()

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
