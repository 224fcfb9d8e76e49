"""A terminal's way to one server's club. It needs no extra."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.net.client.route import BROKEN, Route
from pipspeak.net.wire.club import DATA_PATH, NEWS, ROUTES, SOCKET_PATH, as_json, from_json
from pipspeak.protocol.club import ENDINGS, ClubNews, Request
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.fields import Json, dump, field, load, whole

# Only `connect` covers the wait for a proxy's tunnel.
_PATIENCE = aiohttp.ClientTimeout(connect=20, sock_connect=10, sock_read=20, total=120)
# A copy of one's data takes as long as it needs, while it keeps coming.
_COPY_PATIENCE = aiohttp.ClientTimeout(connect=20, sock_connect=10, sock_read=20)
_PING_SECONDS = 20
_LONGEST_WAIT = 15
_LARGEST_ANSWER = 1 << 24
_LARGEST_COPY = 1 << 30
_BROKEN = (*BROKEN, ValueError)
_ENDINGS = (*ENDINGS, "no-club", "bad-message")


class ClubClient:
    def __init__(self, origin: str) -> None:
        self.origin, self._route = origin, Route(origin)

    async def ask(self, request: Request, credential: Credential) -> Any:
        route = ROUTES[type(request)]
        body = await self._post(route.path, as_json(request), credential, _LARGEST_ANSWER)
        try:
            return from_json(route.answer, load(body))
        except MalformedError:
            raise PipspeakError("bad-server") from None

    async def own_data(self, credential: Credential) -> bytes:
        return await self._post(DATA_PATH, {}, credential, _LARGEST_COPY)

    async def listen(self, token: str, hear: Callable[[ClubNews | PipspeakError], None]) -> None:
        """Keeps the player on, until the sign-in ends. It mends itself without a word."""
        wait = 0.5
        while True:
            with suppress(*_BROKEN):
                async with (
                    await self._route.new_session(_PATIENCE) as session,
                    session.ws_connect(
                        self.origin + SOCKET_PATH, heartbeat=_PING_SECONDS
                    ) as socket,
                ):
                    await socket.send_str(dump({"token": token}))
                    while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                        frame = load(message.data)
                        if frame.get("reason") in ENDINGS:
                            hear(self._refusal(401, message.data.encode()))
                        if frame.get("reason") in _ENDINGS:
                            return
                        if kind := NEWS.get(field(frame, "type", str)):
                            hear(from_json(kind, frame))
                        elif frame["type"] == "on":
                            wait = 0.5
            await asyncio.sleep(wait * random.uniform(0.5, 1))
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _post(self, path: str, given: Json, credential: Credential, most: int) -> bytes:
        body = bytearray()
        headers = {"Authorization": f"Bearer {credential.token}"} if credential.token else {}
        sent = given | {"mark": credential.mark, "device": credential.device}
        patience = _COPY_PATIENCE if path == DATA_PATH else _PATIENCE
        try:
            async with (
                await self._route.new_session(patience) as session,
                session.post(self.origin + path, json=sent, headers=headers) as response,
            ):
                async for piece in response.content.iter_any():
                    body += piece
                    if len(body) > most:
                        raise aiohttp.ClientPayloadError
        except _BROKEN as error:
            raise self._route.refusal_for(error) from None
        if response.status != 200:
            raise self._refusal(response.status, bytes(body))
        return bytes(body)

    def _refusal(self, status: int, body: bytes) -> PipspeakError:
        with suppress(MalformedError):
            frame = load(body)
            reason, facts = field(frame, "reason", str), field(frame, "facts", dict)
            if words_for(ENGLISH).has(f"error-{reason}"):
                return PipspeakError(reason, **{name: whole(facts, name) for name in facts})
        if refusal := self._route.refusal_for_status(status):
            return refusal
        if status >= 500:
            return PipspeakError("unreachable", value=self.origin)
        return PipspeakError("no-club" if status in (404, 405) else "bad-server")
