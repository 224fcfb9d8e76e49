"""A terminal's connection to a table. It mends itself when it breaks."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress

import aiohttp

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.net.faults import log_fault
from pipspeak.net.wire.codes import Link
from pipspeak.net.wire.fields import dump, load
from pipspeak.net.wire.news import NewsReader
from pipspeak.net.wire.orders import hello_json, order_json
from pipspeak.protocol.news import Chat, Lost, News, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello

_CONNECT_SECONDS = 10
_PING_SECONDS = 10
_LONGEST_WAIT = 3
_PARTING_SECONDS = 0.5
_BROKEN = (aiohttp.ClientError, OSError, TimeoutError)


class Client:
    """Every method runs on the event loop."""

    def __init__(self, link: Link, hello: Hello, *, verifies: bool = True) -> None:
        """To open a table, the link's code is "new". Only a host's own server goes unverified."""
        self.link = link
        self._hello = hello
        self._verifies = verifies
        self._reader = NewsReader()
        self._session: aiohttp.ClientSession | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._orders: asyncio.Queue[Order] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None
        self._heard = (0, 0)

    async def connect(self) -> Welcome | Refused:
        origin = self.link.origin
        try:
            return await self._greet(self._hello)
        except aiohttp.ClientSSLError:
            return Refused(PipspeakError("bad-certificate", value=origin))
        except (aiohttp.WSServerHandshakeError, PipspeakError):
            return Refused(PipspeakError("no-server", value=origin))
        except (*_BROKEN, ValueError):
            return Refused(PipspeakError("unreachable", value=origin))

    def listen(self, deliver: Callable[[News], None]) -> None:
        self._task = asyncio.create_task(self._stay(deliver))

    def send(self, order: Order) -> None:
        self._orders.put_nowait(order)

    async def close(self, *, on_purpose: bool) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if self._socket is not None:
            with suppress(*_BROKEN):
                async with asyncio.timeout(_PARTING_SECONDS):
                    if on_purpose:
                        self.send(Order(Ask.LEAVE))
                    while not self._orders.empty():
                        await self._socket.send_str(dump(order_json(self._orders.get_nowait())))
                    await self._socket.close()
        if self._session:
            await self._session.close()

    async def _greet(self, hello: Hello) -> Welcome | Refused:
        self._session = self._session or aiohttp.ClientSession()
        async with asyncio.timeout(_CONNECT_SECONDS):
            if self._socket is not None:
                await self._socket.close()
            self._socket = await self._session.ws_connect(
                f"{self.link}/ws",
                heartbeat=_PING_SECONDS,
                ssl=self._verifies,
                timeout=aiohttp.ClientWSTimeout(ws_close=_PARTING_SECONDS),
            )
            await self._socket.send_str(dump(hello_json(hello)))
            news = await self._receive()
        if news is None or isinstance(news, Lost):
            raise ConnectionResetError
        if isinstance(news, Welcome):
            self.link = self.link._replace(code=news.code)
            self._hello = hello._replace(token=news.token or hello.token, open=None)
        elif not isinstance(news, Refused):
            raise PipspeakError("bad-server")
        return news

    async def _receive(self) -> News | None:
        """None once the connection has gone."""
        assert self._socket is not None
        while (message := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
            try:
                news = self._reader.read(load(message.data))
            except MalformedError as error:
                raise PipspeakError("bad-server") from error
            if isinstance(news, Welcome):
                self._heard = news.at, news.last_chat
            elif isinstance(news, Step):
                self._heard = news.at, self._heard[1]
            elif isinstance(news, Chat):
                self._heard = self._heard[0], news.number
            if news is not None:
                return news
        return None

    async def _stay(self, deliver: Callable[[News], None]) -> None:
        try:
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
        except _BROKEN:
            pass
        finally:
            writer.cancel()
        return Lost()

    async def _write(self) -> None:
        assert self._socket is not None
        with suppress(*_BROKEN):
            while True:
                await self._socket.send_str(dump(order_json(await self._orders.get())))

    async def _come_back(self) -> Welcome | Refused:
        wait = 0.2
        while True:
            # Unevenly, so that a restarted server is not met by every guest at once.
            await asyncio.sleep(wait * random.uniform(0.5, 1))
            wait = min(wait * 1.5, _LONGEST_WAIT)
            with suppress(*_BROKEN):
                news = await self._greet(self._hello._replace(heard=self._heard))
                if isinstance(news, Welcome) or news.final:
                    # An order from before the break answers a table that may have moved on.
                    self._orders = asyncio.Queue()
                    return news
