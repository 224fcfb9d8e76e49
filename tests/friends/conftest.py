import pytest

from tests.net.conftest import serve, served, thread  # noqa: F401
from tests.support.at_home import AtHome


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    """Gives a player at the menu. Those of one name share a home folder."""
    monkeypatch.setattr("pipspeak.net.hosting.USUAL_PORT", 0)
    players = []

    def arrive(name, home=None, **flags):
        flags |= {"name": name} if name else {}
        players.append(AtHome(home or tmp_path / name, **flags))
        return players[-1]

    yield arrive
    for player in players[::-1]:
        player.quit()
