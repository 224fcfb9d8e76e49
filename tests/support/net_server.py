"""Real servers on loopback, and clients that a test can drive step by step."""

import asyncio
import json
import re
import subprocess
import time
from contextlib import suppress
from queue import SimpleQueue

import aiohttp

from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.limits import Limits
from pipspeak.net.server.server import Server
from pipspeak.net.wire.news import NewsReader
from pipspeak.net.wire.orders import PROTOCOL, order_json
from pipspeak.output.cue_files import cue_path
from pipspeak.protocol.abilities import ABILITIES, EVENING
from pipspeak.protocol.news import Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.club.seeking import BESIDE_PLAY
from pipspeak.session.table.screen import TableScreen
from pipspeak.table.limits import RoomLimits
from tests.support.pty_game import PATIENCE, PIPSPEAK
from tests.support.seat import Bench
from tests.support.speech_waiting import rest

LINK = r"https?://[\w.\[\]:]+/[\d-]{19}"


def wait_for(condition):
    deadline, worked = time.monotonic() + PATIENCE, time.thread_time()
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        worked = rest(worked)
    return result


def is_at_rest(session):
    """A seeker always has a request under way."""
    return all(job.owner is BESIDE_PLAY for job in session.jobs._unfinished)


class Served:
    """A server in this process, so that a test can set its limits and look inside it."""

    def __init__(
        self, thread, folder, *, port=0, proxied=False, public=True, address=None, **limits
    ):
        self.thread, self.folder, self.reports, self._wires = thread, folder, [], []
        of_room = {name: limits.pop(name) for name in RoomLimits._fields if name in limits}
        limits = Limits(**limits, room=RoomLimits(**{"grace_seconds": 0} | of_room))
        config = ServerConfig(folder, cue_path, lambda *_: 0, self.reports.append, limits=limits)
        config = config._replace(public=public, proxied=proxied, address=address)
        self.server = self.on_loop(Server, config)
        self.prepare(config)
        self.on_loop(self.server.tables.restore)
        self.port = thread.run(self.server.listen("127.0.0.1", port))
        self.origin = f"http://127.0.0.1:{self.port}"

    def prepare(self, config):
        """Before it has any table."""

    def listen_with(self, tls):
        """On a second port, which it gives."""
        return self.thread.run(self.server.listen("127.0.0.1", 0, tls))

    def on_loop(self, work, *arguments):
        async def run():
            return work(*arguments)

        return self.thread.run(run())

    def room(self, code):
        return self.server.tables.by_code[code].room

    def wire(self, code, **options):
        return self._wire_to(f"/{code}/ws", options)

    def page_wire(self, path, **options):
        return self._wire_to(f"{path}/page", options)

    def _wire_to(self, path, options):
        self._wires.append(Wire(self.thread, self.origin + path, **options))
        return self._wires[-1]

    def open(self, name="Mo", **table):
        return Ear(self.wire("new"), name=name, open={"pace": 0} | table)

    def join(self, code, name, **hello):
        return Ear(self.wire(code), name=name, **hello)

    def table(self, *guests, **table):
        """A started match, which everyone has heard begin."""
        master = self.open(**{"players": len(guests) + 1, "seed": 1} | table)
        ears = [master, *(self.join(master.code, name) for name in guests)]
        master.catch_up()
        master.press("enter")
        for ear in ears:
            ear.until("Round 1")
        return ears

    def close(self):
        self.thread.run(self.server.close())
        for wire in self._wires:
            wire.close()


class Wire:
    """A bare WebSocket. `frames` holds all that it has been sent, and ends with None."""

    def __init__(self, thread, url, *, reads=True, **options):
        self._thread, self._inbox, self.frames = thread, SimpleQueue(), []
        self.heard = [0, 0]
        """What it answers a beat with."""
        thread.run(self._connect(url, reads, options))

    async def _connect(self, url, reads, options):
        self._session = aiohttp.ClientSession()
        try:
            self.socket = await self._session.ws_connect(url, **options)
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._reader = asyncio.create_task(self._read()) if reads else None

    async def _read(self):
        async for message in self.socket:
            if message.type is not aiohttp.WSMsgType.TEXT:
                continue
            if (frame := json.loads(message.data))["type"] == "beat":
                with suppress(ConnectionError):
                    # Only a page's socket reads `seen`.
                    await self.socket.send_json(frame | {"heard": self.heard, "seen": 0})
            else:
                self._inbox.put(frame)
        self._inbox.put(None)

    def send(self, frame):
        text = frame if isinstance(frame, str) else json.dumps(frame)
        with suppress(ConnectionError):
            self._thread.run(self.socket.send_str(text))

    def hello(self, **fields):
        self.send({"type": "hello", "protocol": PROTOCOL, "can": [EVENING]} | fields)
        return self.next()

    def next(self):
        self.frames.append(self._inbox.get(timeout=PATIENCE))
        return self.frames[-1]

    def until(self, kind):
        while (frame := self.next())["type"] != kind:
            pass
        return frame

    def close(self):
        self._thread.run(self._session.close())


