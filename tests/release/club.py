"""A small club, made and used through its routes and its tables' frames."""

import asyncio
import json
import time
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp

from tests.release.conversations import hello
from tests.release.program import PATIENCE

PASSWORD = "correct horse"
APART = 1
"""A start is kept to the second. Matches that shared one would have no certain order."""
_SHORT = {"players": 2, "pace": 0, "rules": {"hand": 3, "limit": 1}}


def ask(origin, route, token="", **fields):
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(f"{origin}/club/{route}", json.dumps(fields).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
        return json.load(answer)


def found(origin):
    """Sam has a friend, a request, a block, two rated matches, and a third under way."""
    names = ("Sam", "Mo", "لیلا", "Rex")
    made = {name: ask(origin, "sign-up", name=name, password=PASSWORD) for name in names}
    tokens = {name: account["token"] for name, account in made.items()}
    bonds = ("Sam add Mo", "Mo add Sam", "لیلا add Sam", "Sam block Rex")
    for who, how, other in map(str.split, bonds):
        ask(origin, "relate", tokens[who], name=other, how=how)
    pair = [tokens["Sam"], tokens["Mo"]]
    for count in (1, 2):
        asyncio.run(play(origin, pair))
        ratings_after(origin, tokens["Sam"], count)
        time.sleep(APART)
    code = asyncio.run(play(origin, pair, stop_at=2))
    return {"accounts": pair, "rated": code, "recovery": made["Sam"]["recovery"]}


def ratings_after(origin, token, matches):
    """A result is counted a moment after its match ends."""
    deadline = time.monotonic() + PATIENCE
    while True:
        ratings = ask(origin, "ratings", token, game="line")
        if ratings["own"] and ratings["own"]["matches"] >= matches:
            return ratings
        assert time.monotonic() < deadline, f"The match was never counted: {ratings}"
        time.sleep(0.1)


async def play(origin, accounts, code="new", stop_at=None):
    """Each account makes its first legal move, until the match ends. Gives the table's code."""

    async def take_turns(socket, frame):
        while True:
            assert frame["type"] != "refused" or frame["reason"] == "stale", frame
            if view := frame.get("view"):
                if view["winners"] or frame["at"] == stop_at:
                    return
                if view["moves"]:
                    move = view["moves"][0]
                    await socket.send_json({"type": "move", "at": frame["at"], "move": move})
                elif view["turn"] is None:
                    await socket.send_json({"type": "ready", "at": frame["at"]})
            frame = await socket.receive_json()

    async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
        seats, opens = [], code == "new"
        for token in accounts:
            socket = await session.ws_connect(f"{origin}/{code}/ws")
            await socket.send_json(hello("", account=token, open=_SHORT if code == "new" else None))
            welcome = await socket.receive_json()
            assert welcome["type"] == "welcome", welcome
            seats.append((socket, welcome))
            code = welcome["code"]
        if opens:
            await seats[0][0].send_json({"type": "ready", "at": 0})
        await asyncio.gather(*(take_turns(*seat) for seat in seats))
    return code
