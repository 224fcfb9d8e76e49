"""Hosting under Windows Python on Wine, with a guest from outside it."""

import pytest

from tests.rigs.wine import PYTHON, SOURCE, Wine, windows_path
from tests.support.commands import heard
from tests.support.net_server import LINK
from tests.support.pty_game import QUIET


@pytest.fixture
def windows(tmp_path):
    with Wine(tmp_path) as wine:
        wine.env["PYTHONPATH"] = windows_path(SOURCE)
        yield wine


def test_windows_hosts_a_guest_and_a_hard_bot_and_resumes(windows):
    command = (PYTHON, "-m", "pipspeak", "host", *QUIET, "--pace", "0")
    host = windows.open_console(*command, "--port", 0, "--bots", "hard", "--seed", 1)
    try:
        host.expect(LINK)
        link = host.after
        assert "You are watching." in heard("join", link, "--watch")
        host.send("\r")
        host.expect("leads")
        host.send("q")
        host.expect("saved")
        host.wait()
    finally:
        host.close(force=True)
    assert link[-19:] in windows.run(*command, "--resume")