class Ear(Bench):
    """A terminal's session on a wire, with no terminal. `heard` holds its lines so far."""

    def __init__(self, wire, lang="en", hosts=False, pace=0, **hello):
        super().__init__(lang=lang, pace=pace)
        self.wire, self._reader, self.copies = wire, NewsReader(), []
        welcome = self._reader.read(wire.hello(lang=lang, **{"can": sorted(ABILITIES)} | hello))
        assert isinstance(welcome, Welcome), welcome
        self.code, self.token = welcome.code, welcome.token or hello.get("token")
        self.screen = TableScreen(self.session, "LINK", hosts=hosts)
        self.seat, self._read_to = self.screen.seat, 0
        self.session.push(self.screen)
        self.greeting = self.hear(welcome)

    @property
    def view(self):
        return self.screen.view

    @property
    def heard(self):
        return [message.text for message in self.messages]

    async def copy(self, text):
        self.copies.append(text)
        return True

    async def send(self, order):
        # It reports nothing heard, so a test decides when a paced bot may move.
        if order.ask != "heard":
            self.wire.send(order_json(order))

    def hear(self, news):
        self.news.append(news)
        return self.run()

    def next(self):
        return self.hear(self._reader.read(self.wire.next()))

    def until(self, pattern):
        """Waits for a line, from after the last one that was waited for."""
        while True:
            for place in range(self._read_to, len(self.messages)):
                if re.search(pattern, line := self.messages[place].text):
                    self._read_to = place + 1
                    return line
            self.next()

    def catch_up(self):
        """Hears all that the server has sent so far: the answer to a bad frame comes after it."""
        self.wire.send({"type": "settle"})
        lines = []
        while (frame := self.wire.next()).get("reason") != "bad-message":
            lines += self.hear(self._reader.read(frame))
        if (heard := [self.seat.at, self.seat.last_chat]) != self.wire.heard:
            self.wire.heard = heard
            self.wire.send({"type": "beat", "heard": heard})
        return lines

    def press(self, *keys):
        """What the last key said at once, or else what the server answered."""
        for key in keys:
            lines = self.lines(key)
            if self.seat.awaiting:
                lines += self.catch_up()
        return lines

    def choose(self, label):
        """Finds an item of the table menu by ear, and presses Enter on it."""
        item = self.press(".")[-1]
        for _ in self.session.screens[-1].rows:
            if item.startswith(label):
                return self.press("enter")
            item = self.press("j")[-1]
        raise AssertionError(f"The menu lacks {label}.")

    def move(self):
        """Plays the first tile that fits, or else draws or passes."""
        nothing = "Nothing fits." in self.press("f")
        return self.press("space") if nothing else self.press("r", "enter")


def play_until(ears, done):
    """Everyone moves and deals as soon as they can, until `done` holds of the first one's view."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for ear in ears:
            for each in ears:
                each.catch_up()
            if done(ears[0].view) and len({each.seat.at for each in ears}) == 1:
                return
            if ear.view.moves and not ear.seat.me.bot:
                ear.move()
            elif ear.view.turn is None and not done(ear.view):
                ear.press("enter")
    raise AssertionError("The game stalled.")


def play_out_at(served, room):
    """To the match's end, on the server itself. Every player makes their first legal move."""
    table = served.server.tables.by_code[room.seating.code]

    def step():
        state = room.match.state
        for member in room.seating.connected:
            if room.unfinished and member.seat is not None and state.turn in (None, member.seat):
                move = None if state.turn is None else state.moves[0]
                order = Order(Ask.MOVE if move else Ask.READY, room.at, move)
                table._send(member, table._recipients[member.id], order)
        return not room.unfinished

    deadline = time.monotonic() + PATIENCE
    while not served.on_loop(step):
        assert time.monotonic() < deadline, "The game stalled."


# Python's own words for a worker whose server was killed in the instant of starting it.
_ORPHANED_WORKER = re.compile(
    r'Traceback .*\n(?: +.*\n)+? +File ".*/multiprocessing/spawn\.py".* in _main\n(?: {4}.*\n)*'
    r"EOFError: Ran out of input\n"
)


class ServerProcess:
    """`pipspeak serve`, in a `with` block."""

    def __init__(self, *flags, port=0, env=None):
        command = [*PIPSPEAK, "serve", "--port", str(port), *map(str, flags)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", env=env
        )
        self.first_line = self.process.stdout.readline()
        found = re.search(r"(https?://\S+:(\d+))/", self.first_line)
        assert found, self.process.communicate()
        self.origin, self.port = found[1], int(found[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.errors = _ORPHANED_WORKER.sub("", self.process.communicate()[1])
            assert "Traceback" not in self.errors, self.errors
