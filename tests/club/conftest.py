from contextlib import closing

import pytest

from pipspeak.club.database import Database, read_url
from tests.net.conftest import arrive, browser, thread, unhurried_page, visit  # noqa: F401
from tests.support.club import ServedClub
from tests.support.postgres import Postgres, needs_postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(
    params=[
        "sqlite",
        pytest.param("postgres", marks=[needs_postgres, pytest.mark.xdist_group("postgres")]),
    ]
)
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'club.sqlite'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(url):
    with closing(Database(read_url(url))) as opened:
        opened.upgrade()
        yield opened


@pytest.fixture
def serve_club(thread, tmp_path):  # noqa: F811
    """Servers that are given no database share one SQLite file."""
    started = []

    def start(name="served", url=f"sqlite:///{tmp_path / 'club.sqlite'}", **options):
        started.append(ServedClub(thread, tmp_path / name, url, **options))
        return started[-1]

    yield start
    for served in started:
        served.close()


@pytest.fixture
def served(serve_club):
    return serve_club()
