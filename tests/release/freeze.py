"""Keeps what a release wrote and did, for the tests in this folder to hold later versions to.

    python -m tests.release.freeze COMMIT

It runs that commit's code, taken from the git history, and writes frozen/COMMIT.
"""

import json
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import piped, surface
from tests.release.program import FROZEN, unpack


def write(path, content):
    """A line for each entry, so that a change can be read in a diff."""

    def text(value, depth):
        if depth and value and isinstance(value, dict):
            entries = (f"{json.dumps(name)}: {text(value[name], depth - 1)}" for name in value)
            return "{\n" + ",\n".join(entries) + "\n}"
        if depth and value and isinstance(value, list):
            return "[\n" + ",\n".join(text(each, depth - 1) for each in value) + "\n]"
        return json.dumps(value, ensure_ascii=False)

    path.write_text(text(content, 2) + "\n", "utf-8", newline="\n")


def freeze(commit, scratch):
    release, folder, numbers = unpack(commit, scratch / "release"), FROZEN / commit, count()

    def new_home():
        (parent := scratch / str(next(numbers))).mkdir()
        return parent / "home"

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write(folder / "surface.json", json.loads(release.python(new_home(), surface.__file__)))
    scripts = {
        name: {"runs": runs, "games": piped.games_made(release, new_home(), runs)}
        for name, runs in piped.scripts().items()
    }
    write(folder / "piped.json", scripts)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        freeze(sys.argv[1], Path(scratch))
