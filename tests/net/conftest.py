import logging

import pytest

from pipspeak.net.faults import is_fault
from pipspeak.net.loop_thread import LoopThread
from pipspeak.page.driver import PageDriver
from pipspeak.table.limits import Allowance, Rate
from tests.support.net_players import InTerminal, OnPage
from tests.support.net_server import Served
from tests.support.net_tabs import browser, seated, visit
from tests.support.seat import UNHURRIED

__all__ = ["browser", "seated", "visit"]


@pytest.fixture
def thread(caplog):
    """A fault in a timer or a handler fails the test, though it stops no server."""
    with LoopThread() as running:
        yield running
    logged = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    raised = [each.exc_info for each in logged if each.name.startswith("pipspeak")]
    assert not [each for each in raised if each is None or is_fault(each[1])]


@pytest.fixture
def serve(thread, tmp_path):
    started = []

    def start(**options):
        started.append(Served(thread, tmp_path / "served", **options))
        return started[-1]

    yield start
    for served in started:
        served.close()


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def unhurried_page(monkeypatch):
    """Each press comes seconds after the last."""
    take = PageDriver.take

    def take_later(driver, frame):
        now = driver.clock() + UNHURRIED
        driver.clock = lambda: now
        return take(driver, frame)

    monkeypatch.setattr(PageDriver, "take", take_later)
    monkeypatch.setattr(
        "pipspeak.net.web.connection.Allowance", lambda _: Allowance(Rate(999, 999))
    )


@pytest.fixture(params=[InTerminal, OnPage])
def arrive(request, served, tmp_path, unhurried_page):
    """Gives a player at the main menu of a device of their own."""
    players = []

    def arrive(**settings):
        players.append(request.param(served, tmp_path / f"player-{len(players)}", **settings))
        return players[-1]

    yield arrive
    for player in players:
        player.close()
