"""A terminal's connection to a table. It mends itself when it breaks."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress

import aiohttp

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.net.client.route import BROKEN, Route
from pipspeak.net.client.unsent_chat import MOST_UNSENT, UnsentChat
from pipspeak.net.faults import log_fault
from pipspeak.net.wire.news import NewsReader
from pipspeak.net.wire.orders import hello_json, order_json
from pipspeak.plain import plain_text
from pipspeak.protocol.abilities import EVENING
from pipspeak.protocol.codes import Link
from pipspeak.protocol.fields import Json, dump, load
from pipspeak.protocol.news import Chat, Lost, News, Refused, Step, Welcome
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
from pipspeak.protocol.setup import Hello

_CONNECT_SECONDS = 10
# aiohttp pings after this much silence, and waits half as long again for the answer.
_PING_SECONDS = 5
_RETRY_SECONDS = 5
_RECEIPT_SECONDS = 0.05
_CHAT_SECONDS = 2
_LONGEST_WAIT = 3
_PARTING_SECONDS = 0.5


def _is_from_an_old_server(answer: News) -> bool:
    """It lacks `evening`, or it does not know a rule of the table that we asked for."""
    if isinstance(answer, Welcome):
        return EVENING not in answer.roster.can
    return isinstance(answer, Refused) and answer.error.reason == "unknown-rule"


class Client:
    """Every method runs on the event loop."""

    def __init__(self, link: Link, hello: Hello, *, is_own: bool = False) -> None:
        """To open a table, the link's code is "new". `is_own` is for a host's own server."""
        self.link = link
        self._hello = hello
        self._route = Route(link.origin, is_own=is_own)
        self._reader = NewsReader()
        self._session: aiohttp.ClientSession | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._frames: asyncio.Queue[Json] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None
        self._deliver: Callable[[News], None] = lambda _: None
        self._heard = (0, 0)
        self._receipt: asyncio.TimerHandle | None = None
        self._chat = UnsentChat()
        self._chat_pause: asyncio.TimerHandle | None = None
        self._told_to_wait = False

    async def connect(self) -> Welcome | Refused:
        try:
            return await self._greet(self._hello, _CONNECT_SECONDS)
        except PipspeakError:
            return Refused(PipspeakError("no-server", value=self.link.origin))
        except (*BROKEN, ValueError) as error:
            return Refused(self._route.refusal_for(error))

    def listen(self, deliver: Callable[[News], None]) -> None:
        self._deliver = deliver
        self._task = asyncio.create_task(self._stay(deliver))

    def rejoin(self, account: str) -> None:
        """With another sign-in token. Unless that fails, no break is told."""
        if self._task:
            self._task.cancel()
        self._hello = self._hello._replace(account=account or None)
        self._task = asyncio.create_task(self._stay(self._deliver, afresh=True))

    def send(self, order: Order) -> None:
        """Chat is kept until the table has it. Any other order is lost with its connection."""
        if order.ask is not Ask.CHAT:
            self._frames.put_nowait(order_json(order))
        elif len(self._chat.lines) >= MOST_UNSENT:
            self._deliver(Refused(PipspeakError("too-much-unsent", most=MOST_UNSENT)))
        elif text := plain_text(order.text, LONGEST_CHAT):
            self._chat.add(order._replace(text=text))
            self._send_chat()

    async def close(self, *, on_purpose: bool) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if self._socket is not None:
            with suppress(*BROKEN):
                async with asyncio.timeout(_PARTING_SECONDS):
                    for order in self._chat.take_the_rest():
                        self._frames.put_nowait(order_json(order))
                    self._send_receipt()
                    if on_purpose:
                        self.send(Order(Ask.LEAVE))
                    while not self._frames.empty():
                        await self._socket.send_str(dump(self._frames.get_nowait()))
                    await self._socket.close()
        if self._session:
            await self._session.close()

    async def _greet(self, hello: Hello, seconds: float) -> Welcome | Refused:
        async with asyncio.timeout(seconds):
            if self._socket is not None:
                await self._socket.close()
            if self._session:
                await self._session.close()
            self._session = await self._route.new_session(aiohttp.ClientTimeout())
            self._socket = await self._session.ws_connect(
                f"{self.link}/ws",
                heartbeat=_PING_SECONDS,
                timeout=aiohttp.ClientWSTimeout(ws_close=_PARTING_SECONDS),
            )
            await self._socket.send_str(dump(hello_json(hello)))
            news = await self._receive()
        if news is None or isinstance(news, Lost):
            raise ConnectionResetError
        if _is_from_an_old_server(news):
            return Refused(PipspeakError("server-must-upgrade"), final=True)
        if isinstance(news, Welcome):
            self.link = self.link._replace(code=news.code)
            self._hello = hello._replace(token=news.token or hello.token, open=None)
            # An order from before the break answers a table that may have moved on.
            self._frames = asyncio.Queue()
            self._chat.note_welcome(news)
            self._send_chat()
        elif not isinstance(news, Refused):
            raise PipspeakError("bad-server")
        return news

    async def _receive(self) -> News | None:
        """Waits for the next news, and answers beats meanwhile. None once the socket has gone."""
        assert self._socket is not None
        while (message := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
            try:
                news = self._reader.read(frame := load(message.data))
            except MalformedError as error:
                raise PipspeakError("bad-server") from error
            if frame["type"] == "beat":
                self._send_receipt()
            elif (news := self._follow(news)) is not None:
                return news
        return None

    def _follow(self, news: News | None) -> News | None:
        """Notes how far the news has got, and gives the part that the player is to hear."""
        if isinstance(news, Refused) and news.error.reason in ("chat-too-fast", "too-fast"):
            return self._pause_chat(news)
        if isinstance(news, Welcome):
            self._heard = news.at, news.last_chat
        elif isinstance(news, Step):
            self._heard = news.at, self._heard[1]
        elif isinstance(news, Chat):
            self._heard = self._heard[0], news.number
            self._chat.note_chat(news)
            self._told_to_wait &= bool(self._chat.lines)
            self._send_chat()
        else:
            return news
        if self._receipt is None:
            loop = asyncio.get_running_loop()
            self._receipt = loop.call_later(_RECEIPT_SECONDS, self._send_receipt)
        return news

    def _send_receipt(self) -> None:
        if self._receipt:
            self._receipt.cancel()
        self._receipt = None
        self._frames.put_nowait({"type": "beat", "heard": self._heard})

    def _send_chat(self) -> None:
        if self._chat_pause is None and (order := self._chat.take()):
            self._frames.put_nowait(order_json(order))

    def _pause_chat(self, refusal: Refused) -> Refused | None:
        def go_on() -> None:
            self._chat_pause = None
            self._send_chat()

        if not self._chat.lines or refusal.final:
            return refusal
        self._chat.note_refused()
        if self._chat_pause is None:
            self._chat_pause = asyncio.get_running_loop().call_later(_CHAT_SECONDS, go_on)
        if refusal.error.reason != "chat-too-fast":
            return refusal
        told, self._told_to_wait = self._told_to_wait, True
        return None if told else Refused(PipspeakError("chat-waits"))

    async def _stay(self, deliver: Callable[[News], None], *, afresh: bool = False) -> None:
        try:
            if afresh:
                if (answer := await self._try_again()) is None:
                    deliver(Lost())
                deliver(answer := answer or await self._come_back())
                if isinstance(answer, Refused):
                    return
            while isinstance(ending := await self._relay(deliver), Lost):
                deliver(ending)
                deliver(answer := await self._come_back())
                if isinstance(answer, Refused):
                    return
            deliver(ending)
        except PipspeakError as error:
            deliver(Refused(error, final=True))
        except Exception as error:
            log_fault(error)
            deliver(Refused(PipspeakError("client-fault"), final=True))

    async def _relay(self, deliver: Callable[[News], None]) -> Lost | Refused:
        writer = asyncio.create_task(self._write())
        try:
            while (news := await self._receive()) is not None:
                if isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
                    return news
                deliver(news)
        except BROKEN:
            pass
        finally:
            writer.cancel()
        return Lost()

    async def _write(self) -> None:
        assert self._socket is not None
        with suppress(*BROKEN):
            while True:
                await self._socket.send_str(dump(await self._frames.get()))

    async def _come_back(self) -> Welcome | Refused:
        wait = 0.2
        while True:
            # Unevenly, so that a restarted server is not met by every guest at once.
            await asyncio.sleep(wait * random.uniform(0.5, 1))
            wait = min(wait * 1.5, _LONGEST_WAIT)
            if news := await self._try_again():
                return news

    async def _try_again(self) -> Welcome | Refused | None:
        with suppress(*BROKEN):
            news = await self._greet(self._hello._replace(heard=self._heard), _RETRY_SECONDS)
            if isinstance(news, Welcome) or news.final:
                return news
        return None
