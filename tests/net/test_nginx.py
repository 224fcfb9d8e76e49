"""The documented nginx configuration, with real nginx, TLS and two servers."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
import trustme

from tests.support.commands import heard
from tests.support.net_browser import Tab, chromium, needs_chromium
from tests.support.net_server import Ear, ServerProcess, Wire, play_until, wait_for

NGINX = shutil.which("nginx", path=os.pathsep.join((os.environ["PATH"], "/usr/sbin")))
DOC = Path(__file__).parents[2] / "docs" / "server.md"

pytestmark = [
    pytest.mark.skipif(not NGINX, reason="nginx is not installed"),
    needs_chromium,
    pytest.mark.xdist_group("chromium"),
]


def start_nginx(running, folder, servers):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    documented = re.search(r"```nginx\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)[1]
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/pipspeak": str(folder),
        ":7410": f":{servers[0].port}",
        ":7411": f":{servers[1].port}",
    }
    block = re.sub("|".join(ours), lambda found: ours[found[0]], documented)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch} {block} }}"
    )
    nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    running.callback(nginx.wait)
    running.callback(nginx.kill)

    def listens():
        assert nginx.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    wait_for(listens)
    return f"https://127.0.0.1:{port}"


def test_nginx_routes_each_table_to_its_own_server(thread, tmp_path, home):
    with ExitStack() as running:
        servers = [
            running.enter_context(ServerProcess("--prefix", prefix, "--proxied"))
            for prefix in (10, 11)
        ]
        origin = start_nginx(running, tmp_path, servers)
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
            assert "Seated as Gus." in heard("join", link, "--name", "Gus", env=trusting)
            tab.hear("Gus joins")
            persian = link[-19:].translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
            for _ in servers:
                assert tab.page.goto(f"{origin}/{persian}").status == 200
            assert not tab.faults

        servers[0].kill()
        tables["11"][0].press("enter")
        assert tables["11"][1].press("t")[0] == "Round over."
        running.enter_context(ServerProcess("--prefix", 10, "--proxied", port=servers[0].port))
        for old in tables["10"]:
            assert ear(old.code, token=old.token).view == old.view
