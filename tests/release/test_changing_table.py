"""A real client sits through an evening at a table of the other version, which changes under it."""

import asyncio

import aiohttp
import pytest

from tests.release.conversations import command_line, hello
from tests.release.program import PATIENCE, PEERS, TODAY

# The keys that ask, and learn mode in and out.
ASKING = "tcsnuviai"
SHORT = {"limit": 1, "hand": 2, "scoring": "race"}


async def hold_an_evening(socket, bob, at):
    async def order(kind, **fields):
        await socket.send_json({"type": kind, "at": at, **fields})

    async def hear(*patterns):
        for pattern in patterns:
            await asyncio.to_thread(bob.hear, pattern)

    async def play_a_match():
        nonlocal at
        await order("ready")
        for who in (1, 2):
            await order("bot", who=who)
        while (frame := await socket.receive_json(timeout=PATIENCE))["type"] != "record":
            at = frame.get("at", at)

    async def let_ask(words):
        await order("chat", text=words)
        await hear(words)
        bob.press(f"{ASKING}.")
        await hear("Table menu")
        await asyncio.to_thread(bob.choose, "Who is here")

    while (await socket.receive_json(timeout=PATIENCE))["type"] != "notice":
        pass
    await play_a_match()
    await order("setup", setup={"preset": "latin", "bots": ["easy"], "rules": SHORT})
    await hear("4 seats", "Teams: ")
    await order("place", who=2, seat=2)
    await hear("Teams: you and Ann")
    await let_ask("Ready now")
    await play_a_match()
    await order("setup", setup={"players": 2})
    await let_ask("Just us")
    await order("setup", setup={"rules": {"game": "fives", "hand": 2, "limit": 5}})
    await hear("All Fives")
    await play_a_match()
    await let_ask("Good night")


@pytest.mark.parametrize("newer", ["server", "client"])
@pytest.mark.parametrize("name", PEERS)
def test_a_client_follows_new_rules_seats_teams_and_games(name, newer, unpacked, tmp_path):
    async def run(origin):
        table = {"players": 3, "rules": SHORT, "bots": ["easy"], "pace": 0, "seed": 1}
        async with aiohttp.ClientSession() as web, web.ws_connect(f"{origin}/new/ws") as socket:
            await socket.send_json(hello("Ann", open=table))
            welcome = await socket.receive_json(timeout=PATIENCE)
            joining = command_line(f"join {origin}/{welcome['code']} --name Bob", "")
            with plays.running(tmp_path / "bob", *joining) as bob:
                await hold_an_evening(socket, bob, welcome["at"])
                assert await asyncio.to_thread(bob.finish) == 0

    release = unpacked(name)
    serves, plays = (TODAY, release) if newer == "server" else (release, TODAY)
    with serves.serving(tmp_path / "server") as server:
        asyncio.run(run(server.origin))
