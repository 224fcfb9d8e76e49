"""A terminal's way to one server's club. It needs no extra."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.net.client.passes import Passes
from pipspeak.net.wire.club import (
    DATA_PATH,
    NEWS,
    ROUTES,
    SOCKET_PATH,
    as_json,
    from_json,
    is_private,
)
from pipspeak.net.wire.passes import Credential
from pipspeak.protocol.club import (
    ENDINGS,
    WITH_A_PASSWORD,
    ClubNews,
    Done,
    Request,
    SignedIn,
    SignOut,
)
from pipspeak.protocol.fields import Json, dump, field, load, whole
from pipspeak.records.errors import RecordError

_PATIENCE = aiohttp.ClientTimeout(sock_connect=10, sock_read=20, total=120)
_PING_SECONDS = 20
_LONGEST_WAIT = 15
_LARGEST_ANSWER = 1 << 24
_LARGEST_COPY = 1 << 30
_BROKEN = (aiohttp.ClientError, OSError, TimeoutError, ValueError)
_ENDINGS = (*ENDINGS, "no-club", "bad-message")


class ClubClient:
    def __init__(self, origin: str, passes: Passes) -> None:
        self.origin = origin
        self.problem: PipspeakError | None = None
        """With the file that keeps the sign-in. The club can still be used."""
        self._passes = passes
        try:
            self.credential = passes.of(origin)
        except RecordError as error:
            self.credential, self.problem = Credential().ready(), error

    def check_private(self) -> None:
        if not is_private(self.origin):
            raise PipspeakError("not-private")

    async def ask(self, request: Request) -> Any:
        if isinstance(request, WITH_A_PASSWORD):
            self.check_private()
        route, shown = ROUTES[type(request)], self.credential
        try:
            body = await self._post(route.path, as_json(request), _LARGEST_ANSWER)
            answer: Any = from_json(route.answer, load(body))
        except MalformedError:
            raise PipspeakError("bad-server") from None
        except PipspeakError as error:
            if isinstance(request, SignOut) and not request.everywhere:
                return self._sign_out_here(error)
            # A refusal of an older token says nothing of the present one.
            if shown.token == self.credential.token and not isinstance(request, WITH_A_PASSWORD):
                self.keep(self.credential.after(request, error))
            raise
        self.keep(self.credential.after(request, answer))
        return answer._replace(token="", mark="") if isinstance(answer, SignedIn) else answer

    def _sign_out_here(self, error: PipspeakError) -> Done:
        """Whatever the server says, since the next to sit at this computer may be anyone."""
        self.keep(self.credential._replace(token=""))
        if error.reason not in _ENDINGS:
            raise PipspeakError("signed-out-here")
        return Done()

    async def own_data(self) -> bytes:
        return await self._post(DATA_PATH, {}, _LARGEST_COPY)

    def keep(self, shows: Credential) -> None:
        before, self.credential = self.credential, shows
        is_new = shows.token not in ("", before.token)
        with suppress(RecordError):
            # Another program of this home folder may have signed in or out since.
            if shows == before or (
                not is_new and self._passes.of(self.origin).token != before.token
            ):
                return
        try:
            self._passes.keep(self.origin, shows)
            self.problem = None
        except RecordError as error:
            self.problem = error

    async def listen(self, hear: Callable[[ClubNews], None]) -> None:
        """Keeps the player on, until the sign-in ends. It mends itself without a word."""
        wait, token = 0.5, self.credential.token
        while True:
            with suppress(*_BROKEN):
                async with (
                    _session() as session,
                    session.ws_connect(
                        self.origin + SOCKET_PATH, heartbeat=_PING_SECONDS
                    ) as socket,
                ):
                    await socket.send_str(dump({"token": token}))
                    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                        frame = load(message.data)
                        if frame.get("reason") in _ENDINGS:
                            return
                        if kind := NEWS.get(field(frame, "type", str)):
                            hear(from_json(kind, frame))
                        elif frame["type"] == "on":
                            wait = 0.5
            await asyncio.sleep(wait * random.uniform(0.5, 1))
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _post(self, path: str, given: Json, most: int) -> bytes:
        shows, body = self.credential, bytearray()
        headers = {"Authorization": f"Bearer {shows.token}"} if shows.token else {}
        sent = given | {"mark": shows.mark, "device": shows.device}
        try:
            async with (
                _session() as session,
                session.post(self.origin + path, json=sent, headers=headers) as response,
            ):
                async for piece in response.content.iter_any():
                    body += piece
                    if len(body) > most:
                        raise aiohttp.ClientPayloadError
        except aiohttp.ClientSSLError:
            raise PipspeakError("bad-certificate", value=self.origin) from None
        except _BROKEN:
            raise PipspeakError("unreachable", value=self.origin) from None
        if response.status != 200:
            raise self._refusal(response.status, bytes(body))
        return bytes(body)

    def _refusal(self, status: int, body: bytes) -> PipspeakError:
        with suppress(MalformedError):
            frame = load(body)
            reason, facts = field(frame, "reason", str), field(frame, "facts", dict)
            if words_for(ENGLISH).has(f"error-{reason}"):
                return PipspeakError(reason, **{name: whole(facts, name) for name in facts})
        if status >= 500:
            return PipspeakError("unreachable", value=self.origin)
        return PipspeakError("no-club" if status in (404, 405) else "bad-server")


def _session() -> aiohttp.ClientSession:
    """It follows no redirection, which could take a password or a token to another server."""

    async def refuse(*_: object) -> None:
        raise aiohttp.ClientConnectionError

    trace = aiohttp.TraceConfig()
    trace.on_request_redirect.append(refuse)
    return aiohttp.ClientSession(timeout=_PATIENCE, trace_configs=[trace])
