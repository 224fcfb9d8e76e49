"""The page's routes: its HTML, its files and its WebSocket."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.narration.words import languages
from pipspeak.net.web.connection import PageConnection
from pipspeak.net.web.network import Site
from pipspeak.net.web.tabs import Tabs
from pipspeak.page.html import WEB, manifest, render_page
from pipspeak.page.words import page_words
from pipspeak.protocol.codes import read_code

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

# Named here, since Windows takes these from a registry that is often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wav": "audio/wav",
}


def choose_language(request: web.BaseRequest, usual: str) -> str:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
    return next(
        (tag for tag in (request.query.get("lang"), *accepted) if tag in languages()), usual
    )


class Pages:
    def __init__(self, site: Site) -> None:
        self.tabs = Tabs(site)
        self._site = site

    def add_routes(self, app: web.Application, guard: Callable[[Handler], Handler]) -> None:
        """They come after all others. `guard` checks a WebSocket's origin."""
        files = {f"/static/{path.name}": path for path in WEB.iterdir() if path.suffix in _TYPES}
        files |= {f"/sounds/{cue}.wav": self._site.config.cue_path(cue) for cue in Cue}
        for route, path in files.items():
            app.router.add_get(route, partial(_send_file, path))
        app.router.add_get("/manifest.json", self._manifest)
        app.router.add_get("/page", guard(self._socket))
        app.router.add_get(r"/{code:[0-9-]{19}}/page", guard(self._socket))
        app.router.add_post(r"/{code:[0-9-]{19}}/leave", self._leave)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/{code:.+}", self._table_page)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        return await PageConnection(request, self.tabs).run()

    async def _leave(self, request: web.Request) -> web.Response:
        """For a page that has moved to another server. The answer tells nothing of the table."""
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if table := self._site.tables.by_code.get(request.match_info["code"]):
            table.see_off(token)
        return web.Response(status=204)

    async def _manifest(self, request: web.Request) -> web.Response:
        text = manifest(page_words(choose_language(request, self._site.config.lang)))
        return web.Response(text=text, content_type="application/manifest+json")

    async def _front_page(self, request: web.Request) -> web.Response:
        return self._page(request)

    async def _table_page(self, request: web.Request) -> web.Response:
        written, addresses = request.match_info["code"], self._site.addresses
        if (code := read_code(written)) is None:
            return self._page(request, "bad-code", status=404)
        if code != written:
            # Before any look-up: only the usual spelling is routed to the table's own server.
            raise web.HTTPFound(request.rel_url.with_path(f"/{code}").with_query(request.query))
        try:
            addresses.find(addresses.address_of(request), code)
        except PipspeakError as error:
            if error.reason == "no-table":
                return self._page(request, error.reason, status=404)
            # The page is the same for every code, and a seated player's token still opens it.
            return self._page(request, error.reason, at_table=True, status=429)
        return self._page(request, at_table=True)

    def _page(
        self, request: web.Request, problem: str = "", *, at_table: bool = False, status: int = 200
    ) -> web.Response:
        lang = choose_language(request, self._site.config.lang)
        html, headers = render_page(lang, problem, at_table=at_table), {"Cache-Control": "no-store"}
        return web.Response(text=html, status=status, content_type="text/html", headers=headers)


async def _send_file(path: Path, request: web.Request) -> web.StreamResponse:
    keeping = "max-age=86400" if path.suffix in (".wav", ".png") else "no-cache"
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": keeping}
    response = web.FileResponse(path, headers=headers)
    if path.suffix in (".css", ".js"):
        response.headers["Vary"] = "Accept-Encoding"
        # aiohttp would write a compressed stream's end even after an answer that has no body.
        is_plain = not any(name.lower().startswith(("if-", "range")) for name in request.headers)
        if request.method == "GET" and is_plain:
            response.enable_compression()
    return response
