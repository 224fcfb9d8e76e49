"""A table's seats, which make one move when asked, and time how long it takes to reach them all."""

import asyncio
import json
import time
from contextlib import suppress

from pipspeak.net.web.connection import SCRIPT
from pipspeak.net.wire.orders import PROTOCOL
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL

RECEIPT_SECONDS = 0.05
_RULES = {"set": 9, "limit": 10_000}


class Seats:
    def __init__(self, seats):
        self.seats, self.sockets, self.readers = seats, [], []
        self.positions, self.arrived = [0] * seats, 0
        self._changed, self._receipts = asyncio.Event(), {}

    async def connect(self, session, url, hello=None):
        socket, seat = await session.ws_connect(url), len(self.sockets)
        self.sockets.append(socket)
        first = None
        if hello is not None:
            await socket.send_json(
                {"type": "hello", "protocol": PROTOCOL, "can": [*ABILITIES]} | hello
            )
            self.note(seat, first := await socket.receive_json())
        self.readers.append(asyncio.create_task(self._read(seat, socket)))
        return first

    async def _read(self, seat, socket):
        async for message in socket:
            before = self.positions[seat]
            if (frame := json.loads(message.data))["type"] == "beat":
                await self.answer_beat(seat)
                continue
            self.note(seat, frame)
            if self.positions[seat] != before:
                self.arrived = time.perf_counter()
                self._changed.set()
                self.confirm(seat)

    async def answer_beat(self, seat):
        await self.sockets[seat].send_json({"type": "beat", "heard": [self.positions[seat], 0]})

    def confirm(self, seat):
        """As a real client does, a moment after each position."""

        async def later():
            await asyncio.sleep(RECEIPT_SECONDS)
            with suppress(ConnectionError):
                await self.answer_beat(seat)

        self._receipts[seat] = asyncio.create_task(later())

    async def step(self, *sends):
        """Seconds from the first frame sent until the last seat has read the new position."""
        at, started = self.positions[0], time.perf_counter()
        for seat, frame in sends:
            await self.sockets[seat].send_str(json.dumps({"at": at} | frame))
        while min(self.positions) == at:
            self._changed.clear()
            await self._changed.wait()
        return self.arrived - started


class BareTable(Seats):
    FRAME = None
    """A real step, so that both servers carry the same bytes."""

    async def open(self, session, origin):
        for _ in range(self.seats):
            await self.connect(session, f"{origin}/{id(self)}")

    def note(self, seat, frame):
        self.positions[seat] = frame["at"]

    def confirm(self, seat):
        """The bare server is asked for nothing but the move."""

    async def move(self):
        at = self.positions[0]
        return await self.step((at % self.seats, self.FRAME | {"at": at + 1}))


class TerminalTable(Seats):
    READY = (("type", "ready"),)

    def __init__(self, seats):
        super().__init__(seats)
        self.views = [{} for _ in range(self.seats)]

    async def open(self, session, origin):
        table = {"players": self.seats, "pace": 0, "rules": _RULES}
        first = await self.connect(session, f"{origin}/new/ws", {"open": table})
        code = first["code"]
        for _ in range(self.seats - 1):
            await self.connect(session, f"{origin}/{code}/ws", {})
        await self.step((0, dict(self.READY)))

    def note(self, seat, frame):
        assert frame["type"] != "refused", frame
        if frame["type"] == "step":
            self.positions[seat], self.views[seat] = frame["at"], frame["view"]
            if frame["events"][0]["kind"] == "played" and frame["view"]["turn"] is not None:
                BareTable.FRAME = frame

    def presses(self, view):
        return [{"type": "move", "move": view["moves"][0]}] if view["moves"] else []

    async def move(self):
        while not (sends := [(s, f) for s, v in enumerate(self.views) for f in self.presses(v)]):
            await self.step(*((seat, dict(self.READY)) for seat in range(self.seats)))
            await asyncio.sleep(BOUNCE_AFTER_DEAL)
        return await self.step(*sends)


def _page_hello(name, table):
    values = {"settings": {"name": name, "pace": 0}, "last-shared-table": table}
    kept = {key: {"value": value, "changed": 0} for key, value in values.items()}
    return {"script": SCRIPT, "values": kept}


class PageTable(TerminalTable):
    """Each seat presses the page's own controls, as its script would."""

    READY = (("type", "key"), ("key", "enter"))

    def __init__(self, seats):
        super().__init__(seats)
        self._numbers = [0] * seats

    async def open(self, session, origin):
        table = {"table": {"players": self.seats, **_RULES}, "house_rules": {}}
        await self.connect(session, f"{origin}/page", _page_hello("Mo", table))
        for id in ("menu-friends", "friends-open", "start"):
            screen = self.views[0]["screen"]
            await self.sockets[0].send_json({"at": 0} | self._press(self.views[0], f"sheet:{id}"))
            while self.views[0]["screen"] == screen:
                await asyncio.sleep(0.001)
        while self.views[0]["visit"]["place"] is None or self.views[0]["visit"]["path"] == "/":
            await asyncio.sleep(0.001)
        for seat in range(1, self.seats):
            hello = _page_hello(f"Friend {seat}", table) | {"place": {"watch": False}}
            await self.connect(session, f"{origin}{self.views[0]['visit']['path']}/page", hello)
        await self.step((0, dict(self.READY)))

    async def answer_beat(self, seat):
        heard, seen = [self.positions[seat], 0], self._numbers[seat]
        await self.sockets[seat].send_json({"type": "beat", "heard": heard, "seen": seen})

    def confirm(self, seat):
        """A page says how far it has heard only in answer to a beat, or as it closes."""

    def note(self, seat, frame):
        self._numbers[seat] = frame["number"]
        for task in frame.get("tasks", ()):
            if "ask" in task:
                # As a browser that has kept nothing would answer.
                answer = {"type": "stored", "ask": task["ask"], "text": '{"answer": []}'}
                sending = self.sockets[seat].send_json(answer | {"last": True})
                self.readers.append(asyncio.create_task(sending))
        if frame["type"] == "page":
            self.positions[seat] = frame["heard"][0]
            self.views[seat] |= frame["show"]

    def presses(self, view):
        offered = [*view["moves"], *view["next"]]
        if not offered or offered[0]["id"] == "next:page-deal":
            return []
        side = [{"type": "key", "key": "r"}] if "both" in offered[0]["label"] else []
        return [*side, self._press(view, offered[0]["id"])]

    def _press(self, view, id):
        return {"type": "press", "id": id, "screen": view["screen"]["serial"]}
