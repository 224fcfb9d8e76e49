"""One client's WebSocket, from its hello to its close."""

import asyncio
import time

from aiohttp import WSMessage, WSMsgType, web

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.words import words_for
from pipspeak.net.faults import is_fault, log_fault, log_refusal
from pipspeak.net.server.addresses import Address, AddressLimits
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.heartbeat import Heartbeat
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.server.outbox import Outbox
from pipspeak.net.server.table import ServedTable
from pipspeak.net.server.tables import Tables
from pipspeak.net.server.terminal_recipient import TerminalRecipient
from pipspeak.net.wire.news import news_json
from pipspeak.net.wire.orders import language_of, read_hello
from pipspeak.protocol.abilities import BEAT
from pipspeak.protocol.codes import NEW, read_code
from pipspeak.protocol.fields import Json, load, read_heard
from pipspeak.protocol.news import Refused
from pipspeak.protocol.setup import Hello
from pipspeak.table.limits import Allowance
from pipspeak.table.seating import Member

# These pass, so a client that had a seat should keep trying.
_PASSING = frozenset(
    {"server-full", "too-many-connections", "too-many-tries", "too-many-guesses", "no-hello"}
)
_FRAMES_A_TURN = 8
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class TableConnection:
    def __init__(
        self, request: web.Request, tables: Tables, addresses: AddressLimits, config: ServerConfig
    ) -> None:
        self._request = request
        self._tables = tables
        self._addresses = addresses
        self._config = config
        self._limits = limits = config.limits
        # A frame a little too large gets a sentence; a huge one is cut off unread.
        self.socket = web.WebSocketResponse(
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
        caller = self._addresses.address_of(self._request)
        try:
            with self._addresses.connection(caller):
                await self._converse(caller)
        except PipspeakError as error:
            log_refusal(error.reason, caller.key)
            refusal = Refused(_as_refusal(error), final=error.reason not in _PASSING)
            self._outbox.put(news_json(refusal, words_for(self._lang)))
        except Exception as error:
            if is_fault(error):
                log_fault(error)
                refusal = Refused(PipspeakError("server-fault"))
                self._outbox.put(news_json(refusal, words_for(self._lang)))
        finally:
            await self._outbox.finished()
        return self.socket

    async def _converse(self, caller: Address) -> None:
        if (frame := await self._first_frame()) is None:
            return
        self._lang = language_of(frame)
        hello = with_usable_name(read_hello(frame))
        if self._tables.hooks:
            await self._tables.hooks.look_up(hello)
        table, new_token = self._find_table(caller, hello)
        recipient = TerminalRecipient(self._outbox, hello.lang)
        member = table.admit(hello, recipient, new_token)
        self._beats = beats = BEAT in hello.can
        seconds = self._limits.beat_seconds if beats else self._limits.ping_seconds / 2
        self._heartbeat = Heartbeat(self._outbox, seconds, pings=not beats, when_quiet=beats)
        try:
            await self._listen(table, member, recipient, caller)
        finally:
            self._heartbeat.stop()
            table.drop(member, recipient)

    async def _first_frame(self) -> Json | None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                while (message := await self.socket.receive()).type is WSMsgType.PING:
                    await self.socket.pong(message.data)
        except TimeoutError:
            raise PipspeakError("no-hello") from None
        return self._read(message) if message.type in _DATA else None

    def _find_table(self, caller: Address, hello: Hello) -> tuple[ServedTable, str | None]:
        written = self._request.match_info["code"]
        if written != NEW:
            return self._addresses.find(caller, read_code(written), hello.token), None
        if not self._config.public:
            raise PipspeakError("not-a-server")
        if hello.open is None:
            raise MalformedError("bad-field", name="open")
        self._addresses.allow_new_table(caller)
        return self._tables.open(hello.open, hello.name)

    async def _listen(
        self, table: ServedTable, member: Member, recipient: TerminalRecipient, caller: Address
    ) -> None:
        allowance, refused, taken = Allowance(self._limits.messages), 0, 0
        while table.holds(member, recipient):
            message = await self.socket.receive()
            if message.type not in (*_DATA, WSMsgType.PING, WSMsgType.PONG):
                return
            if not allowance.take(time.monotonic()):
                if not refused:
                    log_refusal("too-fast", caller.key)
                    recipient.tell(Refused(PipspeakError("too-fast")))
                if (refused := refused + 1) > self._limits.messages.burst:
                    raise PipspeakError("too-fast")
                continue
            refused = 0
            if not self._beats:
                self._heartbeat.note_answer()
            if message.type is WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type in _DATA:
                try:
                    if self._take(self._read(message), table, member, recipient):
                        allowance.give_back()
                except PipspeakError as error:
                    log_refusal(error.reason, caller.key)
                    recipient.tell(Refused(_as_refusal(error)))
                except Exception as error:
                    log_fault(error)
                    recipient.tell(Refused(PipspeakError("server-fault")))
            # Frames that came together must not keep other tables waiting.
            if (taken := taken + 1) % _FRAMES_A_TURN == 0:
                await asyncio.sleep(0)

    def _take(
        self, frame: Json, table: ServedTable, member: Member, recipient: TerminalRecipient
    ) -> bool:
        """True if it followed the game, and so is not counted as a message."""
        if self._beats and frame.get("type") == "beat":
            self._heartbeat.note_answer()
            return table.note_heard(member, recipient, *read_heard(frame))
        return recipient.take(frame)

    def _read(self, message: WSMessage) -> Json:
        data = message.data.encode() if isinstance(message.data, str) else message.data
        if len(data) > self._limits.message_bytes:
            raise PipspeakError("message-too-large", most=self._limits.message_bytes)
        return load(data)


def _as_refusal(error: PipspeakError) -> PipspeakError:
    return PipspeakError("bad-message", cause=error) if isinstance(error, MalformedError) else error
