"""Hosting under Windows Python on Wine, with a guest from outside it."""

from pathlib import Path

import pytest

from tests.rigs.wine import Windows, windows_path
from tests.support.commands import heard
from tests.support.net_server import LINK
from tests.support.pty_game import QUIET

pytestmark = pytest.mark.xdist_group("wine")


def test_windows_hosts_a_guest_and_a_hard_bot_and_resumes(tmp_path):
    windows = Windows(tmp_path)
    windows.env["PYTHONPATH"] = windows_path(Path(__file__).parents[2] / "src")
    command = (windows.python, "-m", "pipspeak", "host", *QUIET, "--pace", "0")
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
