"""The web server: one port for the page, its files and every WebSocket."""

import asyncio
import ssl
import time
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Middleware

from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.narration.words import languages, words_for
from pipspeak.net.faults import LOG, is_fault, log_loop_fault, log_refusal
from pipspeak.net.server.addresses import AddressLimits, is_own_origin
from pipspeak.net.server.collecting import Collector
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.connection import TableConnection
from pipspeak.net.server.host_names import is_own_host
from pipspeak.net.server.tables import Tables
from pipspeak.net.web.network import Site
from pipspeak.net.web.pages import Handler, Pages, choose_language
from pipspeak.page.words import page_words
from pipspeak.protocol.codes import is_loopback

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Pipspeak",
}
_SWEEP_SECONDS = 5
_SLICE_BYTES = 1 << 15


class Server:
    """The routes, and the tables behind them. Make it inside the event loop."""

    def __init__(self, config: ServerConfig) -> None:
        self.tables = Tables(config)
        self._config = config
        self.addresses = AddressLimits(self.tables, config)
        asyncio.get_running_loop().set_exception_handler(self._on_fault)
        self._upgraded: set[object] = set()
        self._closed = 0
        """How many sockets have come and gone."""
        self.collector: Collector | None = None
        self._idle_since: dict[object, float] = {}
        self._sweeper: asyncio.Task[None] | None = None
        self.app = app = web.Application(client_max_size=config.limits.message_bytes)
        app.router.add_get("/health", self._health)
        app.router.add_get("/{code}/ws", self.guarded(self._socket))
        self.pages = Pages(Site(self.tables, self.addresses, config))
        self.pages.add_routes(app, self.guarded)
        app.on_response_prepare.extend((_add_headers, self._note_answered))
        self._runner = web.AppRunner(
            app, access_log=None, logger=LOG, keepalive_timeout=10, shutdown_timeout=0.5
        )

    async def listen(self, host: str, port: int, tls: ssl.SSLContext | None = None) -> int:
        """Gives the port, which matters when 0 was asked for."""
        if self._runner.server is None:
            if is_loopback(host) and not self._config.proxied:
                self.app.middlewares.append(self._host_check())
            await self._runner.setup()
            self._sweeper = asyncio.create_task(self._sweep())
        site = web.TCPSite(self._runner, host, port, ssl_context=tls, backlog=1024)
        await site.start()
        return int(self._runner.addresses[-1][1])

    def read_catalogues(self) -> None:
        """Now, or the first guest in each language would pause every table."""
        for lang in languages():
            _ = words_for(lang).bundle, page_words(lang).bundle

    async def close(self) -> list[OSError]:
        """Gives the failure of each table that could not be saved."""
        if self._sweeper:
            self._sweeper.cancel()
        for site in self._runner.sites:
            await site.stop()
        failures = self.tables.close()
        self.pages.tabs.close()
        # Long enough for each outbox to write its parting frame.
        for _ in range(3):
            await asyncio.sleep(0)
        if self._runner.server is not None:
            await self._runner.cleanup()
        return failures

    def _on_fault(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """For one that no table caught. A host has one table, so it is that one's."""
        log_loop_fault(loop, context)
        if is_fault(context.get("exception")) and not self._config.public:
            for table in self.tables.by_code.values():
                table.tell_of_fault()

    async def _sweep(self) -> None:
        """Drops idle tables, and connections that have long asked for nothing."""
        most = self._config.limits.request_seconds
        while server := self._runner.server:
            await asyncio.sleep(min(_SWEEP_SECONDS, most))
            if self._config.public:
                self.tables.expire()
            if self.collector:
                self.collector.collect_if_due(len(self._upgraded), self._closed)
            now = time.monotonic()
            plain = [each for each in server.connections if each not in self._upgraded]
            self._idle_since = {each: self._idle_since.get(each, now) for each in plain}
            for each in plain:
                if now - self._idle_since[each] > most and each.transport:
                    each.transport.abort()

    async def _note_answered(self, request: web.Request, _response: web.StreamResponse) -> None:
        self._idle_since.pop(request.protocol, None)

    async def send(self, request: web.Request, response: web.StreamResponse, data: bytes) -> None:
        """Writes a long answer, or more of one. A caller who goes on reading it is not idle."""
        await response.prepare(request)
        for at in range(0, len(data), _SLICE_BYTES):
            await response.write(data[at : at + _SLICE_BYTES])
            await self._note_answered(request, response)

    async def _health(self, _request: web.Request) -> web.Response:
        """A server that cannot save still plays, so that is told but is no failure."""
        saving = not any(table.files.failure for table in self.tables.by_code.values())
        health = {"status": "ok", "tables": len(self.tables.by_code), "saving": saving}
        return web.json_response(health, headers={"Cache-Control": "no-store"})

    def guarded(self, socket: Handler) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            if not is_own_origin(request):
                raise web.HTTPForbidden(text=self._refuse(request, "wrong-origin"))
            self._upgraded.add(request.protocol)
            try:
                return await socket(request)
            finally:
                self._upgraded.discard(request.protocol)
                self._closed += 1

        return handle

    def _host_check(self) -> Middleware:
        @web.middleware
        async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not is_own_host(request.host, self._config.address):
                raise web.HTTPMisdirectedRequest(text=self._refuse(request, "wrong-host"))
            return await handler(request)

        return check

    def _refuse(self, request: web.Request, reason: str) -> str:
        """Logs the refusal, and gives its sentence in the caller's language."""
        log_refusal(reason, self.addresses.address_of(request).key)
        words = words_for(choose_language(request, self._config.lang))
        return explain(words, PipspeakError(reason)).text

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        return await TableConnection(request, self.tables, self.addresses, self._config).run()


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
