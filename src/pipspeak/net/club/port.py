"""What the rest of a server knows of its club."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.net.server.addresses import Address
from pipspeak.net.server.table import ClubHooks
from pipspeak.protocol.club import ClubNews, Request
from pipspeak.protocol.codes import is_private
from pipspeak.protocol.credential import Credential


class Asker(NamedTuple):
    address: str
    local: bool
    private: bool
    """The way here is one on which a password may travel."""
    credential: Credential


def asker_of(
    request: web.BaseRequest, caller: Address, credential: Credential, proxied: bool
) -> Asker:
    """Behind a proxy, TLS ends there, and only a browser's origin shows whether there was any."""
    if (origin := request.headers.get("Origin")) is not None:
        private = is_private(origin)
    else:
        private = request.secure or caller.local or proxied
    return Asker(caller.key, caller.local, private, credential)


Hear = Callable[[ClubNews | PipspeakError], None]
"""An error says why the sign-in has ended."""


class ClubPort(Protocol):
    @property
    def hooks(self) -> ClubHooks: ...

    async def answer(self, request: Request, asker: Asker) -> object: ...

    def attend(self, token: str, hear: Hear) -> AbstractAsyncContextManager[object]:
        """The account is on for as long as this is held."""

    def own_data(self, asker: Asker) -> AsyncIterator[str]:
        """Gives all of the asker's data as one JSON object, in pieces."""


CLUB: web.AppKey[ClubPort] = web.AppKey("club")
