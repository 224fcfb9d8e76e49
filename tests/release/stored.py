"""Copies a release's folders into the repository, and back out to wherever a test runs."""

import hashlib
import os
import re
import socket
import sqlite3
import time
import zlib
from contextlib import closing, contextmanager
from functools import cache
from urllib.parse import urlsplit

from tests.release.program import FROZEN, frozen

FOLDER, ORIGIN = "{folder}", "{origin}"
_DATABASE = "club.sqlite"


def source_of(release, tree, name):
    """A database is kept as its SQL, which can be read in a diff."""
    return FROZEN / release / tree / name.replace(_DATABASE, "club.sql")


def keep(folder, origin, release, tree):
    """Copies the files without this machine's path and port. Gives their modes and times."""
    kept = {}
    for path in sorted(folder.rglob("*")):
        name, status = path.relative_to(folder).as_posix(), path.stat()
        # The dump takes in SQLite's own side files.
        if f"{_DATABASE}-" in name:
            continue
        kept[name] = {"mode": f"{status.st_mode & 0o777:o}", "changed": status.st_mtime_ns}
        if path.is_file():
            text = _dump(path) if path.name == _DATABASE else path.read_text("utf-8")
            target = source_of(release, tree, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            _write(target, text.replace(str(folder), FOLDER).replace(origin, ORIGIN))
    return kept


def restore(release, folder, part, origin=None, tree="files"):
    """Puts back the files whose names start with `part`, in their old order of age."""
    kept = frozen(release, f"{tree}.json")
    origin = origin or f"http://127.0.0.1:{_unanswered().getsockname()[1]}"
    for age, name in enumerate(sorted(kept, key=lambda name: -kept[name]["changed"])):
        source, path = source_of(release, tree, name), folder / name
        if not name.startswith(part) or is_folder(kept[name]):
            continue
        text = source.read_text("utf-8").replace(FOLDER, str(folder)).replace(ORIGIN, origin)
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.parent.name == "sign-ins":
            path = path.with_name(_sign_in_name(origin))
        if path.name == _DATABASE:
            _load(path, text, int(time.time() - kept[name]["changed"] / 1e9))
        else:
            _write(path, text)
        path.chmod(int(kept[name]["mode"], 8))
        # Not the old times themselves: a server forgets a table that has long been idle.
        changed = path.stat().st_mtime - age
        os.utime(path, (changed, changed))
    for name, entry in kept.items():
        if name.startswith(part) and is_folder(entry):
            (folder / name).mkdir(parents=True, exist_ok=True)
            (folder / name).chmod(int(entry["mode"], 8))


@contextmanager
def served(program, release, folder, tree="files"):
    """Serves the release's server folder, and gives the origin."""
    restore(release, folder, "server", tree=tree)
    with program.serving(folder / "server") as server:
        yield server.origin


def is_folder(entry):
    return entry["mode"].startswith("7")


@cache
def _unanswered():
    """For a home whose test starts no server. The port is held, so that it is nobody else's."""
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    return held


def _write(path, text):
    if path.name == "index.txt":
        # Its lines hold a path, under a checksum. A stale one would hide the index from the test.
        lines = re.findall(r"(?m)^\d+ (.*)$", text)
        text = "".join(f"{zlib.crc32(line.encode())} {line}\n" for line in lines)
    path.write_text(text, "utf-8", newline="\n")


def _sign_in_name(origin):
    """A release names the file after its server, whose port differs in each run."""
    parts = urlsplit(origin)
    server = f"{parts.scheme} {parts.hostname} {parts.port}"
    return f"{hashlib.sha256(server.encode()).hexdigest()[:16]}.json"


def _dump(path):
    with closing(sqlite3.connect(path)) as database:
        return "".join(f"{line}\n" for line in database.iterdump())


def _load(path, script, age):
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(script)
        # Each sign-in has as long to run as it had on the day that it was frozen.
        database.execute("UPDATE tokens SET expires = expires + ?", (age,))
