"""`host`, `join` and `serve`, run as a player runs them."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme

from pipspeak.cli.main import main
from pipspeak.net.server.endpoint import Endpoint
from tests.support.commands import heard, pipspeak
from tests.support.net_server import LINK, ServerProcess, wait_for
from tests.support.pty_game import QUIET, PtyGame, needs_pty

FLAGS = (*QUIET, "--pace", 0)
CODE = "111-222-333-444-555"


def hosting(*flags, **options):
    game = PtyGame("host", "--port", 0, "--name", "Hal", *flags, *FLAGS, **options)
    game.expect(LINK)
    return game, game.child.after


def refusal(capsys, *arguments):
    assert main(list(map(str, arguments))) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


def test_local_play_loads_no_network_library():
    script = "import sys; from pipspeak.cli.main import main; main(); print('\\n', *sys.modules)"
    command = [sys.executable, "-c", script, "play", *map(str, FLAGS)]
    loaded = subprocess.run(command, input=b"", capture_output=True).stdout.decode().split()
    assert "pipspeak.table.seeded_match" in loaded
    assert not {"aiohttp", "asyncio", "pipspeak.net", "pyperclip"} & set(loaded)


def test_a_piped_host_hears_what_play_says_and_resumes(home):
    table, keys = ("--seed", 5, "--bots", "easy"), "fr\r cwv" * 4
    lines = heard("host", "--port", 0, *table, keys="\r" + keys)
    assert re.fullmatch(
        r"Table open\. Invite friends to http://127\.0\.0\.1:\d+/[\d-]{19}", lines[0]
    )
    assert any("--bind 0.0.0.0" in line for line in lines)
    assert lines[-1].startswith("Table saved.")
    local = heard("play", *table, keys=keys)

    def game(told):
        return told[next(n for n, line in enumerate(told) if line.startswith("Round 1")) : -1]

    assert game(lines) == game(local)
    again = heard("host", "--resume", keys="w")
    assert lines[0][-19:] in again[0]
    assert again[-2] == heard("resume", keys="w")[-2]


def test_a_table_left_in_the_lobby_leaves_nothing_to_resume(home, capsys):
    assert heard("host", "--port", 0)[-1] == "Goodbye."
    assert not list((home / "tables").iterdir())
    assert "no unfinished table" in refusal(capsys, "host", "--resume")


def test_a_record_with_no_seating_is_reopened_by_name(tmp_path):
    path = tmp_path / "friends.jsonl"
    path.write_text('{"pipspeak": 1, "players": [{"name": "Hal"}, {"name": "Sam"}], "seed": 1}\n')
    lines = heard("host", "--port", 0, "--resume", path)
    assert any(line.startswith("Waiting for Sam, who is away.") for line in lines)


@needs_pty
def test_leaving_closes_the_table_and_a_guest_waits_for_it_to_reopen(home):
    host, link = hosting()
    with host, PtyGame("join", link, "--name", "سام", "--lang", "fa", *FLAGS) as guest:
        host.expect("سام joins")
        host.press("\r", "Round 1")
        guest.expect("راندِ 1")
        host.press("q", "Leaving closes the table for سام")
        assert host.finish("q") == 0
        guest.expect("میز ذخیره و بسته شد")
        with PtyGame("host", "--resume", *FLAGS) as host:
            guest.expect("دوباره وصل شد")
            guest.press("ض", "میز را ترک")
            assert guest.finish("ض") == 0
            host.expect("سام leaves")
            assert any("Your hand" in line for line in heard("join", link, "--name", "سام"))
    (kept,) = (home / "tokens").iterdir()
    assert kept.stat().st_mode & 0o777 == 0o600
    assert not re.search("[0-9a-f]{32}", host.raw + guest.raw)


@needs_pty
def test_a_damaged_token_is_named_and_the_guest_can_still_come_in(home):
    host, link = hosting()
    with host:
        heard("join", link)
        (kept,) = (home / "tokens").iterdir()
        kept.write_text("{")
        lines = heard("join", link)
        assert str(kept) in lines[0]
        assert "Seated as Player." in lines


@needs_pty
@pytest.mark.skipif(sys.platform != "linux", reason="The stand-in clipboard is an xclip")
@pytest.mark.parametrize("works", [True, False])
def test_copying_says_whether_it_worked(tmp_path, works):
    tool, board = tmp_path / "xclip", tmp_path / "board"
    script = f'case "$*" in *-o*) cat {board};; *) cat > {board};; esac' if works else "exit 1"
    tool.write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "DISPLAY": "none", "WAYLAND_DISPLAY": ""}
    host, link = hosting(env=env)
    with host:
        host.press("\x1b[20~", "Link copied" if works else f"Could not copy. The link is {link}")
    assert not works or board.read_text() == link


@needs_pty
def test_tls_is_served_and_an_unknown_certificate_is_refused(tmp_path):
    authority, both = trustme.CA(), tmp_path / "both.pem"
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(both)
    host, link = hosting("--cert", both, "--key", both)
    with host:
        assert link.startswith("https://")
        assert "no certificate that this computer trusts" in pipspeak("join", link).stderr
        assert "Seated as Player." in heard(
            "join", link, env={"SSL_CERT_FILE": tmp_path / "ca.pem"}
        )


def test_a_table_is_hosted_on_a_server_and_survives_its_kill(capsys):
    with ServerProcess() as server:
        first = heard("host", "--server", server.origin, "--name", "Hal", keys="\rw")
        assert "Another server is using" in refusal(capsys, "serve", "--port", 0)
    with ServerProcess(port=server.port) as server:
        assert server.first_line.startswith("1 table restored.")
        assert heard("host", "--server", server.origin, "--resume", keys="w")[-2] == first[-2]
        assert "No table has that code" in refusal(capsys, "join", f"{server.origin}/{CODE}")


@needs_pty
@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
def test_no_worker_outlives_a_killed_host():
    def children(pid):
        tasks = Path(f"/proc/{pid}/task").iterdir()
        return [child for task in tasks for child in (task / "children").read_text().split()]

    def runs(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    host, _ = hosting("--bots", "hard", "--seed", 1)
    with host:
        host.press("\r", "Ava leads")
        workers = children(host.child.pid)
        assert workers
        host.child.kill(signal.SIGKILL)
        wait_for(lambda: not any(map(runs, workers)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("join", "hello"), "is not an invitation"),
        (("join",), "no table to return to"),
        (("host", "--bind", "my-computer"), "not an address of this computer"),
        (("host", "--port", 70000), "0 to 65535"),
        (("host", "--players", 5, "--set", 6), "try --set 9"),
        (("host", "--cert", "a.pem"), "both --cert and --key"),
        (("serve", "--cert", "a.pem", "--key", "b.pem"), "a.pem cannot be read"),
        (("serve", "--cert", __file__, "--key", __file__), "matching pair of PEM files"),
        (("host", "--record", __file__), "already exists"),
        (("host", "--resume", "--players", 3), "--players cannot go with --resume"),
        (("host", "--server", "a", "--port", 1), "--port cannot go with --server"),
        (("host", "--server", "http://a/b"), "must be a server's address"),
    ],
)
def test_a_bad_flag_gets_one_sentence(capsys, arguments, cause):
    assert cause in refusal(capsys, *arguments)


def test_a_busy_port_and_a_closed_one_each_get_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.socket() as closed:
        for command in ("host", "serve"):
            assert "is in use" in refusal(capsys, command, "--port", busy.getsockname()[1])
        closed.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{closed.getsockname()[1]}/{CODE}"
        assert "does not answer" in refusal(capsys, "join", link)


def test_friends_are_told_the_home_network_address(monkeypatch):
    def adapter(name, *addresses):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("VirtualBox Host-Only", "192.168.56.1"),
        adapter("Wi-Fi", ("fe80::1", 0, 2), "169.254.3.3", "10.0.0.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    everywhere = Endpoint("0.0.0.0", None, None)
    assert everywhere.friends_origin(80) == "http://10.0.0.7:80"
    assert everywhere.own_origin(80) == "http://127.0.0.1:80"
    assert everywhere._replace(address="https://a.test").friends_origin(80) == "https://a.test"


@needs_pty
def test_at_the_usual_pace_a_bot_moves_once_the_words_are_spoken():
    with PtyGame("host", "--port", 0, "--seed", 1, "--board", *QUIET) as host:
        host.expect("Enter starts")
        # The second Enter is a bounce, and must not lead a tile or skip a word.
        host.press("\r\r", "Your hand")
        host.press("t", "Ava leads")
        host.press("d", r"Your hand \(")


@needs_pty
def test_with_a_screen_reader_the_link_is_printed_as_well_as_spoken():
    script = (
        "from pipspeak.cli.main import main; from pipspeak.output.bridge import Mode, Output;"
        "Output.mode = Mode.READER; Output.deliver = lambda *_, **__: None; main()"
    )
    host, link = hosting(command=(sys.executable, "-c", script))
    with host:
        assert host.finish("q") == 0
    assert host.lines == [link]
