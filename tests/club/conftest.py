from contextlib import closing

import pytest

from pipspeak.club.database import Database, read_url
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
