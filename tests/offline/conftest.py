import pytest

from tests.net.conftest import serve, served, thread
from tests.support.net_tabs import browser, visit
from tests.support.offline_site import hosting

__all__ = ["browser", "serve", "served", "thread", "visit"]


@pytest.fixture
def host():
    with hosting() as running:
        yield running
