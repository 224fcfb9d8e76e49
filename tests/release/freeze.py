"""Keeps what a release wrote and did, for the tests in this folder to hold later versions to.

    python -m tests.release.freeze COMMIT

It runs that commit's code, taken from the git history, and writes frozen/COMMIT.
"""

import asyncio
import json
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import conversations as said
from tests.release import piped, stored, surface
from tests.release.program import FROZEN, unpack


def write(path, content, depth=2):
    """A line for each entry, so that a change can be read in a diff."""

    def text(value, depth):
        if depth and value and isinstance(value, dict):
            entries = (f"{json.dumps(name)}: {text(value[name], depth - 1)}" for name in value)
            return "{\n" + ",\n".join(entries) + "\n}"
        if depth and value and isinstance(value, list):
            return "[\n" + ",\n".join(text(each, depth - 1) for each in value) + "\n]"
        return json.dumps(value, ensure_ascii=False)

    path.write_text(text(content, depth) + "\n", "utf-8", newline="\n")


def freeze_scripts(release, folder, new_home):
    scripts = {
        name: {"runs": runs, "games": piped.games_made(release, new_home(), runs)}
        for name, runs in piped.scripts().items()
    }
    write(folder / "piped.json", scripts)


def freeze_wire(release, folder, new_home):
    (folder / "wire").mkdir()
    for conversation in said.CONVERSATIONS:
        with release.serving(new_home()) as server:
            steps = asyncio.run(said.record_conversation(conversation, server.origin))
        write(folder / "wire" / f"{conversation.__name__}.json", {"steps": steps})
    for name, visit in said.VISITS.items():
        with release.serving(new_home()) as server:
            recorded = asyncio.run(said.record_visit(release, new_home(), server.origin, *visit))
        write(folder / "wire" / f"{name}.json", recorded)


def freeze_files(release, folder, new_home):
    shutil.copy(stored.make_settings(release, new_home()), folder)
    made = new_home().parent
    facts = stored.make_folders(release, made)
    write(folder / "files.json", stored.keep(made, facts["origin"], folder / "files"), depth=1)
    commit, joined = folder.name, facts["joined"]
    stored.restore(commit, made := new_home().parent, "server")
    with release.serving(made / "server") as server:
        steps = asyncio.run(stored.record_return(server.origin, facts["guarded"]))
    later = {
        "home": {
            name: {"runs": runs, "games": stored.use_later(release, commit, new_home(), runs)}
            for name, runs in stored.LATER.items()
        },
        "joined": joined,
        "served": stored.return_by_token(release, commit, new_home(), joined),
        "steps": steps,
        "json": stored.json_outputs(release, commit, new_home()),
    }
    write(folder / "later.json", later)


def freeze(commit, scratch):
    release, folder, numbers = unpack(commit, scratch / "release"), FROZEN / commit, count()

    def new_home():
        (parent := scratch / str(next(numbers))).mkdir()
        return parent / "home"

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write(folder / "surface.json", json.loads(release.python(new_home(), surface.__file__)))
    for part in (freeze_wire, freeze_files, freeze_scripts):
        part(release, folder, new_home)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        freeze(sys.argv[1], Path(scratch))
