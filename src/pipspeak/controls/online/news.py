"""What a shared table tells a person, and what a person asks of it."""

from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine import Event, Move, PipspeakError, View
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.online_company import Company
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words

LONGEST_CHAT = 300


class Chat(NamedTuple):
    number: int
    who: int
    name: str
    text: str


class Welcome(NamedTuple):
    """All that a person needs on arriving, on coming back, or on being given a seat."""

    you: int
    code: str
    token: str | None
    """Only when it is new."""
    company: Company
    at: int
    """The table's position: how many deals and moves it has seen."""
    view: View | None
    """None in the lobby."""
    known: tuple[Event, ...] = ()
    """Already heard. With `missed`, it reaches back to a deal."""
    missed: tuple[Event, ...] = ()
    chat: tuple[Chat, ...] = ()
    last_chat: int = 0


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
    DEALING = "dealing"


class Notice(NamedTuple):
    change: Change
    company: Company
    who: int = 0
    name: str = ""
    seconds: int = 0


class Refused(NamedTuple):
    error: PipspeakError
    final: bool = False
    """There is no use in connecting again."""
    text: str | None = None
    """The server's own sentence, where this program cannot word the error."""

    def message(self, words: Words) -> Message:
        if self.text:
            return words.message(self.text, Cue.REFUSED)
        return explain(words, self.error)


class Lost(NamedTuple):
    """The connection is gone, and the client is trying again."""

    closed: bool = False
    """The server said that it was stopping."""


News = Welcome | Step | Notice | Chat | Refused | Lost


class Ask(StrEnum):
    MOVE = "move"
    READY = "ready"
    SKIP = "skip"
    LISTEN = "listen"
    HEARD = "heard"
    CHAT = "chat"
    BOT = "bot"
    BACK = "back"
    REMOVE = "remove"
    GIVE = "give"
    PARTNER = "partner"
    GROW = "grow"
    CLOCK = "clock"
    LOCK = "lock"
    UNLOCK = "unlock"
    LEAVE = "leave"


class Order(NamedTuple):
    ask: Ask
    at: int = 0
    """The position that it answers, so that an order sent twice acts once."""
    move: Move | None = None
    text: str = ""
    who: int = 0
    seat: int = 0
    seconds: int = 0
