"""What a release stored opens whole, and play goes on from it as it would have in the release."""

import asyncio
import shutil
import tomllib

import pytest

from tests.release import stored
from tests.release.piped import TURN, games_under
from tests.release.program import FROZEN, RELEASES, TODAY, differences, frozen
from tests.release.wire import table_at, vocabulary_of

each_release = pytest.mark.parametrize("release", RELEASES)


@each_release
def test_a_released_settings_file_acts_as_its_flags_would(release, tmp_path):
    by_file, by_flags = tmp_path / "file", tmp_path / "flags"
    by_file.mkdir()
    shutil.copy(FROZEN / release / "settings.toml", by_file)
    play, keys = ("play", "--bots", "easy", "--seed", 1), "y-d" + TURN * 4
    heard = TODAY.run(by_file, *play, keys=keys.replace("f", "g"))
    assert heard == TODAY.run(by_flags, *play, *stored.SETTINGS_AS_FLAGS.split(), keys=keys)
    assert games_under(by_file) == games_under(by_flags)


@each_release
def test_changing_one_released_setting_keeps_the_rest_and_the_comments(release, home):
    home.mkdir()
    before = (FROZEN / release / "settings.toml").read_text("utf-8")
    (home / "settings.toml").write_text(before, "utf-8")
    TODAY.run(home, keys="4\r7\r65\r")
    after = (home / "settings.toml").read_text("utf-8")
    assert tomllib.loads(after) == tomllib.loads(before) | {"rate": 65}
    assert before.splitlines()[0] in after


@pytest.mark.parametrize(
    ("release", "name"),
    [(release, name) for release in RELEASES for name in frozen(release, "later.json")["home"]],
)
def test_play_goes_on_from_a_released_home_folder(release, name, home):
    later = frozen(release, "later.json")["home"][name]
    games = stored.use_later(TODAY, release, home, later["runs"])
    assert list(differences(later["games"], games)) == []


@each_release
def test_released_tokens_return_their_seats_at_released_tables(release, home):
    later = frozen(release, "later.json")
    games = stored.return_by_token(TODAY, release, home, later["joined"])
    assert list(differences(later["served"], games)) == []


@each_release
def test_a_released_table_keeps_its_seats_its_lock_and_its_removals(release, tmp_path):
    async def replay(origin):
        async with table_at(origin) as table:
            await table.replay(frozen(release, "later.json")["steps"], vocabulary_of(release))

    stored.restore(release, tmp_path, "server")
    with TODAY.serving(tmp_path / "server") as server:
        asyncio.run(replay(server.origin))


@each_release
def test_json_output_keeps_its_released_keys_and_values(release, home):
    outputs = stored.json_outputs(TODAY, release, home)
    assert list(differences(frozen(release, "later.json")["json"], outputs)) == []
