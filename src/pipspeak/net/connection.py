"""One client's WebSocket, from its hello to its close."""

import asyncio
from typing import Protocol

from aiohttp import WSMessage, WSMsgType, web

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.words import words_for
from pipspeak.net.codes import NEW, read_code
from pipspeak.net.doorman import Caller, Doorman
from pipspeak.net.fields import Json, field, load
from pipspeak.net.guest import Guest
from pipspeak.net.hall import Hall
from pipspeak.net.limits import Allowance
from pipspeak.net.orders import obey
from pipspeak.net.outbox import Outbox
from pipspeak.net.page_seat import PageSeat
from pipspeak.net.room import Room
from pipspeak.net.surroundings import Surroundings
from pipspeak.net.wire_news import news_json
from pipspeak.net.wire_orders import language_of, read_hello, read_order
from pipspeak.protocol.news import Lost, News, Refused
from pipspeak.protocol.orders import Ask
from pipspeak.protocol.setup import Hello

# These pass, so a client that had a seat should keep trying.
_PASSING = frozenset(
    {"server-full", "too-many-connections", "too-many-tries", "too-many-guesses", "no-hello"}
)
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Seat(Protocol):
    def tell(self, news: News) -> None: ...

    def take(self, room: Room, guest: Guest, frame: Json) -> bool:
        """True if it was a move that the table took."""


class TerminalSeat:
    """The client runs the controls, so news and orders pass as they are."""

    def __init__(self, outbox: Outbox, lang: str) -> None:
        self._outbox = outbox
        self._words = words_for(lang)

    def tell(self, news: News) -> None:
        self._outbox.put(news_json(news, self._words))
        if isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
            self._outbox.finish()

    def take(self, room: Room, guest: Guest, frame: Json) -> bool:
        order = read_order(frame)
        return obey(room, guest, order) and order.ask is Ask.MOVE


class Connection:
    def __init__(
        self, request: web.Request, hall: Hall, doorman: Doorman, surroundings: Surroundings
    ) -> None:
        self._request = request
        self._hall = hall
        self._doorman = doorman
        self._around = surroundings
        self._limits = limits = surroundings.limits
        # A frame a little too large gets a sentence; a huge one is cut off unread.
        self.socket = web.WebSocketResponse(
            heartbeat=limits.ping_seconds,
            max_msg_size=limits.message_bytes * 16,
            compress=False,
            autoping=False,
        )
        self._lang = language_of(dict(request.query))

    async def run(self) -> web.WebSocketResponse:
        await self.socket.prepare(self._request)
        if (transport := self._request.transport) is None:
            return self.socket
        self._outbox = Outbox(self.socket, transport, self._limits.unread_bytes)
        caller = self._doorman.caller(self._request)
        try:
            with self._doorman.connection(caller):
                await self._converse(caller)
        except PipspeakError as error:
            refusal = Refused(_as_refusal(error), final=error.reason not in _PASSING)
            self._outbox.put(news_json(refusal, words_for(self._lang)))
        finally:
            await self._outbox.finished()
        return self.socket

    async def _converse(self, caller: Caller) -> None:
        if (frame := await self._first_frame()) is None:
            return
        self._lang = language_of(frame)
        hello = read_hello(frame)
        hello = hello._replace(name=hello.name or words_for(self._lang).text("default-name"))
        seat: Seat = TerminalSeat(self._outbox, self._lang)
        if frame.get("page") is not None:
            origin = self._request.headers.get("Origin", f"http://{self._request.host}")
            page, thinkers = field(frame, "page", dict), self._hall.thinkers
            seat = PageSeat(self._outbox, hello, page, origin, thinkers, self._around)
            hello = hello._replace(paces=True)
        room, issued = self._find_room(caller, hello)
        guest = room.admit(hello._replace(token=issued or hello.token), seat, issued)
        if isinstance(seat, PageSeat):
            seat.sit(room, guest)
        try:
            await self._listen(room, guest, seat)
        finally:
            room.drop(guest)

    async def _first_frame(self) -> Json | None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                while (message := await self.socket.receive()).type is WSMsgType.PING:
                    await self.socket.pong(message.data)
        except TimeoutError:
            raise PipspeakError("no-hello") from None
        return self._read(message) if message.type in _DATA else None

    def _find_room(self, caller: Caller, hello: Hello) -> tuple[Room, str | None]:
        written = self._request.match_info["code"]
        if written != NEW:
            return self._doorman.find(caller, read_code(written), hello.token), None
        if not self._around.public:
            raise PipspeakError("not-a-server")
        if hello.open is None:
            raise MalformedError("bad-field", name="open")
        self._doorman.allow_new_table(caller)
        return self._hall.open(hello.open, hello.name)

    async def _listen(self, room: Room, guest: Guest, seat: Seat) -> None:
        allowance, refused = Allowance(self._limits.messages), 0
        while room.guests.get(guest.member.id) is guest:
            message = await self.socket.receive()
            if message.type not in (*_DATA, WSMsgType.PING, WSMsgType.PONG):
                # Only a client that went silent, or stopped reading, missed what it was sent.
                silent = isinstance(self.socket.exception(), TimeoutError)
                if not silent and not self._outbox.overflowed:
                    room.note_alive(guest)
                return
            if not allowance.take():
                if not refused:
                    seat.tell(Refused(PipspeakError("too-fast")))
                if (refused := refused + 1) > self._limits.messages.burst:
                    raise PipspeakError("too-fast")
                continue
            refused = 0
            room.note_alive(guest)
            if message.type is WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type in _DATA:
                try:
                    if seat.take(room, guest, self._read(message)):
                        allowance.give_back()
                except PipspeakError as error:
                    seat.tell(Refused(_as_refusal(error)))
            # Frames that came together must not keep other tables waiting.
            await asyncio.sleep(0)

    def _read(self, message: WSMessage) -> Json:
        data = message.data.encode() if isinstance(message.data, str) else message.data
        if len(data) > self._limits.message_bytes:
            raise PipspeakError("message-too-large", most=self._limits.message_bytes)
        return load(data)


def _as_refusal(error: PipspeakError) -> PipspeakError:
    return PipspeakError("bad-message", cause=error) if isinstance(error, MalformedError) else error
