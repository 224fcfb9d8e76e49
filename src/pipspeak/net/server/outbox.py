"""Frames on their way to one client. Adding one never waits."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from pipspeak.protocol.fields import Json, dump

_PARTING_SECONDS = 2


class Outbox:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, most_bytes: int
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._room = most_bytes
        self._spare = 0
        self.sent_at = 0.0
        """By `time.monotonic`."""
        self._frames: deque[bytes] = deque()
        self._waiting = asyncio.Event()
        self._parting: asyncio.TimerHandle | None = None
        self._task = asyncio.create_task(self._run())

    def put(self, frame: Json, *, large: bool = False) -> None:
        """A `large` frame is sent even if it passes the limit, unless one is still waiting."""
        if self._parting:
            return
        data = dump(frame).encode("utf-8", "replace")
        if large and not self._spare:
            self._spare = len(data)
            self._room += self._spare
        self._room -= len(data)
        if self._room < 0:
            # It has stopped reading. Its seat waits for it, as after any broken connection.
            self.abort()
            return
        self._frames.append(data)
        self._waiting.set()
        self.sent_at = time.monotonic()

    def ping(self) -> None:
        self._frames.append(b"")
        self._waiting.set()

    def finish(self) -> None:
        """Closes the connection after the frames already in line, or soon in any case."""
        if self._parting is None:
            loop = asyncio.get_running_loop()
            self._parting = loop.call_later(_PARTING_SECONDS, self.abort)
            self._waiting.set()

    def abort(self) -> None:
        # Python 3.11's TLS transport forgets its protocol once it has closed.
        with suppress(AttributeError):
            self._transport.abort()

    async def finished(self) -> None:
        self.finish()
        await self._task

    async def _run(self) -> None:
        with suppress(ConnectionError):
            while self._frames or not self._parting:
                if self._frames:
                    data = self._frames.popleft()
                    await self._socket.send_frame(data, WSMsgType.TEXT if data else WSMsgType.PING)
                    self._room += len(data)
                else:
                    self._room, self._spare = self._room - self._spare, 0
                    self._waiting.clear()
                    await self._waiting.wait()
            await self._socket.close()
