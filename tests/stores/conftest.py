import logging

import pytest

from pipspeak.net.loop_thread import LoopThread
from pipspeak.page.driver import PageDriver
from pipspeak.table.limits import Rate
from tests.stores.devices import Computer, Profile
from tests.support.net_browser import chromium, needs_chromium
from tests.support.net_server import Served
from tests.support.seat import UNHURRIED


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Chromium, and a server for it."""
    with LoopThread() as thread, chromium() as browser:
        served = Served(thread, tmp_path_factory.mktemp("served"), messages=Rate(10**5, 10**5))
        yield browser, served
        served.close()


@pytest.fixture
def new_profile(site, monkeypatch, caplog):
    def take_later(driver, frame):
        now = driver.clock() + UNHURRIED
        driver.clock = lambda: now
        return take(driver, frame)

    def new(**options):
        made.append(Profile(*site, **options))
        return made[-1]

    take, made = PageDriver.take, []
    monkeypatch.setattr(PageDriver, "take", take_later)
    yield new
    for profile in made:
        profile.close()
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not [each.exc_info for each in logged if each.name.startswith("pipspeak")]


@pytest.fixture
def new_computer(tmp_path):
    def new():
        made.append(Computer(tmp_path / f"computer-{len(made)}"))
        return made[-1]

    made = []
    yield new
    for computer in made:
        computer.close()


@pytest.fixture(params=["computer", pytest.param("profile", marks=needs_chromium)])
def new_device(request):
    return request.getfixturevalue(f"new_{request.param}")


@pytest.fixture
def device(new_device):
    return new_device()


@pytest.fixture
def profile(new_profile):
    return new_profile()


@pytest.fixture
def computer(new_computer):
    return new_computer()
