"""Real clients of one version meet a real server of the other."""

import asyncio

import aiohttp
import pytest

from tests.release.conversations import command_line, hello, vacant_table
from tests.release.program import LINK, PATIENCE, PEERS, RELEASES, TODAY

HOST = "host --server {origin} --name Ann --players 3 --bots easy --seed 4 --hand 3 --limit 25"


@pytest.fixture(scope="module", params=PEERS)
def release(request, unpacked):
    return unpacked(request.param)


@pytest.fixture(scope="module", params=[name for name in RELEASES if name not in PEERS])
def too_old(request, unpacked):
    return unpacked(request.param)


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
        link = ann.wait_for(LINK)
        with plays.running(tmp_path / "bob", *command_line(f"join {link} --name Bob", "")) as bob:
            ann.wait_for("Bob")
            events = asyncio.run(conduct(link, [ann, bob]))
            assert (bob.finish(), ann.finish()) == (0, 0)
    assert {event["seat"] for event in events if event["kind"] == "played"} == {0, 1, 2}
    assert sum(event["kind"] == "dealt" for event in events) > 1


@pytest.mark.parametrize("newer", ["server", "client"])
def test_a_masters_orders_are_obeyed_across_versions(release, newer, tmp_path):
    async def look_in(link):
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{link}/ws") as socket:
            await socket.send_json(hello("Eve", watch=True))
            await socket.receive_json(timeout=PATIENCE)
            for label in ("Add a seat", "Set the turn clock", "Lock the table"):
                ann.press(".")
                await asyncio.to_thread(ann.hear, "Table menu")
                await asyncio.to_thread(ann.choose, label)
                notice = await socket.receive_json(timeout=PATIENCE)
                # A terminal makes one order at a time, so it must have had the answer.
                await socket.send_json({"type": "chat", "text": f"After {label}"})
                await socket.receive_json(timeout=PATIENCE)
                await asyncio.to_thread(ann.hear, f"After {label}")
            return notice["company"]

    serves, plays = (TODAY, release) if newer == "server" else (release, TODAY)
    with (
        serves.serving(tmp_path / "server") as server,
        plays.running(tmp_path / "ann", *command_line(HOST, server.origin)) as ann,
    ):
        company = asyncio.run(look_in(ann.wait_for(LINK)))
    assert (company["seats"], company["clock"], company["locked"]) == (4, 30, True)


def refusals_of(program, home, origin):
    """All that it says when it tries to join a table, and to open one."""
    code = asyncio.run(vacant_table(origin, 1))
    for command in ("join {origin}/{code}", HOST):
        done = program.attempt(home, "-m", "pipspeak", *command_line(command, origin, code))
        assert done.returncode == 2
        yield (done.stdout + done.stderr).decode()


def test_a_client_that_is_too_old_speaks_the_servers_call_to_upgrade(too_old, tmp_path):
    async def knock(origin):
        async with aiohttp.ClientSession() as web, web.ws_connect(f"{origin}/new/ws") as socket:
            await socket.send_json({"type": "hello", "protocol": 1, "name": "Ann", "open": {}})
            return await socket.receive_json(timeout=PATIENCE)

    with TODAY.serving(tmp_path / "server") as server:
        refusal = asyncio.run(knock(server.origin))
        assert (refusal.get("reason"), refusal.get("final")) == ("client-must-upgrade", True)
        assert "upgrade" in refusal["text"].lower()
        for said in refusals_of(too_old, tmp_path / "ann", server.origin):
            assert refusal["text"] in said


def test_the_client_says_that_a_server_which_is_too_old_must_be_upgraded(too_old, tmp_path):
    with too_old.serving(tmp_path / "server") as server:
        for said in refusals_of(TODAY, tmp_path / "ann", server.origin):
            assert "upgrade" in said.lower()
            assert "server" in said.lower()
            assert "Traceback" not in said
