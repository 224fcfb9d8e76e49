"""A page's WebSocket, from its hello to its close."""

import asyncio
import time

from aiohttp import WSMsgType, web

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.net.faults import is_fault, log_fault, log_refusal
from pipspeak.net.server.heartbeat import Heartbeat
from pipspeak.net.server.outbox import Outbox
from pipspeak.net.web.tabs import Tabs
from pipspeak.net.wire.orders import language_of
from pipspeak.page.server import TabSocket
from pipspeak.page.tab import Tab
from pipspeak.page.words import page_words
from pipspeak.protocol.fields import Json, load, read_heard
from pipspeak.table.limits import Allowance

SCRIPT = 3
"""Rises when a script that is still open from before an upgrade could no longer work."""
# A hello holds the browser's settings, and a record comes in pieces.
LARGEST_FRAME = 128 << 10


class PageConnection:
    def __init__(self, request: web.Request, tabs: Tabs) -> None:
        self._request, self._tabs = request, tabs
        self._limits = tabs.site.config.limits
        self._socket = web.WebSocketResponse(max_msg_size=LARGEST_FRAME, compress=False)

    async def run(self) -> web.WebSocketResponse:
        request, addresses = self._request, self._tabs.site.addresses
        await self._socket.prepare(request)
        if (transport := request.transport) is None:
            return self._socket
        self._outbox = outbox = Outbox(self._socket, transport, self._limits.unread_bytes)
        # A record, or a piece of a file, is sent even if it is larger than a page may leave unread.
        socket = TabSocket(lambda frame: outbox.put(frame, large="tasks" in frame), outbox.finish)
        caller = addresses.address_of(request)
        try:
            with addresses.connection(caller):
                await self._converse(socket)
        except Exception as error:
            refusal = _as_refusal(error)
            log_refusal(refusal.reason, caller.key)
            text = explain(page_words(language_of(dict(request.query))), refusal).text
            outbox.put({"type": "refused", "reason": refusal.reason, "text": text})
        finally:
            await outbox.finished()
        return self._socket

    async def _converse(self, socket: TabSocket) -> None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._receive()
        except TimeoutError:
            raise PipspeakError("no-hello") from None
        if hello is None:
            return
        if (frame := load(hello)).get("script") != SCRIPT:
            _ask_for_reload(socket, frame, self._request.match_info.get("code", ""))
            return
        tab = self._tabs.arrive(self._request, socket, frame)
        heartbeat = Heartbeat(self._outbox, self._limits.beat_seconds)
        try:
            await self._listen(tab, socket, heartbeat)
        finally:
            heartbeat.stop()
            if tab.socket is socket:
                self._tabs.park(tab)

    async def _receive(self) -> str | None:
        message = await self._socket.receive()
        return str(message.data) if message.type is WSMsgType.TEXT else None

    async def _listen(self, tab: Tab, socket: TabSocket, heartbeat: Heartbeat) -> None:
        allowance, refused = Allowance(self._limits.messages), 0
        while (data := await self._receive()) is not None and tab.socket is socket:
            heartbeat.note_answer()
            if allowance.take(time.monotonic()):
                refused = 0
                if self._take(tab, socket, data):
                    allowance.give_back()
            elif (refused := refused + 1) > self._limits.messages.burst:
                raise PipspeakError("too-fast")
            elif refused == 1:
                tab.refuse(PipspeakError("too-fast"))
            # Frames that came together must not keep other tables waiting.
            await asyncio.sleep(0)

    def _take(self, tab: Tab, socket: TabSocket, data: str) -> bool:
        try:
            frame = load(data)
            if frame.get("type") == "beat" and self._is_idle(tab):
                socket.put({"type": "rest"})
                socket.hang_up()
            else:
                return tab.take(frame)
        except Exception as error:
            tab.refuse(_as_refusal(error))
        return False

    def _is_idle(self, tab: Tab) -> bool:
        shares = tab.table_screen is not None and tab.table_screen.seat.shared
        return not shares and tab.clock() - tab.pressed_at > self._limits.idle_visit_seconds


def _ask_for_reload(socket: TabSocket, hello: Json, code: str) -> None:
    """As a page, since an earlier script tells no refusal once it has lost its connection."""
    told = explain(page_words(language_of(hello)), PipspeakError("page-outdated"))
    say = [{"text": told.text, "speech": told.speech}]
    visit = {"id": hello.get("visit"), "path": f"/{code}", "place": hello.get("place")}
    socket.put({"type": "page", "say": say, "show": {"visit": visit}, "heard": read_heard(hello)})
    socket.put({"type": "rest", "text": told.text})


def _as_refusal(error: Exception) -> PipspeakError:
    if isinstance(error, MalformedError):
        return PipspeakError("bad-message", cause=error)
    if isinstance(error, PipspeakError):
        return error
    if is_fault(error):
        log_fault(error)
    return PipspeakError("server-fault")
