"""A terminal's way through proxies and redirections. The proxy here leads only to loopback."""

import asyncio
import base64
import socket
import ssl
from contextlib import suppress
from types import SimpleNamespace

import pytest
import trustme
from yarl import URL

from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from pipspeak.net.client.client import Client
from pipspeak.net.client.club import ClubClient
from pipspeak.net.client.proxies import proxy_for
from pipspeak.protocol import club
from pipspeak.protocol.codes import Link, new_code
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import Lost, Welcome
from pipspeak.protocol.setup import Hello
from pipspeak.session.tasks import run_now
from tests.club.conftest import serve_club
from tests.support.club import PASSWORD, Device
from tests.support.commands import heard, pipspeak
from tests.support.net_server import wait_for

__all__ = ["serve_club"]


class Middleman:
    """A proxy to one port of loopback, whatever is asked for. With an `answer`, it gives that."""

    def __init__(self, thread, port, tls=None):
        self._thread, self._port, self._writers = thread, port, []
        self.answer, self.requests = None, []
        self._server = thread.run(asyncio.start_server(self._take, "127.0.0.1", 0, ssl=tls))
        self.name = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def redirect(self, location):
        self.answer = f"301 Moved\r\nLocation: {location}"

    def cut(self):
        for writer in self._writers:
            self._thread.loop.call_soon_threadsafe(writer.transport.abort)

    def close(self):
        self._thread.loop.call_soon_threadsafe(self._server.close)
        self.cut()

    async def _take(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, EOFError, asyncio.CancelledError):
            self.requests.append((head := await reader.readuntil(b"\r\n\r\n")).decode())
            if self.answer:
                writer.write(f"HTTP/1.1 {self.answer}\r\nContent-Length: 0\r\n\r\n".encode())
                await reader.read()
                return
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            if head.startswith(b"CONNECT"):
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                to_server.write(head)
            await asyncio.gather(_carry(reader, to_server), _carry(from_server, writer))


async def _carry(reader, writer):
    try:
        while data := await reader.read(1 << 16):
            writer.write(data)
    finally:
        writer.close()


