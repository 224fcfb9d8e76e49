"""What a session can ask for, on the way to a shared table."""

from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import Refused
from pipspeak.session.effects import Seated

if TYPE_CHECKING:
    from pipspeak.protocol.club import Sought

Admission = Seated | Refused


class Answers(NamedTuple):
    """What the player chose last time."""

    table: Chosen
    access: str = "computer"
    """Or "network", or "server"."""
    server: str | None = None
    codes_go_to: str | None = None
    """The server, or else the address of the table last joined."""
    damage: PipspeakError | None = None
    """Why some of it is forgotten."""


class SharedTable(NamedTuple):
    id: str
    when: datetime
    days_ago: int
    names: tuple[str, ...]
    """The other people who play there."""
    hosted: str = ""
    """The stage of a table on the player's own computer: "playing", "between" or "kept"."""
    watches: bool = False


class FriendEffects(Protocol):
    @property
    def has_own_server(self) -> bool:
        """As a page has. It then reaches no other, hosts nothing and reads no clipboard."""

    async def answers(self) -> Answers: ...

    async def host(self, chosen: Chosen, network: bool) -> Admission:
        """Opens a table on this computer. With `network`, other computers may connect."""

    async def open(self, chosen: Chosen, server: str = "", *, listed: bool = False) -> Admission:
        """`server` is as it was typed."""

    async def meet(self, origin: str, game: str, sought: "Sought") -> Admission:
        """Joins or opens the table that the club's queue has arranged."""

    async def join(self, invitation: str, *, watch: bool = False) -> Admission:
        """By a link, a code, or a message that holds a link."""

    async def copied_invitation(self) -> str:
        """Nothing else that the clipboard holds may be told."""

    async def unfinished(self) -> list[SharedTable | PipspeakError]:
        """The latest first, and then the error of each that cannot be read."""

    async def return_to(self, table: str) -> Admission: ...

    async def host_again(self, table: str, network: bool) -> Admission: ...
