"""All that a session can ask for. A driver is the `Device`, and `home` has the rest."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pipspeak.controls.table_choice import Chosen
from pipspeak.narration.message import Message
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.news import News
from pipspeak.protocol.orders import Order
from pipspeak.session.tasks import Resume

if TYPE_CHECKING:
    from pipspeak.session.club.effects import ClubEffects
    from pipspeak.session.friends.effects import FriendEffects
    from pipspeak.session.library_effects import LibraryEffects
    from pipspeak.session.transfer_effects import TransferEffects

Beside = Callable[[Callable[[], Any], Resume], object]
"""Does slow work elsewhere, and then calls back on the driver's own thread."""


class Table(Protocol):
    """The way to a table, local or shared."""

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        """Its news begins with a welcome."""

    def send(self, order: Order, now: float) -> None: ...

    def advance(self, now: float) -> float | None:
        """At most one step. Gives when to call again."""

    def close(self) -> None: ...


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


class Device(Protocol):
    async def send(self, order: Order) -> None: ...

    async def leave_table(self) -> None: ...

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


class GameEffects(Protocol):
    """Games against bots."""

    async def last_table(self) -> Chosen: ...

    async def start(self, chosen: Chosen) -> Seated: ...

    async def resume(self, game: str) -> Seated: ...

    def is_stored(self) -> bool:
        """False once the record of the match at the table has been deleted."""

    async def choices(self) -> list[Choice]:
        """Each one that the player has had in the match at the table."""

    async def keep_findings(self, costs: tuple[float, ...]) -> None:
        """Of a review of that match. A sound choice costs 0."""


class HomeEffects(Protocol):
    async def save_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        """None puts a value back to its default."""

    @property
    def games(self) -> GameEffects: ...

    @property
    def library(self) -> "LibraryEffects": ...

    @property
    def friends(self) -> "FriendEffects": ...

    @property
    def club(self) -> "ClubEffects": ...

    @property
    def has_club(self) -> bool: ...

    @property
    def transfer(self) -> "TransferEffects": ...
