"""What a table on the host's own computer keeps, once it has closed or been killed."""

import json
import time

from tests.club.test_journey import ByEar
from tests.net.test_commands import FLAGS, refusal
from tests.support.commands import heard, pipspeak
from tests.support.net_server import LINK, Served, wait_for
from tests.support.pty_game import PtyGame, needs_pty, play_to_the_end

pytestmark = needs_pty
HOST = ("host", "--port", 0, "--name", "Hal", "--limit", 1, "--seed", 3, *FLAGS)
WEEK = 7 * 24 * 3600


def choose(host, label, then):
    host.say(".", r"of \d+")
    return host.choose(label, then)


def under_continue():
    return " ".join(heard("--lang", "en", keys="\r"))


def table_file(home):
    return next((home / "tables").glob("*.json"), None)


def test_a_closed_table_is_kept_until_its_absent_guest_has_the_match(home, tmp_path):
    elsewhere = {"PIPSPEAK_HOME": str(tmp_path / "guest")}
    with ByEar(*HOST) as host:
        join = ("join", host.hear(LINK), "--name", "Sam")
        with PtyGame(*join, *FLAGS, env=elsewhere) as guest:
            host.hear("Sam joins"), host.send("\r"), guest.expect("Round 1")
            guest.finish("qq")
        host.hear("Sam leaves")
        choose(host, "Let a bot play for Sam", "A bot plays for Sam")
        host.send("t"), play_to_the_end(host)
        assert host.finish("q") == 0
    assert "your table, kept for Sam to get the last match" in under_continue()
    with ByEar("host", "--resume", *FLAGS) as host:
        host.hear(LINK)
        with PtyGame(*join, *FLAGS, env=elsewhere) as guest:
            guest.expect("won 0 of 1")
            guest.finish("qq")
        host.hear("Sam leaves")
        assert host.finish("q") == 0
    assert (table_file(home), "your table" in under_continue()) == (None, False)
    assert "won 0 of 1" in pipspeak("stats", env=elsewhere).stdout


def test_a_claimed_match_is_not_unfinished_and_its_table_lapses_after_a_week(thread, home, capsys):
    served = Served(thread, home / "tables", claim_seconds=0.01)
    master, guest = served.table("Sam")
    guest.wire.send({"type": "leave"})
    master.until("To claim the match"), master.choose("Claim the match"), master.press("enter")
    master.catch_up(), served.close()
    assert "kept for Sam" in under_continue()
    kept = json.loads((path := table_file(home)).read_bytes())
    path.write_text(json.dumps(kept | {"owed": []}))
    assert "your table with Sam, between matches" in under_continue()
    assert "is a finished match" in refusal(
        capsys, "host", "--resume", path.with_name(kept["record"])
    )
    owed = [each | {"ended": int(time.time()) - WEEK} for each in kept["owed"]]
    path.write_text(json.dumps(kept | {"owed": owed}))
    assert "your table" not in under_continue()
    assert "no unfinished table" in refusal(capsys, "host", "--resume")
    assert table_file(home) is None


def test_the_chat_stays_muted_when_a_killed_host_resumes(home):
    with ByEar(*HOST) as host:
        with PtyGame("join", host.hear(LINK), "--name", "Sam", *FLAGS):
            host.hear("Sam joins"), host.say("\r", "Round 1")
            choose(host, "Mute the chat", "muted")
        wait_for(lambda: json.loads(table_file(home).read_bytes())["muted"])
    with ByEar("host", "--resume", *FLAGS) as host:
        host.hear("Your hand")
        assert choose(host, "Hear the chat again", "Chat on")
