"""The web server: one port for the page, its files and every WebSocket."""

import asyncio
import ssl
import time
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.narration.problems import explain
from pipspeak.narration.words import languages, words_for
from pipspeak.net.faults import LOG, is_fault, log_loop_fault, log_refusal
from pipspeak.net.server.addresses import AddressLimits, is_own_origin
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.connection import Connection
from pipspeak.net.server.tables import Tables
from pipspeak.net.web.html import WEB, choose_language, render_page
from pipspeak.net.web.words import page_words
from pipspeak.net.wire.codes import read_code

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Pipspeak",
}
# Named here, since Windows takes these from a registry that is often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_SWEEP_SECONDS = 5


class Server:
    """Make it inside the event loop."""

    def __init__(self, config: ServerConfig) -> None:
        self.tables = Tables(config)
        self._config = config
        self._addresses = AddressLimits(self.tables, config)
        asyncio.get_running_loop().set_exception_handler(self._on_fault)
        self._upgraded: set[object] = set()
        self._sweeper: asyncio.Task[None] | None = None
        app = web.Application(client_max_size=config.limits.message_bytes)
        files = {f"/static/{path.name}": path for path in WEB.iterdir() if path.suffix in _TYPES}
        files |= {f"/sounds/{cue}.wav": config.cue_path(cue) for cue in Cue}
        for route, path in files.items():
            app.router.add_get(route, partial(_send_file, path))
        app.router.add_get("/health", self._health)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/{code}/ws", self._socket)
        app.router.add_get("/{code:.+}", self._table_page)
        app.on_response_prepare.append(_add_headers)
        self._runner = web.AppRunner(
            app, access_log=None, logger=LOG, keepalive_timeout=10, shutdown_timeout=0.5
        )

    async def listen(self, host: str, port: int, tls: ssl.SSLContext | None = None) -> int:
        """Gives the port, which matters when 0 was asked for."""
        if self._runner.server is None:
            await self._runner.setup()
            self._sweeper = asyncio.create_task(self._sweep())
        site = web.TCPSite(self._runner, host, port, ssl_context=tls, backlog=1024)
        await site.start()
        return int(self._runner.addresses[0][1])

    def read_catalogues(self) -> None:
        """Now, or the first guest in each language would pause every table."""
        for lang in languages():
            words_for(lang)
            page_words(lang)

    async def close(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
        for site in self._runner.sites:
            await site.stop()
        self.tables.close()
        # Long enough for each outbox to write its parting frame.
        for _ in range(3):
            await asyncio.sleep(0)
        if self._runner.server is not None:
            await self._runner.cleanup()

    def _on_fault(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """For one that no table caught. A host has one table, so it is that one's."""
        log_loop_fault(loop, context)
        if is_fault(context.get("exception")) and not self._config.public:
            for table in self.tables.by_code.values():
                table.tell_of_fault()

    async def _sweep(self) -> None:
        """Drops idle tables, and connections that have asked for nothing."""
        first_seen: dict[object, float] = {}
        most = self._config.limits.request_seconds
        while server := self._runner.server:
            await asyncio.sleep(min(_SWEEP_SECONDS, most))
            if self._config.public:
                self.tables.expire()
            now = time.monotonic()
            plain = [each for each in server.connections if each not in self._upgraded]
            first_seen = {each: first_seen.get(each, now) for each in plain}
            for each in plain:
                if now - first_seen[each] > most and each.transport:
                    each.transport.abort()

    async def _health(self, _request: web.Request) -> web.Response:
        """A server that cannot save still plays, so that is told but is no failure."""
        saving = not any(table.files.failure for table in self.tables.by_code.values())
        health = {"status": "ok", "tables": len(self.tables.by_code), "saving": saving}
        return web.json_response(health, headers={"Cache-Control": "no-store"})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not is_own_origin(request):
            log_refusal("wrong-origin", self._addresses.address_of(request).key)
            words = words_for(choose_language(request, self._config.lang))
            raise web.HTTPForbidden(text=explain(words, PipspeakError("wrong-origin")).text)
        self._upgraded.add(request.protocol)
        try:
            return await Connection(request, self.tables, self._addresses, self._config).run()
        finally:
            self._upgraded.discard(request.protocol)

    async def _front_page(self, request: web.Request) -> web.Response:
        return self._page(request)

    async def _table_page(self, request: web.Request) -> web.Response:
        written = request.match_info["code"]
        if (code := read_code(written)) is None:
            return self._page(request, problem="bad-code", status=404)
        if code != written:
            # Before any look-up: only the usual spelling is routed to the table's own server.
            raise web.HTTPFound(request.rel_url.with_path(f"/{code}").with_query(request.query))
        try:
            self._addresses.find(self._addresses.address_of(request), code)
        except PipspeakError as error:
            if error.reason == "no-table":
                return self._page(request, problem=error.reason, status=404)
            # The page is the same for every code, and a seated player's token still opens it.
            return self._page(request, at_table=True, problem=error.reason, status=429)
        return self._page(request, at_table=True)

    def _page(
        self, request: web.Request, *, at_table: bool = False, problem: str = "", status: int = 200
    ) -> web.Response:
        lang = choose_language(request, self._config.lang)
        door = "table" if at_table else "front" if self._config.public else "code"
        html, headers = render_page(lang, door, problem), {"Cache-Control": "no-store"}
        return web.Response(text=html, status=status, content_type="text/html", headers=headers)


async def _send_file(path: Path, _request: web.Request) -> web.StreamResponse:
    keeping = "max-age=86400" if path.suffix == ".wav" else "no-cache"
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": keeping}
    return web.FileResponse(path, headers=headers)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
