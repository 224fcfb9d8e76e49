"""A server on loopback answers only to its own names, or any site could reach it by rebinding."""

import aiohttp
import pytest

from pipspeak.net.server.host_names import is_own_host
from tests.club.conftest import serve_club
from tests.net.test_guards import fetch
from tests.support.net_server import ServerProcess

__all__ = ["serve_club"]


def statuses(served, host):
    """Of the page, a file, each socket and a route of the club, for a page at `host`."""
    headers = {"Host": host, "Origin": f"http://{host}"}

    async def ask():
        async with aiohttp.ClientSession(served.origin, headers=headers) as session:
            for path in ("/", "/health", "/static/page.js"):
                async with session.get(path) as answer:
                    yield answer.status
            async with session.post("/club/tables", json={}) as answer:
                yield answer.status
            for path in ("/new/ws", "/page", "/club/ws"):
                try:
                    async with session.ws_connect(path):
                        yield 200
                except aiohttp.WSServerHandshakeError as refusal:
                    yield refusal.status

    async def gather():
        return {status async for status in ask()}

    return served.thread.run(gather())


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({}, 421),
        ({"address": "https://dominoes.test"}, 421),
        ({"address": "https://other.test"}, 200),
        ({"proxied": True}, 200),
    ],
)
def test_every_route_refuses_a_foreign_host_unless_the_owner_allows_it(serve_club, options, status):
    served = serve_club(**options)
    assert statuses(served, f"other.test:{served.port}") == {status}
    assert statuses(served, f"localhost:{served.port}") == {200}


@pytest.mark.parametrize(
    "header", ["127.0.0.1", "127.0.0.2:1", "[::1]:7466", "LocalHost.:80", "XN--mgbh0fb.test:8443"]
)
def test_a_servers_own_name_passes_however_a_browser_writes_it(header):
    assert is_own_host(header, "https://مثال.test")


@pytest.mark.parametrize(
    "header", ["", "[", "localhost:x", "localhost.test", "127.0.0.1.test", "a.dominoes.test"]
)
def test_a_name_that_only_looks_like_the_servers_is_foreign(header):
    assert not is_own_host(header, "https://dominoes.test")


def test_a_real_server_says_why_in_the_callers_language_and_logs_it():
    with ServerProcess() as server:
        status, _, body = fetch(f"{server.origin}/?lang=fa", Host="other.test")
    assert (status, "به این نام جواب نمی‌دهد" in body.decode()) == (421, True)
    assert "Refused 127.0.0.1: wrong-host" in server.errors
