"""What a server gives its owner: a unit file, a health check and a discreet log."""

import configparser
import io
import json
import logging
import os
import re
import shlex
import socket
from urllib.request import urlopen

from pipspeak.net.faults import log_fault, log_refusal, logging_to
from tests.release.program import REPOSITORY
from tests.support.net_server import ServerProcess, Wire


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


def test_the_units_command_serves_from_the_folder_that_it_names(tmp_path):
    unit = configparser.ConfigParser()
    manual = (REPOSITORY / "docs" / "server.md").read_text("utf-8")
    unit.read_string(re.search(r"```ini\n(.*?)```", manual, re.DOTALL)[1])
    _, command, *flags = shlex.split(unit["Service"]["ExecStart"])
    variable, folder = unit["Service"]["Environment"].split("=")
    assert (command, folder) == ("serve", f"/var/lib/{unit['Service']['StateDirectory']}")
    port, env = free_port(), os.environ | {variable: str(tmp_path / "state")}
    flags += "--port", port, "--address", f"http://127.0.0.1:{port}"
    with ServerProcess(*flags, env=env) as server, urlopen(f"{server.origin}/health") as answer:
        assert answer.status == 200
    assert (tmp_path / "state" / "tables" / "served").is_dir()


def test_a_real_server_answers_its_health_check_invites_by_its_address_and_logs_no_secret(thread):
    with ServerProcess(
        "--address", "https://dominoes.example:1", port=(port := free_port())
    ) as run:
        origin = f"http://127.0.0.1:{port}"
        wires = [Wire(thread, f"{origin}/{code}/ws") for code in ("new", "1" * 15)]
        welcome, _ = wires[0].hello(open={}), wires[1].hello(token="my-token")
        wires[0].send({"type": "chat", "text": ["my-words"]})
        wires[0].until("refused")
        with urlopen(f"{origin}/health") as answer:
            assert json.load(answer) == {"status": "ok", "tables": 1, "saving": True}
        for wire in wires:
            wire.close()
    assert welcome["link"] == f"https://dominoes.example:1/{welcome['code']}"
    assert [line.split(maxsplit=2)[2] for line in run.errors.splitlines()] == [
        "INFO Refused 127.0.0.1: no-table",
        "INFO Refused 127.0.0.1: bad-field",
    ]


def test_the_log_leaves_out_a_faults_own_words_and_a_flood_of_refusals():
    secret = "481-207"
    with logging_to(logging.StreamHandler(log := io.StringIO()), refusals=True):
        try:
            {}[secret]
        except KeyError as error:
            log_fault(error)
        for _ in range(500):
            log_refusal("no-table")
    assert ("KeyError" in log.getvalue(), secret in log.getvalue()) == (True, False)
    assert log.getvalue().count("no-table") == 20
