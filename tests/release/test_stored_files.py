"""What a release stored opens whole, and play goes on from it as it would have in the release."""

import asyncio
import shutil
import tomllib

import pytest

from tests.release import stored
from tests.release.piped import ANY_TURN, games_under
from tests.release.program import FIRST, FROZEN, PEERS, RELEASES, SECOND, TODAY, differences, frozen
from tests.release.questions import at_the_menu, questions_for
from tests.release.wire import table_at, vocabulary_of

F5, F6 = "\x1b[15~", "\x1b[17~"
_SHARED = (
    "--lang fa --name سارا --output text --pace 0 --no-sound --volume 30 --rate 80 "
    "--verbosity brief --board"
)
_LATER = f"{_SHARED} --others summary --first-fit --no-tile-scores"
AS_FLAGS = {
    (FIRST, "line"): f"{_SHARED} --limit 35 --hand 4",
    (SECOND, "line"): f"{_LATER} --limit 35 --hand 4",
    (SECOND, "fives"): f"{_LATER} --limit 250",
    (SECOND, "train"): f"{_LATER} --hand 5",
}
REBOUND = {FIRST: {"f": "g"}, SECOND: {"s": "g", "c": F5}}

each_release = pytest.mark.parametrize("release", RELEASES)


@pytest.mark.parametrize(
    ("release", "question"),
    [(release, question) for release in RELEASES for question in questions_for(release)],
)
def test_released_folders_answer_as_they_did_in_the_release(release, question, home):
    released = frozen(release, "answers.json")[question.__name__]
    assert list(differences(released, question(TODAY, release, home))) == []


@pytest.mark.parametrize(("release", "game"), AS_FLAGS)
def test_a_released_settings_file_acts_as_its_flags_would(release, game, tmp_path):
    by_file, by_flags = tmp_path / "file", tmp_path / "flags"
    by_file.mkdir()
    shutil.copy(FROZEN / release / "settings.toml", by_file)
    play, keys = ("play", "--game", game, "--bots", "easy", "--seed", 1), "y-dsc" + ANY_TURN * 4
    heard = TODAY.run(by_file, *play, keys=keys.translate(str.maketrans(REBOUND[release])))
    assert heard == TODAY.run(by_flags, *play, *AS_FLAGS[release, game].split(), keys=keys)
    assert games_under(by_file) == games_under(by_flags)


@each_release
def test_changing_one_released_setting_keeps_the_rest_and_the_comments(release, home):
    home.mkdir()
    before = (FROZEN / release / "settings.toml").read_text("utf-8")
    (home / "settings.toml").write_text(before, "utf-8")
    with at_the_menu(TODAY, home) as ear:
        ear.choose("Settings", "Seconds before a bot moves")
        ear.press("65\r")
    after = (home / "settings.toml").read_text("utf-8")
    assert tomllib.loads(after) == tomllib.loads(before) | {"pace": 65}
    assert before.splitlines()[0] in after


def test_a_released_binding_wins_over_a_newer_default(tmp_path):
    """F6 was free in the first release, and now accepts an invitation."""
    released = (FROZEN / FIRST / "settings.toml").read_text("utf-8")
    heard = []
    for name, binding, key in (("bound", 'scores = "f6"\n', F6), ("usual", "", "s")):
        (home := tmp_path / name).mkdir()
        (home / "settings.toml").write_text(released + binding, "utf-8")
        play = ("-m", "pipspeak", "play", "--lang", "en", "--bots", "easy", "--seed", 1)
        done = TODAY.attempt(home, *play, keys=key)
        heard.append((done.returncode, done.stdout.decode(), done.stderr.decode()))
    assert heard[0] == heard[1]


@each_release
def test_a_released_table_keeps_its_seats_chat_lock_and_removals(release, tmp_path):
    async def replay(origin):
        async with table_at(origin) as table:
            await table.replay(frozen(release, "return.json")["steps"], vocabulary_of(PEERS[0]))

    with stored.served(TODAY, release, tmp_path) as origin:
        asyncio.run(replay(origin))
