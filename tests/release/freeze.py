"""Keeps what a release wrote and did, for the tests in this folder to hold later versions to.

    python -m tests.release.freeze COMMIT [PART ...]

It runs that commit's code, taken from the git history, and writes frozen/COMMIT. Add the commit
to RELEASES first. The parts are surface, wire, scripts, files, answers, browser and page_answers.
The first release's files were made with fewer steps than `making` has, and cannot be made again.
"""

import asyncio
import json
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import conversations as said
from tests.release import in_browser, making, piped, questions, stored, surface
from tests.release.program import FIRST, FROZEN, PEERS, SECOND, frozen, unpack
from tests.support.net_browser import chromium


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


class Freezer:
    def __init__(self, commit, scratch):
        self._commit, self._scratch, self._numbers = commit, scratch, count()
        self._release, self._folder = unpack(commit, scratch / "release"), FROZEN / commit
        # The first release cannot be asked about what it had no screen for.
        self._reader = unpack(SECOND, scratch / "reader") if commit == FIRST else self._release
        self._folder.mkdir(exist_ok=True)

    def _new_home(self):
        (parent := self._scratch / str(next(self._numbers))).mkdir()
        return parent / "home"

    def _keep(self, made, origin, tree):
        shutil.rmtree(self._folder / tree, ignore_errors=True)
        write(self._folder / f"{tree}.json", stored.keep(made, origin, self._commit, tree), depth=1)

    def surface(self):
        printed = self._release.python(self._new_home(), surface.__file__)
        write(self._folder / "surface.json", json.loads(printed))

    def wire(self):
        assert self._commit in PEERS
        release, folder = self._release, self._folder / "wire"
        folder.mkdir(exist_ok=True)
        for conversation in said.CONVERSATIONS:
            with release.serving(self._new_home()) as server:
                steps = asyncio.run(said.record_conversation(conversation, server.origin))
            write(folder / f"{conversation.__name__}.json", {"steps": steps})
        for name, visit in said.VISITS.items():
            with release.serving(self._new_home()) as server:
                recording = said.record_visit(release, self._new_home(), server.origin, *visit)
                write(folder / f"{name}.json", asyncio.run(recording))

    def scripts(self):
        scripts = {
            name: {"runs": runs, "games": piped.games_made(self._release, self._new_home(), runs)}
            for name, runs in piped.scripts(self._commit).items()
        }
        write(self._folder / "piped.json", scripts)

    def files(self):
        made = self._new_home().parent
        origin, facts = making.make_folders(self._release, made, self._new_home)
        self._keep(made, origin, "files")
        shutil.copy(made / "home" / "settings.toml", self._folder)
        write(self._folder / "facts.json", facts, depth=1)

    def answers(self):
        commit, answers = self._commit, {}
        for question in questions.questions_for(commit):
            asked = self._reader if question in questions.NEWER_THAN_THE_FIRST else self._release
            answers[question.__name__] = question(asked, commit, self._new_home())
            # A question may go by an earlier one's answer.
            write(self._folder / "answers.json", answers)
        with stored.served(self._release, commit, self._new_home().parent) as origin:
            guarded = frozen(commit, "facts.json")["guarded"]
            steps = asyncio.run(making.record_return(origin, guarded))
        write(self._folder / "return.json", {"steps": steps})

    def browser(self):
        made = self._new_home().parent
        fill = in_browser.fill_first_page if self._commit == FIRST else in_browser.fill_page
        with self._release.serving(made / "server") as server, chromium() as browser:
            dumped = fill(browser, server.origin)
        self._keep(made, server.origin, "site")
        write(self._folder / "browser.json", dumped)

    def page_answers(self):
        commit, made, answers = self._commit, self._new_home().parent, {}
        with stored.served(self._reader, commit, made, "site") as origin, chromium() as browser:
            # The second answer stands. See ON_A_NEW_SERVER for why the first may be wrong.
            twice = in_browser.ON_A_NEW_SERVER * (commit != FIRST)
            for question in (*twice, *in_browser.questions_for(commit)):
                with in_browser.returning(browser, commit, origin) as tab:
                    answers[question.__name__] = question(tab, commit)
        write(self._folder / "page-answers.json", answers)


PARTS = ("surface", "wire", "scripts", "files", "answers", "browser", "page_answers")

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        freezer = Freezer(sys.argv[1], Path(scratch))
        for part in sys.argv[2:] or PARTS:
            getattr(freezer, part)()
