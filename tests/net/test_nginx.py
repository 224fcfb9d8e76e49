"""The documented nginx configuration, with real nginx, TLS and two servers."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import aiohttp
import pytest
import trustme

from pipspeak.net.server.limits import Limits
from tests.support.commands import heard
from tests.support.net_browser import Tab, chromium, needs_chromium
from tests.support.net_server import Ear, ServerProcess, Wire, play_until, wait_for

NGINX = shutil.which("nginx", path=os.pathsep.join((os.environ["PATH"], "/usr/sbin")))
DOC = Path(__file__).parents[2] / "docs" / "server.md"

pytestmark = [
    pytest.mark.skipif(not NGINX, reason="nginx is not installed"),
    needs_chromium,
]


def documented_blocks():
    """For the top level, and for `http`."""
    return re.findall(r"```nginx\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)


def start_nginx(running, folder, servers):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    with (
        socket.create_server(("127.0.0.1", 0)) as free,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        port, plain = free.getsockname()[1], other.getsockname()[1]
    top, documented = documented_blocks()
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "https://$host": f"https://$host:{port}",
        "/etc/ssl/pipspeak": str(folder),
        ":7410": f":{servers[0].port}",
        ":7411": f":{servers[1].port}",
    }
    block = re.sub("|".join(map(re.escape, ours)), lambda found: ours[found[0]], documented)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log;"
        f"{top} http {{ access_log access.log; {scratch} {block} }}"
    )
    nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    running.callback(nginx.wait)
    running.callback(nginx.kill)

    def listens():
        assert nginx.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    wait_for(listens)
    return f"https://127.0.0.1:{port}", f"127.0.0.1:{plain}"


def test_one_nginx_worker_can_carry_both_servers_when_they_are_full():
    top, block = documented_blocks()
    files, connections = (
        int(re.search(rf"{name} (\d+);", top)[1])
        for name in ("worker_rlimit_nofile", "worker_connections")
    )
    servers = len(set(re.findall(r"127\.0\.0\.1:\d+", block)))
    assert files > connections > 2 * servers * Limits().connections > 0


def test_nginx_routes_each_table_to_its_own_server(thread, tmp_path, home):
    with ExitStack() as running:
        servers = [
            running.enter_context(ServerProcess("--prefix", prefix, "--proxied"))
            for prefix in (10, 11)
        ]
        origin, bare = start_nginx(running, tmp_path, servers)
        trust = ssl.create_default_context(cafile=tmp_path / "ca.pem")

        def ear(code, **hello):
            wire = Wire(thread, f"{origin}/{code}/ws", ssl=trust)
            running.callback(wire.close)
            return Ear(wire, **hello)

        masters = [ear("new", name="Mo", open={"pace": 0}) for _ in range(4)]
        tables = {master.code[:2]: [master, ear(master.code, name="Sam")] for master in masters}
        assert set(tables) == {"10", "11"}
        for prefix, ears in tables.items():
            ears[0].press("enter")
            play_until(ears, lambda view: view.turn is None)
            assert (home / "tables" / f"served-{prefix}" / f"{ears[0].code}-1.jsonl").is_file()

        with chromium() as browser:
            tab = Tab(browser, origin, kept={"settings": {"name": "Bea"}}, ignore_https_errors=True)
            tab.use("Play with friends", "sheet:friends-open", "sheet:start")
            link = re.search(r"https://\S+", tab.hear("Table open"))[0]
            assert link == tab.page.url
            trusting = {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}
            typed = f"{bare}/{link[-19:]}"
            assert "Seated as Gus." in heard("join", typed, "--name", "Gus", env=trusting)
            tab.hear("Gus joins")
            persian = link[-19:].translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
            for _ in servers:
                assert tab.page.goto(f"{origin}/{persian}").status == 200
            assert not tab.faults

        servers[0].kill()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="502"):
            ear(code := tables["10"][0].code)
        logs = "".join((tmp_path / f"{log}.log").read_text() for log in ("access", "error"))
        assert code not in logs
        assert link[-19:] not in logs
        tables["11"][0].press("enter")
        assert tables["11"][1].press("t")[0] == "Round over."
        running.enter_context(ServerProcess("--prefix", 10, "--proxied", port=servers[0].port))
        for old in tables["10"]:
            assert ear(old.code, token=old.token).view == old.view
