"""A TCP relay on loopback, which can cut a connection, stall it or drop its traffic in silence."""

import asyncio
from contextlib import suppress


class Relay:
    """Make it inside the event loop. Each fault strikes the connections that are open now."""

    def __init__(self, port):
        self._port, self._links = port, set()
        self.delay = 0
        """Seconds that everything takes, each way."""

    async def open(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.origin = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def cut(self):
        for link in self._links:
            link.close()

    def stall(self, seconds):
        for link in self._links:
            link.stalled_until = asyncio.get_running_loop().time() + seconds

    def drop(self, *ways):
        """`ways` are "up" and "down", or both if none is named. Not even a close gets through."""
        for link in self._links:
            link.dropped |= set(ways or ("up", "down"))

    def close(self):
        self._server.close()
        self.cut()

    async def _carry(self, from_client, to_client):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        except OSError:
            to_client.close()
            return
        self._links.add(link := _Link(self, to_client, to_server))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                link.pass_on("up", from_client, to_server),
                link.pass_on("down", from_server, to_client),
            )
        link.close()
        self._links.discard(link)


class _Link:
    def __init__(self, relay, *writers):
        self._relay = relay
        self._writers, self.stalled_until, self.dropped = writers, 0, set()

    def close(self):
        for writer in self._writers:
            writer.transport.abort()

    async def pass_on(self, way, reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if (wait := self.stalled_until - loop.time()) > 0:
                    await asyncio.sleep(wait)
                if self._relay.delay:
                    loop.call_later(self._relay.delay, self._write, way, writer, data)
                else:
                    self._write(way, writer, data)
        if way not in self.dropped:
            loop.call_later(self._relay.delay, writer.close)

    def _write(self, way, writer, data):
        if way not in self.dropped and not writer.is_closing():
            writer.write(data)
