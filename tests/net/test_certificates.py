"""A renewed certificate is served at once, a broken one never is, and none is taken on faith."""

import socket
import ssl
import subprocess

import pytest
import trustme

from pipspeak.net.server.endpoint import chosen_endpoint
from tests.rigs.wine import PYTHON, SOURCE, Wine, windows_path
from tests.support.net_server import Ear, Wire
from tests.support.pty_game import PATIENCE


class Site:
    def __init__(self, served, folder):
        self._authority, self.trust = trustme.CA(), ssl.create_default_context()
        self._authority.configure_trust(self.trust)
        self.cert, self.key = folder / "cert.pem", folder / "key.pem"
        self.write(*self.issue("old.test"))
        tls = chosen_endpoint({"cert": str(self.cert), "key": str(self.key)}).tls
        self.port = served.listen_with(tls)

    def issue(self, name, **options):
        issued = self._authority.create_child_ca().issue_cert("127.0.0.1", name, **options)
        chain = b"".join(each.bytes() for each in issued.cert_chain_pems)
        return chain, issued.private_key_pem.bytes()

    def write(self, cert, key):
        self.cert.write_bytes(cert)
        self.key.write_bytes(key)

    def name_served(self):
        """Called by its IP address, so the handshake names no server."""
        with (
            socket.create_connection(("127.0.0.1", self.port), PATIENCE) as plain,
            self.trust.wrap_socket(plain, server_hostname="127.0.0.1") as secure,
        ):
            return dict(secure.getpeercert()["subjectAltName"])["DNS"]


@pytest.fixture
def site(served, tmp_path):
    return Site(served, tmp_path)


def test_a_renewed_certificate_is_served_and_nobody_is_cut_off(site, thread):
    wire = Wire(thread, f"https://127.0.0.1:{site.port}/new/ws", ssl=site.trust)
    master = Ear(wire, name="Mo", open={"pace": 0})
    for name in ("new.test", "newer.test"):
        site.write(*site.issue(name))
        assert site.name_served() == name
    master.press("enter")
    master.until("Round 1")
    wire.close()


def test_a_lone_certificate_from_an_unknown_authority_is_refused_under_wine(served, tmp_path):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("localhost").configure_cert(tls)
    server = f"https://localhost:{served.listen_with(tls)}"
    with Wine(tmp_path) as wine:
        done = subprocess.run(
            ["wine", PYTHON, "-m", "pipspeak", "tables", "--server", server],
            input=b"",
            capture_output=True,
            env=wine.env | {"PYTHONPATH": windows_path(SOURCE)},
        )
    assert b"no certificate that this computer trusts" in done.stderr


@pytest.mark.parametrize("key_type", trustme.KeyType)
def test_the_old_certificate_stays_until_the_new_pair_is_whole(site, caplog, key_type):
    old_key, (cert, key) = site.key.read_bytes(), site.issue("new.test", key_type=key_type)
    stages = [(b"", key), (cert[:300], key), (cert[:-300], key), (cert, old_key), (cert, key[:99])]
    for stage in stages:
        site.write(*stage)
        assert [site.name_served(), site.name_served()] == ["old.test"] * 2
    site.key.unlink()
    assert site.name_served() == "old.test"
    site.write(cert, key)
    assert site.name_served() == "new.test"
    assert caplog.text.count("cannot be used") == len(stages) + 1
