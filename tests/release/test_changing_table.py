"""A release's real client sits through an evening at a table that changes under it."""

import pytest

from pipspeak.net.loop_thread import LoopThread
from pipspeak.protocol.abilities import ABILITIES
from tests.release.conversations import command_line
from tests.release.program import RELEASES, unpack
from tests.support.net_server import Served

# The keys that ask, and a row of the table menu.
ASKING = "tcsnuvia.j\r"


@pytest.mark.parametrize("name", RELEASES)
def test_it_follows_new_rules_seats_teams_and_masters_until_the_game_changes(name, tmp_path):
    release = unpack(name, tmp_path / "release")
    with LoopThread() as thread:
        served = Served(thread, tmp_path / "served")
        master = served.wire("new")
        short = {"limit": 1, "hand": 2, "scoring": "race"}
        table = {"players": 3, "rules": short, "pace": 0, "seed": 1}
        code = master.hello(name="Ann", open=table, can=sorted(ABILITIES))["code"]

        def order(kind, **fields):
            master.send({"type": kind, "at": served.room(code).at} | fields)

        def play_a_match():
            order("ready")
            for who in (1, 2):
                order("bot", who=who)
            master.until("record")

        def let_ask(words):
            order("chat", text=words)
            bob.wait_for(words)
            bob.press(ASKING)

        joining = command_line(f"join {served.origin}/{code} --name Bob", "")
        with release.running(tmp_path / "bob", *joining) as bob:
            master.until("notice")
            play_a_match()
            order("setup", setup={"preset": "latin", "rules": short})
            bob.wait_for("4 seats")
            bob.wait_for("2 teams")
            order("place", who=2, seat=2)
            bob.wait_for("Bob changes team")
            let_ask("Ready now")
            bob.wait_for("Waiting for Ann")
            play_a_match()
            order("setup", setup={"players": 2})
            let_ask("Just us")
            order("setup", setup={"rules": {"game": "fives"}})
            bob.wait_for("upgrade Pipspeak")
            assert bob.finish() == 2
        served.close()
