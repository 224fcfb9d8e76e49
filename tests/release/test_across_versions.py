"""Real clients of one version play a whole match on a real server of the other."""

import asyncio

import aiohttp
import pytest

from tests.release.conversations import command_line, hello
from tests.release.program import PATIENCE, RELEASES, TODAY, unpack

HOST = "host --server {origin} --name Ann --players 3 --bots easy --seed 4 --hand 3 --limit 25"


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    return unpack(request.param, tmp_path_factory.mktemp("release"))


async def conduct(link, clients):
    """Watches the table, and presses keys for whoever it waits for. Gives the match's events."""
    events = []
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{link}/ws") as socket:

        async def let_hear(words):
            """A client that has told these words has had all the news before them."""
            await socket.send_json({"type": "chat", "text": words})
            for client in clients:
                await asyncio.to_thread(client.wait_for, words)

        await socket.send_json(hello("Eve", watch=True))
        await let_hear("Good luck")
        clients[0].press("\r")
        view = None
        async with asyncio.timeout(PATIENCE):
            while not (view and view["winners"]):
                try:
                    frame = await socket.receive_json(timeout=0.1)
                except TimeoutError:
                    # Again after each silence, since a key that outruns the news is refused.
                    for seat, client in enumerate(clients if view else ()):
                        client.press({seat: "fr\r ", None: "\r"}.get(view["turn"], ""))
                else:
                    view, events = frame.get("view", view), events + frame.get("events", [])
        await let_hear("Well played")
    return events


@pytest.mark.parametrize("newer", ["server", "clients"])
def test_two_people_play_a_match_across_versions(release, newer, tmp_path):
    serves, plays = (TODAY, release) if newer == "server" else (release, TODAY)
    with (
        serves.serving(tmp_path / "server") as server,
        plays.running(tmp_path / "ann", *command_line(HOST, server.origin)) as ann,
    ):
        link = ann.wait_for(r"http://127\.0\.0\.1:\d+/[\d-]{19}")
        with plays.running(tmp_path / "bob", *command_line(f"join {link} --name Bob", "")) as bob:
            ann.wait_for("Bob")
            events = asyncio.run(conduct(link, [ann, bob]))
            assert (bob.finish(), ann.finish()) == (0, 0)
    assert {event["seat"] for event in events if event["kind"] == "played"} == {0, 1, 2}
    assert sum(event["kind"] == "dealt" for event in events) > 1
