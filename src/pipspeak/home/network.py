"""What a home needs of shared tables and clubs: a terminal's sockets, or a page's own server."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from pipspeak.engine import PipspeakError
from pipspeak.protocol.club import ClubNews, Request
from pipspeak.protocol.codes import Link
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import MatchRecord, Refused, Welcome
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.protocol.ticket import Ticket
from pipspeak.session.effects import Seated, Table


class MovedToHttps(PipspeakError):
    """A plain address redirects to the same host's https, where the sign-in is kept."""

    def __init__(self, asked: str, origin: str) -> None:
        super().__init__("redirected", value=asked, other=origin)
        self.origin = origin


class Connected(NamedTuple):
    table: Table
    link: Link
    welcome: Welcome
    """The table's news begins with it."""
    rejoin: Callable[[str], None]
    """Takes the seat again with another sign-in token, or with none. A welcome follows."""


class SeatState(NamedTuple):
    """A seat as its server has it now."""

    unfinished: bool
    others: tuple[str, ...] = ()
    connected: bool = False
    gone: bool = False
    account: str = ""
    name: str = ""
    """The player's, if they have a seat."""


class HostedTable(NamedTuple):
    id: str
    changed: float
    others: tuple[str, ...]
    stage: str
    """It is "playing", "between" matches, or "kept" for others who missed the last one's end."""


class Hosting(Protocol):
    """Tables on the player's own computer. With `network`, other computers may connect."""

    def saved(self) -> list[HostedTable | PipspeakError]: ...

    async def open(self, setup: Setup, hello: Hello, network: bool | None) -> Seated | Refused: ...

    async def reopen(self, table: str, hello: Hello, network: bool) -> Seated | Refused: ...


class Network(Protocol):
    @property
    def own_origin(self) -> str | None:
        """The one server that it can reach, if it is bound to one."""

    @property
    def hosting(self) -> Hosting | None: ...

    @property
    def has_club(self) -> bool: ...

    async def connect(self, link: Link, hello: Hello) -> Connected | Refused:
        """To open a table, the link's code is "new"."""

    async def wait_until_closed(self) -> None:
        """For any table that has been left, whose seat or files may be wanted again."""

    def look_at(self, ticket: Ticket) -> SeatState | None:
        """None if that cannot be known at once."""

    def records_owed(self, ticket: Ticket) -> list[MatchRecord]:
        """Matches that ended while the player was away, if they can be had at once."""

    def note_kept(self, ticket: Ticket) -> None:
        """Those matches are stored, so their table need not wait for the player."""

    async def read_clipboard(self) -> str: ...

    def is_private(self, origin: str) -> bool:
        """Whether a password may be sent there."""

    async def ask(self, origin: str, request: Request, credential: Credential) -> Any: ...

    async def save_own_data(self, origin: str, credential: Credential) -> bytes | None:
        """None if the browser downloads it."""

    def listen(
        self, origin: str, token: str, hear: Callable[[ClubNews | PipspeakError], None]
    ) -> Callable[[], object]:
        """Keeps an account on at its club, until an error says why not. Gives the way to stop."""
