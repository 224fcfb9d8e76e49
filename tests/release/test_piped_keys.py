import pytest

from tests.release.piped import games_made
from tests.release.program import RELEASES, TODAY, differences, frozen

SCRIPTS = {
    f"{release}-{name}": script
    for release in RELEASES
    for name, script in frozen(release, "piped.json").items()
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_piped_keys_make_the_moves_that_they_made_in_a_release(name, home):
    runs, released = SCRIPTS[name]["runs"], SCRIPTS[name]["games"]
    games = games_made(TODAY, home, runs)
    assert moves_of(games) == moves_of(released)
    assert list(differences(released, games)) == []


def moves_of(games):
    return [f"seed {game['seed']}: {move}" for game in games for move in game["moves"].split(", ")]