@pytest.fixture
def site(serve_club, thread, tmp_path, monkeypatch):
    """A club with a table, on http and https, whose authority this computer trusts."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    served, middlemen = serve_club(address="http://dominoes.test"), []
    port = served.listen_with(tls)

    def middleman(to=port, *, secure=False):
        middlemen.append(Middleman(thread, to, tls if secure else None))
        return middlemen[-1]

    origin, code = f"https://127.0.0.1:{port}", served.open(players=4).code
    yield SimpleNamespace(served=served, origin=origin, code=code, middleman=middleman)
    for each in middlemen:
        each.close()


def join(thread, origin, code):
    client = Client(Link(origin, code), Hello("Sam"))
    answer = thread.run(client.connect())
    thread.run(client.close(on_purpose=True))
    return answer


def refusal(thread, origin):
    """The sentence, which a table and the club must agree on."""
    with pytest.raises(PipspeakError) as of_club:
        thread.run(ClubClient(origin).ask(club.ListTables(), Credential()))
    errors = of_club.value, join(thread, origin, new_code()).error
    (sentence,) = {explain(words_for("en"), error).text for error in errors}
    return sentence


@pytest.mark.parametrize("scheme", ["", "http://", "https://"])
def test_a_table_the_club_and_its_socket_go_through_the_proxy(site, thread, monkeypatch, scheme):
    proxy, sam = site.middleman(secure=scheme == "https://"), site.served.player("Sam")
    monkeypatch.setenv("https_proxy", f"{scheme}me:p%40ss@{proxy.name}")
    assert isinstance(join(thread, site.origin, site.code), Welcome)
    client = ClubClient(site.origin)
    assert thread.run(client.ask(club.LookIn(), Credential(token=sam.token))).name == "Sam"
    # It returns only when the club itself says that the sign-in has ended.
    thread.run(asyncio.wait_for(client.listen("0" * 64, print), 20))
    assert [each.split()[:2] for each in proxy.requests] == [["CONNECT", site.origin[8:]]] * 3
    assert all(base64.b64encode(b"me:p@ss").decode() in each for each in proxy.requests)


def test_a_plain_link_takes_the_plain_proxy_and_nothing_from_netrc(
    site, thread, monkeypatch, tmp_path
):
    proxy = site.middleman(site.served.port)
    (tmp_path / "netrc").write_text("default login me password secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("http_proxy", proxy.name)
    assert isinstance(join(thread, "http://dominoes.test", site.code), Welcome)
    assert "does not answer to that name" in refusal(thread, "http://other.test")
    assert [each for each in proxy.requests if "authorization" in each.lower()] == []


def test_no_proxy_is_used_for_ones_own_table_a_bare_password_or_an_exception(
    site, thread, monkeypatch, tmp_path
):
    proxy = site.middleman()
    monkeypatch.setenv("all_proxy", proxy.name)
    both = tmp_path / "both.pem"
    trustme.CA().issue_cert("dominoes.test").private_key_and_cert_chain_pem.write_to_path(both)
    assert "Table open" in " ".join(heard("host", "--port", 0, "--cert", both, "--key", both))
    assert site.served.player("Al").token
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert isinstance(join(thread, site.origin, site.code), Welcome)
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("server", "settings", "port"),
    [
        ("https://a.test", {"HTTPS_PROXY": "p.test:1", "all_proxy": "p.test:2"}, 1),
        ("https://a.test", {"http_proxy": "p.test:1", "ALL_PROXY": "p.test:2"}, 2),
        ("http://a.test", {"https_proxy": "p.test:1"}, None),
        ("https://a.test", {"https_proxy": "p.test"}, 1080),
        ("https://a.test", {"https_proxy": "http://p.test:80/"}, 80),
        ("https://b.a.test", {"all_proxy": "p.test:1", "no_proxy": "c.test, .a.test"}, None),
        ("https://ba.test", {"all_proxy": "p.test:1", "no_proxy": "a.test"}, 1),
        ("https://a.test", {"all_proxy": "socks5://p.test", "no_proxy": "*"}, None),
        ("http://192.0.2.7:7466", {"all_proxy": "p.test:1", "no_proxy": "a,192.0.2.0/24"}, None),
        ("http://192.0.2.7:7466", {"all_proxy": "p.test:1", "no_proxy": "192.0.2.8/29"}, 1),
        ("https://[::1]:7466", {"all_proxy": "p.test:1", "no_proxy": "::1"}, None),
    ],
)
def test_the_proxy_is_chosen_by_curls_variables(monkeypatch, server, settings, port):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert getattr(proxy_for(URL(server)), "port", None) == port


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxys_trouble_names_the_proxy_and_never_its_password(site, thread, monkeypatch, scheme):
    def sentence(setting):
        monkeypatch.setenv("all_proxy", setting)
        said = refusal(thread, f"{scheme}://dominoes.test")
        assert "secret" not in said
        return said

    proxy = site.middleman()
    for answer, words in (("407 No", "wants a name"), ("503 No", "did not get through")):
        proxy.answer = answer
        assert f"The proxy {proxy.name} {words}" in sentence(f"me:secret@{proxy.name}")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        name = f"127.0.0.1:{closed.getsockname()[1]}"
        assert f"The proxy {name} does not answer" in sentence(f"me:secret@{name}")
    for setting in (f"socks5://me:secret@{proxy.name}", f"{proxy.name}/secret@a", "[secret"):
        assert "proxy setting cannot be used" in sentence(setting)


def test_a_certificate_is_checked_against_the_systems_authorities(site, thread, monkeypatch):
    assert isinstance(join(thread, site.origin, site.code), Welcome)
    monkeypatch.setenv("https_proxy", site.middleman().name)
    assert "https://other.test has no certificate" in refusal(thread, "https://other.test")
    monkeypatch.delenv("https_proxy")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert f"{site.origin} has no certificate" in refusal(thread, site.origin)


def test_a_bare_name_that_redirects_leads_to_the_club_on_https(site):
    (plain := site.middleman()).redirect(f"{site.origin}/club/overview")
    entered = run_now(site.served.device().kept.club.enter(plain.name))
    assert (entered.origin, entered.private) == (site.origin, True)


def test_a_bare_name_that_redirects_keeps_one_account_and_sends_no_secret_plainly(site):
    (plain := site.middleman()).redirect(site.origin)
    made = pipspeak("account", "create", "--server", plain.name, "--name", "Al", keys=PASSWORD)
    assert "Signed in as Al." in made.stdout
    assert "Seated as Al." in heard("join", f"{plain.name}/{site.code}")
    assert [each.split()[1] for each in plain.requests] == ["/club/overview", f"/{site.code}/ws"]
    assert "authorization" not in "".join(plain.requests).lower()


def test_a_table_opened_through_a_redirection_remembers_the_https_address(site, home):
    (plain := site.middleman()).redirect(site.origin)
    assert "Table open" in " ".join(heard("host", "--server", f"http://{plain.name}"))
    assert run_now(Device(site.served, home).kept.friends.answers()).server == site.origin


def test_no_other_redirection_is_followed(site, thread):
    plain, other = site.middleman(), site.middleman()
    for elsewhere in (f"http://{other.name}", f"https://localhost:{other.name[10:]}"):
        plain.redirect(f"{elsewhere}/path")
        assert f"redirects to {elsewhere}: use" in refusal(thread, f"http://{plain.name}")
    for nowhere in ("/again", "http://[", "mailto:me"):
        plain.redirect(nowhere)
        assert "does not answer" in refusal(thread, f"http://{plain.name}")
    assert other.requests == []


def test_a_redirection_during_a_cut_does_not_cost_the_seat(site, thread):
    way, news = site.middleman(site.served.port), []
    client = Client(Link(f"http://{way.name}", site.code), Hello("Sam"))
    welcome = thread.run(client.connect())
    thread.loop.call_soon_threadsafe(client.listen, news.append)
    way.redirect(f"http://localhost:{site.middleman().name[10:]}/sign-in")
    way.cut()
    wait_for(lambda: len(way.requests) > 2)
    way.answer = None
    back = wait_for(lambda: [each for each in news if isinstance(each, Welcome)])
    assert (back[0].you, Lost() in news) == (welcome.you, True)
    thread.run(client.close(on_purpose=True))
