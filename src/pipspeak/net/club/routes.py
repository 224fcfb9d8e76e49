"""The club over HTTP, and the socket on which its news comes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiohttp import WSMsgType, web

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from pipspeak.net.club.port import CLUB, Asker, ClubPort, asker_of
from pipspeak.net.faults import log_refusal
from pipspeak.net.server.addresses import Address, AddressLimits, is_own_origin
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.limits import Limits
from pipspeak.net.server.server import Server
from pipspeak.net.wire.club import DATA_PATH, NEWS, ROUTES, SOCKET_PATH, as_json, from_json
from pipspeak.net.wire.orders import language_of
from pipspeak.protocol.club import ClubNews
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.fields import Json, dump, field, load

AddressOf = Callable[[web.BaseRequest], Address]
_Answer = Callable[[web.Request, Json, Asker], Awaitable[web.StreamResponse]]

_HEADERS = {"Cache-Control": "no-store", "Content-Type": "application/json; charset=utf-8"}
_STATUS = {
    **dict.fromkeys(("signed-out", "wrong-password", "wrong-recovery"), 401),
    **dict.fromkeys(("banned", "not-private", "wrong-origin", "sign-ups-closed"), 403),
    "no-account": 404,
    **dict.fromkeys(("club-away", "club-busy"), 503),
}
_LONGEST_MARK = 64


def add_club(server: Server, club: ClubPort, config: ServerConfig) -> None:
    """Adds the club's routes and hooks. Call it before the server has a table, or listens."""
    app, sockets = server.app, AddressLimits(server.tables, config)
    app[CLUB], server.tables.hooks = club, club.hooks
    answers: dict[str, _Answer] = {r.path: partial(_answer, server, k) for k, r in ROUTES.items()}
    for path, answer in (answers | {DATA_PATH: partial(_send_data, server)}).items():
        app.router.add_post(path, partial(_serve, answer, sockets.address_of, config.proxied))
    app.router.add_get(SOCKET_PATH, server.guarded(partial(_news_socket, sockets, config.limits)))


async def _serve(
    answer: _Answer, address_of: AddressOf, proxied: bool, request: web.Request
) -> web.StreamResponse:
    try:
        if not is_own_origin(request):
            raise PipspeakError("wrong-origin")
        try:
            given = load(await request.read() or b"{}")
        except web.HTTPRequestEntityTooLarge:
            raise PipspeakError("message-too-large", most=request.client_max_size) from None
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        mark, device = (field(given, name, str, "")[:_LONGEST_MARK] for name in ("mark", "device"))
        credential = Credential(token=token, mark=mark, device=device)
        return await answer(
            request, given, asker_of(request, address_of(request), credential, proxied)
        )
    except PipspeakError as error:
        log_refusal(error.reason, address_of(request).key)
        limited = error.reason.startswith(("too-many", "too-fast"))
        status = 429 if limited else _STATUS.get(error.reason, 400)
        return _response(_refusal(request, error), status)


async def _answer(
    server: Server, kind: type, request: web.Request, given: Json, asker: Asker
) -> web.StreamResponse:
    """A page of matches can run to megabytes."""
    answer = as_json(await request.app[CLUB].answer(from_json(kind, given), asker))
    response, body = web.StreamResponse(headers=_HEADERS), dump(answer).encode("utf-8", "replace")
    response.content_length = len(body)
    with suppress(ConnectionError):
        await server.send(request, response, body)
    return response


async def _send_data(
    server: Server, request: web.Request, _given: Json, asker: Asker
) -> web.StreamResponse:
    response = web.StreamResponse(headers=_HEADERS)
    try:
        async for piece in request.app[CLUB].own_data(asker):
            await server.send(request, response, piece.encode("utf-8", "replace"))
    except ConnectionError:
        pass  # The caller has gone, or has stopped reading.
    except PipspeakError:
        if not response.prepared:
            raise
        # Half a copy must not pass for a whole one.
        if request.transport:
            request.transport.abort()
    return response


def _response(content: Json, status: int = 200) -> web.Response:
    body = dump(content).encode("utf-8", "replace")
    return web.Response(body=body, status=status, headers=_HEADERS)


def _refusal(request: web.Request, error: PipspeakError) -> Json:
    if isinstance(error, MalformedError):
        error = PipspeakError("bad-message", cause=error)
    text = explain(words_for(language_of(dict(request.query))), error, flags=False).text
    refusal: Json = {"type": "refused", "reason": error.reason, "text": text}
    numbers = all(type(fact) is int for fact in error.details.values())
    return refusal | {"facts": error.details} if numbers else refusal


async def _news_socket(
    addresses: AddressLimits, limits: Limits, request: web.Request
) -> web.WebSocketResponse:
    """The client sends its token, and from then on only listens."""
    socket = web.WebSocketResponse(
        heartbeat=limits.ping_seconds, max_msg_size=limits.message_bytes, compress=False
    )
    await socket.prepare(request)
    with suppress(ConnectionError, TimeoutError):
        try:
            with addresses.connection(addresses.address_of(request)):
                await _tell_news(request, socket, limits)
        except PipspeakError as error:
            await socket.send_str(dump(_refusal(request, error)))
    return socket


async def _tell_news(request: web.Request, socket: web.WebSocketResponse, limits: Limits) -> None:
    waiting: asyncio.Queue[ClubNews | PipspeakError | None] = asyncio.Queue()
    kinds = {kind: name for name, kind in NEWS.items()}
    first = await asyncio.wait_for(socket.receive(), limits.hello_seconds)
    token = field(load(first.data if first.type is WSMsgType.TEXT else ""), "token", str)
    async with request.app[CLUB].attend(token, waiting.put_nowait):
        await socket.send_str(dump({"type": "on"}))
        # Reading is what answers pings, and any other frame ends the connection.
        reader = asyncio.create_task(socket.receive())
        reader.add_done_callback(lambda _: waiting.put_nowait(None))
        try:
            while (news := await waiting.get()) is not None:
                if isinstance(news, PipspeakError):
                    raise news
                await socket.send_str(dump({"type": kinds[type(news)], **as_json(news)}))
        finally:
            reader.cancel()
