"""Records and replays conversations in raw frames, with none of the product's codecs.

A conversation is a list of steps. In each, `who` sends a frame, on a new connection if there is a
`path`, or hangs up if the frame is null. `got` holds what each person then received.
"""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp import web

from tests.release.program import FROZEN, differences, frozen

CODE = "481-207-935-662-018"
PATIENCE = 20
_QUIET_SECONDS = 0.2


class Aliases:
    """Fixed stand-ins for what differs in each run: the code, tokens and chat numbers."""

    def __init__(self):
        self._given = {"code": {}, "token": {}, "chat": {}}

    def _alias(self, kind, real):
        given = self._given[kind]
        aliases = {"code": CODE, "token": f"{len(given) + 1:032x}", "chat": 1000 + len(given)}
        return given.setdefault(real, aliases[kind])

    def hide(self, value, name=""):
        kinds = {"code": "code", "token": "token", "number": "chat", "last_chat": "chat"}
        if isinstance(value, dict):
            return {name: self.hide(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self.hide(each) for each in value]
        return self._alias(kinds[name], value) if name in kinds and value is not None else value

    def real(self, kind, alias):
        return next((real for real, given in self._given[kind].items() if given == alias), alias)

    def reveal(self, frame):
        frame = dict(frame)
        if frame.get("token"):
            frame["token"] = self.real("token", frame["token"])
        if frame.get("heard"):
            frame["heard"] = [frame["heard"][0], self.real("chat", frame["heard"][1])]
        return frame


class Table:
    """Several people's connections to one server."""

    def __init__(self, session, origin):
        self._session, self._origin = session, origin
        self._aliases = Aliases()
        self._sockets, self._inboxes, self._readers = {}, {}, []
        self.steps = []

    async def _act(self, who, frame, path):
        if frame is None:
            await self._sockets[who].close()
            return
        if path:
            url = f"{self._origin}/{self._aliases.real('code', path)}/ws"
            self._sockets[who] = await self._session.ws_connect(url)
            inbox = self._inboxes.setdefault(who, asyncio.Queue())
            self._readers.append(asyncio.create_task(self._read(self._sockets[who], inbox)))
        await self._sockets[who].send_json(self._aliases.reveal(frame))

    async def _read(self, socket, inbox):
        async for message in socket:
            inbox.put_nowait(json.loads(message.data))

    async def _next(self, who):
        return self._aliases.hide(await self._inboxes[who].get())

    async def say(self, who, frame, path=None, *, until=None):
        """Records a step. It ends when the server falls quiet, after the change `until` if any."""
        await self._act(who, frame, path)
        got, heard = {}, True
        async with asyncio.timeout(PATIENCE):
            while heard or (until and not _has_change(got, until)):
                await asyncio.sleep(_QUIET_SECONDS)
                heard = False
                for person, inbox in self._inboxes.items():
                    while not inbox.empty():
                        got.setdefault(person, []).append(await self._next(person))
                        heard = True
        self.steps.append({"who": who, "path": path, "send": frame, "got": got})

    def latest(self, who, name):
        frames = [frame for step in self.steps for frame in step["got"].get(who, ())]
        return next(frame[name] for frame in reversed(frames) if frame.get(name) is not None)

    def real(self, kind, alias):
        return self._aliases.real(kind, alias)

    async def replay(self, steps, vocabulary):
        """Raises where the server departs from the steps."""
        for number, step in enumerate(steps):
            await self._act(step["who"], step["send"], step["path"])
            for who, frames in step["got"].items():
                place = f"Step {number}, {step['who']} sent {step['send']}. To {who}: "
                for old in frames:
                    found = await self._check_frame(who, old, vocabulary)
                    assert not found, place + "; ".join(found)

    async def _check_frame(self, who, old, vocabulary):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while (new := await self._next(who))["type"] not in vocabulary["types"]:
                    pass
            if new["type"] != old["type"]:
                return [f"expected {old}, and got {new}"]
            return [*differences(unworded(old), unworded(new)), *unknown_rules(new, vocabulary)]
        return [f"never came: {old}"]


def _has_change(got, change):
    return any(frame.get("change") == change for frames in got.values() for frame in frames)


def unworded(frame):
    """A refusal's sentence, a bot's name, a time and a chat key may change, but must exist."""
    frame = json.loads(json.dumps(frame))
    if frame["type"] == "refused":
        frame["text"] = bool(frame["text"])
    if frame["type"] == "record":
        header, *entries = map(json.loads, frame["text"].splitlines())
        header |= {"started": bool(header["started"]), "players": len(header["players"])}
        frame |= {"name": bool(frame["name"]), "text": [header, *entries]}
    if "key" in frame:
        frame["key"] = bool(frame["key"])
    # One more ability is growth.
    for holder in (frame, frame.get("company", {})):
        if "can" in holder:
            holder["can"] = dict.fromkeys(holder["can"], True)
    for player in frame.get("company", {}).get("players", ()):
        player["name"] = bool(player["name"]) if player["bot"] else player["name"]
    return frame


def vocabulary_of(release):
    rules = frozen(release, "surface.json")["library"]["pipspeak.engine.Rules"]["fields"]
    recorded = (frozen(release, path) for path in (FROZEN / release / "wire").glob("*.json"))
    got = (step["got"] for each in recorded for step in each["steps"])
    types = {frame["type"] for each in got for frames in each.values() for frame in frames}
    return {"rules": rules, "types": types | {"closing"}}


def unknown_rules(frame, vocabulary):
    """The one place where an added field is fatal to a release."""
    holder = frame.get("company") or frame.get("open") or {}
    return [f"unknown rule {n}" for n in holder.get("rules", ()) if n not in vocabulary["rules"]]


@asynccontextmanager
async def table_at(origin):
    async with aiohttp.ClientSession() as session:
        yield Table(session, origin)


@asynccontextmanager
async def stand_in(converse):
    """A server on loopback that hands each WebSocket and its path to `converse`."""

    async def connect(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await converse(socket, request.match_info["path"])
        return socket

    app = web.Application()
    app.router.add_get("/{path}/ws", connect)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


def recording_relay(origin, steps):
    """Stands between a real client and a real server, and adds what they say to `steps`."""
    aliases = Aliases()

    async def pass_back(server, client):
        async for message in server:
            if (frame := message.json())["type"] != "beat":
                steps[-1]["got"].setdefault("client", []).append(aliases.hide(frame))
            await client.send_str(message.data)

    async def converse(client, path):
        async with aiohttp.ClientSession() as web, web.ws_connect(f"{origin}/{path}/ws") as server:
            passing_back = asyncio.create_task(pass_back(server, client))
            path = path if path == "new" else CODE
            async for message in client:
                if (frame := message.json())["type"] != "beat":
                    steps.append({"who": "client", "path": path, "send": frame, "got": {}})
                path = None
                await server.send_str(message.data)
            passing_back.cancel()

    return stand_in(converse)
