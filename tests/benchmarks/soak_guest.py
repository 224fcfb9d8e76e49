"""A guest for the soak: a real client and a real session, who keeps a list of all that it hears."""

import asyncio

from pipspeak.net.client.client import Client
from pipspeak.protocol.codes import Link
from pipspeak.protocol.news import Lost, MatchRecord, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.table.stage import begins_a_match
from tests.support.seat import Bench

# A server keeps the records of ten, and they are what a guest's list is checked against.
MOST_MATCHES = 9


class Life:
    """From one start of the program to its being killed."""

    def __init__(self):
        self.events, self.chat = [], []
        """Each event has the position of the news that brought it."""
        self.bench = Bench(lang="en", pace=0)
        self.table = TableScreen(self.bench.session, "LINK")
        self.bench.session.push(self.table)

    def hear(self, news):
        self.bench.news.append(news)
        # Each line of chat starts with a hash, so the session's own words show what was told.
        self.chat += [line[line.index("#") :] for line in self.bench.run() if "#" in line]
        if isinstance(news, Step):
            self.events += [(news.at, event) for event in news.events]
        elif isinstance(news, Welcome):
            self.events += [(news.at, event) for event in news.missed]


class Guest:
    def __init__(self, name, relay, rng):
        self.name, self.relay, self._rng = name, relay, rng
        self.lives, self.seats, self.records, self.faults = [], set(), {}, []
        self.played_at, self.late_records = set(), set()
        """Where it was dealt in or moved, and the records of matches that it missed the end of."""
        self.written, self.killed_with = [], []
        """Its chat, and the lines of it that the table had yet to confirm when it was killed."""
        self.dropped_at, self.notice_seconds = None, []
        self.goes_on = True
        self._client = self._token = self._view = None

    @property
    def seat(self):
        return self.lives[-1].table.seat

    @property
    def done(self):
        ended = self._view and self._view.winners and self.seat.roster.over
        return bool(self._client and self.seat.connected and ended and not self._client._chat.lines)

    async def start(self, code, setup=None):
        hello = Hello(self.name, token=self._token, open=setup)
        client = Client(Link(self.relay.origin, code), hello)
        while isinstance(welcome := await client.connect(), Refused):
            assert not welcome.final, welcome
            await asyncio.sleep(0.3)
        self.code, self._token = welcome.code, welcome.token or self._token
        self.lives.append(Life())
        self._client = client
        self._hear(welcome)
        client.listen(self._hear)

    async def kill(self):
        """Nothing more gets out, not even a goodbye, and only the token is left."""
        client, self._client, self.dropped_at = self._client, None, None
        if client:
            self.relay.drop("up")
            self.killed_with += [order.text for order in client._chat.lines.copy()]
            await client.close(on_purpose=False)
            self.relay.cut()
        return client is not None

    def drop(self, *ways):
        if self._client and self.seat.connected and self.dropped_at is None:
            self.relay.drop(*ways)
            self.dropped_at = asyncio.get_running_loop().time()

    async def play(self):
        while True:
            await asyncio.sleep(self._rng.uniform(0.02, 0.15))
            if self._client and self.goes_on and self._rng.random() < 0.04:
                self.written.append(f"#{self.name}-{len(self.written)}")
                self._client.send(Order(Ask.CHAT, text=self.written[-1]))
            if self._client and self.seat.connected and (order := self._next_order()):
                self._client.send(order._replace(at=self.seat.at))

    def _next_order(self):
        view, me, roster = self._view, self.seat.me, self.seat.roster
        if me.bot:
            return Order(Ask.BACK)
        if view is None:
            return Order(Ask.READY) if self.seat.leads and len(roster.seated) == 2 else None
        if view.moves:
            return Order(Ask.MOVE, move=self._rng.choice(view.moves))
        again = self.goes_on and roster.matches < MOST_MATCHES
        again = again and not any(person.bot for person in roster.seated)
        ready = view.turn is None and not me.ready and (again or not view.winners)
        return Order(Ask.READY) if ready else None

    def _takes_part(self, event):
        me = self.seat.me
        return not me.bot and (begins_a_match(event) or getattr(event, "seat", None) == me.seat)

    def _hear(self, news):
        if self._client is None:
            return
        try:
            self.lives[-1].hear(news)
        except Exception as error:
            self.faults.append(repr(error))
        match news:
            case Step() | Welcome():
                self._view = news.view
                self.seats.add(self.seat.me.seat)
                if isinstance(news, Step) and self._takes_part(news.events[0]):
                    self.played_at.add(news.at)
            case MatchRecord(name, text, missed):
                self.records[name] = text
                self.late_records |= {text} if missed else set()
            case Lost() if self.dropped_at is not None:
                self.notice_seconds.append(asyncio.get_running_loop().time() - self.dropped_at)
                self.dropped_at = None
            case Refused(error, final) if final or error.reason == "server-fault":
                self.faults.append(error.reason)
