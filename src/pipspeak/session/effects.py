"""What a session asks its driver to do. Each says what the driver gives back, if anything."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pipspeak.controls.table_choice import Chosen
from pipspeak.narration.message import Message
from pipspeak.protocol.orders import Order

Effect = tuple[Any, ...]


class Send(NamedTuple):
    order: Order


class LeaveTable(NamedTuple):
    pass


class Think(NamedTuple):
    """Gives the result. The work is slow, and may go to another process."""

    work: Callable[[], object]


class Copy(NamedTuple):
    """Gives whether the clipboard took it, or None if the driver tells that itself."""

    text: str


class Print(NamedTuple):
    """Puts text where it can be selected, even when messages are only spoken."""

    text: str


class ShowBoard(NamedTuple):
    """Gives whether the board speaks for itself."""


class OpenChatBox(NamedTuple):
    """A page has a real text box, which announces itself."""


class Hush(NamedTuple):
    pass


class NextOutput(NamedTuple):
    """Gives the output mode that is now in force."""


class Adjust(NamedTuple):
    """A setting has changed, and holds from now."""

    setting: str
    value: Any


class SaveSettings(NamedTuple):
    changes: Mapping[str, object]
    """None puts a value back to its default."""
    section: str | None = None


class RecallTable(NamedTuple):
    """Gives what was `Chosen` for the last game."""


class StartGame(NamedTuple):
    """Seats the player among bots. The table's news follows."""

    chosen: Chosen


class ResumeGame(NamedTuple):
    """Gives any `Notices` about the record. The table's news follows."""

    id: str


Notices = list[Message]


class ListChoices(NamedTuple):
    """Gives each view in which the player had a choice in this match, with the move made."""
