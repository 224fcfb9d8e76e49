"""The frozen files themselves. Without them, the other tests here would pass by having no cases."""

import re
from fnmatch import filter as matching

import pytest

from tests.release import conversations as said
from tests.release import in_browser, piped, questions, stored
from tests.release.program import FIRST, FROZEN, PEERS, RELEASES, frozen

_ALWAYS = (
    "surface.json piped.json settings.toml files.json facts.json answers.json return.json "
    "site.json browser.json page-answers.json"
)
_IN_FOLDERS = (
    "elsewhere.jsonl home/games/*.jsonl home/games/finished.txt home/games/elsewhere.txt "
    "home/last-table.json home/tokens/*.json home/tables/*.json server/tables/served/*.json"
)
_IN_LATER_FOLDERS = (
    "home/settings.toml home/games/index.txt home/games/reviews.txt home/games/solved.txt "
    "home/last-shared-table.json home/friends.json home/sign-ins/*.json home/tables/*.chat "
    "server/tables/served/*.chat server/club.sqlite"
)
_IN_A_BROWSER = ["settings", "token *"]
_IN_A_LATER_BROWSER = ["last-table", "unfinished", "club", "record 2*"] + [
    f"record .{name}" for name in ("index", "reviews", "solved")
]

each_release = pytest.mark.parametrize("release", RELEASES)


def unmatched(names, patterns):
    return [pattern for pattern in patterns if not matching(names, pattern)]


def test_every_frozen_release_is_listed():
    assert sorted(path.name for path in FROZEN.iterdir()) == sorted(RELEASES)


@each_release
def test_no_file_of_a_release_is_missing(release):
    names = _ALWAYS.split()
    if release in PEERS:
        talks = [*(each.__name__ for each in said.CONVERSATIONS), *said.VISITS]
        names += [f"wire/{name}.json" for name in talks]
    paths = [FROZEN / release / name for name in names]
    for tree in ("files", "site"):
        kept = frozen(release, f"{tree}.json")
        files = (name for name in kept if not stored.is_folder(kept[name]))
        paths += [stored.source_of(release, tree, name) for name in files]
    assert [path for path in paths if not path.is_file()] == []


@each_release
def test_a_release_has_frozen_each_kind_of_thing_that_it_stored(release):
    later = release != FIRST
    in_folders = _IN_FOLDERS.split() + _IN_LATER_FOLDERS.split() * later
    assert unmatched(frozen(release, "files.json"), in_folders) == []
    storage = frozen(release, "browser.json")["storage"]
    assert unmatched(storage, _IN_A_BROWSER + _IN_A_LATER_BROWSER * later) == []


@each_release
def test_a_release_has_answered_every_question_and_run_every_script(release):
    for module, name in ((questions, "answers.json"), (in_browser, "page-answers.json")):
        answered = {question for question, answer in frozen(release, name).items() if answer}
        assert answered == {question.__name__ for question in module.questions_for(release)}
    assert set(frozen(release, "piped.json")) == set(piped.scripts(release))


def test_no_frozen_file_names_the_machine_that_made_it():
    local = re.compile(r"/(tmp|var|work|root|Users)/|(?<!\})/home/|[A-Z]:\\\\")
    files = (path for path in FROZEN.rglob("*") if path.is_file())
    assert [path for path in files if local.search(path.read_text("utf-8"))] == []
