"""What a session can ask of its device, which is its driver, and of a table."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

from pipspeak.engine.kinds import MatchKind
from pipspeak.narration.message import Message
from pipspeak.protocol.news import News
from pipspeak.protocol.orders import Order
from pipspeak.session.tasks import Effect, Resume

Beside = Callable[[Callable[[], Any], Resume], object]
"""Does slow work elsewhere, and then calls back on the driver's own thread."""


class Table(Protocol):
    """The way to a table, local or shared."""

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        """Its news begins with a welcome."""

    def send(self, order: Order, now: float) -> None: ...

    def advance(self, now: float) -> float | None:
        """At most one step. Gives when to call again. A shared table is moved by its server."""
        return None

    def close(self) -> None: ...


class OwnMatch(NamedTuple):
    """What a table of the player's own is for."""

    record: str = ""
    """Its file's name."""
    kind: MatchKind = MatchKind.ORDINARY
    day: date | None = None
    meets_rival: bool = False
    """It is the player's first against this rung of the ladder."""


class Seated(NamedTuple):
    """The result of each effect that leads to a table. The driver then opens that table."""

    table: Table
    link: str | None = None
    """The invitation, or None at a local table."""
    hosts: bool = False
    notices: Sequence[Message] = ()
    advice: Sequence[Message] = ()
    """Goes after the welcome, as `notices` go before it."""
    returning: bool = False
    """The player was greeted before, by a session that has since been lost."""
    muted: bool = False
    keep_muted: Callable[[bool], None] | None = None
    """Stores the choice to mute the chat, for the player's return to this seat."""
    own: OwnMatch = OwnMatch()


class Device(Protocol):
    async def send(self, order: Order) -> None: ...

    def leave_table(self) -> Effect[None]:
        """The one that the player is at now, though they may be at the next before this is run."""

    async def copy(self, text: str) -> bool | None:
        """Whether the clipboard took it, or None if the device tells that itself."""

    async def print(self, text: str) -> None:
        """Puts text where it can be selected, even when messages are only spoken."""

    async def show_board(self) -> bool:
        """True if the board speaks for itself."""

    async def open_chat_box(self) -> bool:
        """False if the device has no text box of its own."""

    async def hush(self) -> None: ...

    async def next_output(self) -> str:
        """Gives the output mode that is now in force."""

    async def adjust(self, setting: str, value: Any) -> None:
        """A setting has changed, and holds from now."""
