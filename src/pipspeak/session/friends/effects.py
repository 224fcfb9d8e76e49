"""What the way to a shared table asks of a driver. A menu offers only what its driver can do."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.protocol.news import MatchRecord


class Seated(NamedTuple):
    """The result of each effect that leads to a table, unless it gives `Refused`. News follows."""

    link: str
    hosts: bool = False
    notices: Sequence[Message] = ()
    advice: Sequence[Message] = ()
    """Goes after the welcome, as `notices` go before it."""


class HostTable(NamedTuple):
    """Opens a table on this computer."""

    chosen: Chosen
    network: bool
    """Other computers may connect."""


class OpenTable(NamedTuple):
    chosen: Chosen
    server: str | None = None
    """As typed. None is the driver's own."""
    listed: bool = False


class JoinTable(NamedTuple):
    invitation: str
    """A link or a code, as typed."""
    watch: bool = False


class ReadClipboard(NamedTuple):
    """Gives the invitation that is on it. Nothing else that it holds may be told."""


class RecallAnswers(NamedTuple):
    """Gives `Answers`."""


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


class ListTables(NamedTuple):
    """Gives each unfinished table as a `SharedTable`, latest first, or as its file's error."""


class SharedTable(NamedTuple):
    id: str
    when: datetime
    days_ago: int
    names: tuple[str, ...]
    """The other people who play there."""
    hosts: bool = False


class ReturnToTable(NamedTuple):
    id: str
    network: bool = False
    """For a table that this computer hosts."""


class KeepMatch(NamedTuple):
    """Puts a finished match among the player's games, unless it is there. Gives the game's id."""

    record: MatchRecord
