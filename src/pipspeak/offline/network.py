"""The network of a page that has no server. It reaches no table and no club."""

from collections.abc import Callable
from typing import Any

from pipspeak.engine import PipspeakError
from pipspeak.home.network import SeatState
from pipspeak.protocol.club import ClubNews, Request
from pipspeak.protocol.codes import Link
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import MatchRecord, Refused
from pipspeak.protocol.setup import Hello
from pipspeak.protocol.ticket import Ticket


class NoNetwork:
    own_origin = hosting = None
    has_club = False

    async def connect(self, link: Link, hello: Hello) -> Refused:
        return Refused(PipspeakError("another-server"), final=True)

    def look_at(self, ticket: Ticket) -> SeatState:
        """A server that once had this address may have left seats in the browser."""
        return SeatState(unfinished=False, gone=True)

    def records_owed(self, ticket: Ticket) -> list[MatchRecord]:
        return []

    def is_private(self, origin: str) -> bool:
        return False

    async def read_clipboard(self) -> str:
        raise PipspeakError("no-clipboard")

    async def ask(self, origin: str, request: Request, credential: Credential) -> Any:
        raise PipspeakError("club-away")

    async def save_own_data(self, origin: str, credential: Credential) -> None:
        raise PipspeakError("club-away")

    def listen(
        self, origin: str, token: str, hear: Callable[[ClubNews | PipspeakError], None]
    ) -> Callable[[], object]:
        raise PipspeakError("club-away")

    # With no seat anywhere, these have nothing to do.

    async def wait_until_closed(self) -> None: ...

    def note_kept(self, ticket: Ticket) -> None: ...

    def note_heard(self, at: int, chat: int) -> None: ...

    def pause(self) -> None: ...

    async def rejoin(self, heard: tuple[int, int]) -> None: ...
