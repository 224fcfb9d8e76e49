"""What a table tells a person."""

from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine import Event, PipspeakError, View
from pipspeak.protocol.roster import Roster


class Chat(NamedTuple):
    number: int
    who: int
    name: str
    text: str
    key: str = ""
    """Its order's key, for its writer alone."""


class Welcome(NamedTuple):
    """All that a person needs on arriving, on coming back, or on being given a seat."""

    you: int
    code: str
    token: str | None
    """The seat's token, which is sent only when a new one is made."""
    roster: Roster
    at: int
    """The table's position: how many deals and moves it has seen."""
    view: View | None
    """None in the lobby."""
    known: tuple[Event, ...] = ()
    """Already heard. With `missed`, it reaches back to a deal."""
    missed: tuple[Event, ...] = ()
    chat: tuple[Chat, ...] = ()
    """Not yet heard."""
    last_chat: int = 0
    known_chat: tuple[Chat, ...] = ()
    """Already heard, for a history that has been lost."""
    chat_key: str = ""
    """Of the last line that the table has from this person."""
    past: bool = False
    """The end of a match that the table has since left behind. Another welcome follows."""
    link: str | None = None
    """The invitation, where the server was told the address that friends use."""


class Step(NamedTuple):
    at: int
    view: View
    events: tuple[Event, ...]


class Change(StrEnum):
    ARRIVED = "arrived"
    RETURNED = "returned"
    DROPPED = "dropped"
    LEFT = "left"
    REMOVED = "removed"
    BOT = "bot"
    BACK = "back"
    GIVEN = "given"
    PARTNER = "partner"
    GROW = "grow"
    READY = "ready"
    CLOCK = "clock"
    LOCK = "lock"
    WARNED = "warned"
    TIMED_OUT = "timed-out"
    NOT_SAVING = "not-saving"
    SAVING_AGAIN = "saving-again"
    DEALING = "dealing"
    LOBBY = "lobby"
    SETUP = "setup"
    PLACED = "placed"
    WAITING = "waiting"
    WATCHING = "watching"
    MASTER = "master"
    HANDED_OVER = "handed-over"
    TALLY = "tally"
    PACE = "pace"
    LISTED = "listed"
    UNLISTED = "unlisted"
    CLAIM = "claim"
    RENAMED = "renamed"
    NOT_COMING = "not-coming"


class Notice(NamedTuple):
    change: Change
    roster: Roster
    who: int = 0
    name: str = ""
    seconds: int = 0


class MatchRecord(NamedTuple):
    """A finished match, for one who played in it. It may come again, with the same name."""

    name: str
    """Digits and dashes, which tell it from every other match and hold no part of the code."""
    text: str
    """A whole record file, with the receiver's seat in its header, and no seed."""
    missed: str = ""
    """The receiver's outcome, if this is an earlier match, which ended while they were away."""


class Refused(NamedTuple):
    error: PipspeakError
    final: bool = False
    """There is no use in connecting again."""
    text: str | None = None
    """The server's own sentence, where this program cannot word the error."""


class Lost(NamedTuple):
    """The connection is gone, and the client is trying again."""

    closed: bool = False
    """The server said that it was stopping, and that the table is saved."""


class Saving(NamedTuple):
    """A record on this computer has fallen behind its match, or has caught up again."""

    failure: PipspeakError | None
    """None once it has caught up."""


class Overtaken(NamedTuple):
    """Another window has played on in this game, or deleted it. The table has stopped."""

    game: str


News = Welcome | Step | Notice | Chat | MatchRecord | Refused | Lost | Saving | Overtaken
