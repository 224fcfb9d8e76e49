"""A page's WebSocket, from its hello to its close."""

import asyncio
import time

from aiohttp import WSMsgType, web

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.net.faults import is_fault, log_fault, log_refusal
from pipspeak.net.server.heartbeat import Heartbeat
from pipspeak.net.server.outbox import Outbox
from pipspeak.net.web.handlers.club import vouch_for
from pipspeak.net.web.visit import Link, Visit
from pipspeak.net.web.visits import Visits
from pipspeak.net.web.words import page_words
from pipspeak.net.wire.orders import language_of
from pipspeak.protocol.fields import load
from pipspeak.table.limits import Allowance

# A hello holds the browser's settings, and a record comes in pieces.
LARGEST_FRAME = 128 << 10


class PageConnection:
    def __init__(self, request: web.Request, visits: Visits) -> None:
        self._request, self._visits = request, visits
        self._limits = visits.site.config.limits
        self._socket = web.WebSocketResponse(max_msg_size=LARGEST_FRAME, compress=False)

    async def run(self) -> web.WebSocketResponse:
        request, addresses = self._request, self._visits.site.addresses
        await self._socket.prepare(request)
        if (transport := request.transport) is None:
            return self._socket
        self._outbox = outbox = Outbox(self._socket, transport, self._limits.unread_bytes)
        link = Link(request, addresses.address_of(request), outbox.put, outbox.finish)
        try:
            with addresses.connection(link.caller):
                await self._converse(link)
        except Exception as error:
            refusal = _as_refusal(error)
            log_refusal(refusal.reason, link.caller.key)
            text = explain(page_words(language_of(dict(request.query))), refusal).text
            outbox.put({"type": "refused", "reason": refusal.reason, "text": text})
        finally:
            await outbox.finished()
        return self._socket

    async def _converse(self, link: Link) -> None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._receive()
        except TimeoutError:
            raise PipspeakError("no-hello") from None
        if hello is None:
            return
        frame = load(hello)
        await vouch_for(self._request, frame, self._visits.by_id.get(str(frame.get("visit"))))
        visit = self._visits.arrive(link, frame)
        heartbeat = Heartbeat(self._outbox, self._limits.beat_seconds, self._outbox.abort)
        try:
            await self._listen(visit, link, heartbeat)
        finally:
            heartbeat.stop()
            if visit.link is link:
                self._visits.park(visit)

    async def _receive(self) -> str | None:
        message = await self._socket.receive()
        return str(message.data) if message.type is WSMsgType.TEXT else None

    async def _listen(self, visit: Visit, link: Link, heartbeat: Heartbeat) -> None:
        allowance, refused = Allowance(self._limits.messages), 0
        while (data := await self._receive()) is not None and visit.link is link:
            heartbeat.note_answer()
            if allowance.take(time.monotonic()):
                refused = 0
                if self._take(visit, link, data):
                    allowance.give_back()
            elif (refused := refused + 1) > self._limits.messages.burst:
                raise PipspeakError("too-fast")
            elif refused == 1:
                _refuse(visit, PipspeakError("too-fast"))
            # Frames that came together must not keep other tables waiting.
            await asyncio.sleep(0)

    def _take(self, visit: Visit, link: Link, data: str) -> bool:
        try:
            frame = load(data)
            if frame.get("type") == "ping":
                link.put({"type": "pong"})
            elif frame.get("type") == "beat" and self._is_idle(visit):
                link.put({"type": "rest"})
                link.hang_up()
            else:
                return visit.take(frame)
        except Exception as error:
            _refuse(visit, _as_refusal(error))
        return False

    def _is_idle(self, visit: Visit) -> bool:
        shares = visit.table is not None and visit.table.seat.shared
        return not shares and visit.clock() - visit.pressed_at > self._limits.idle_visit_seconds


def _refuse(visit: Visit, error: PipspeakError) -> None:
    visit.session.refuse(error)
    visit.wake()


def _as_refusal(error: Exception) -> PipspeakError:
    if isinstance(error, MalformedError):
        return PipspeakError("bad-message", cause=error)
    if isinstance(error, PipspeakError):
        return error
    if is_fault(error):
        log_fault(error)
    return PipspeakError("server-fault")
