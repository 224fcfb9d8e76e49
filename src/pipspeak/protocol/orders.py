"""What a person asks of a table."""

from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine import Move
from pipspeak.protocol.setup import Setup

LONGEST_CHAT = 300
LONGEST_KEY = 32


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
    SETUP = "setup"
    PLACE = "place"
    SIT = "sit"
    WATCH = "watch"
    MASTER = "master"
    HAND_OVER = "hand-over"
    PACE = "pace"
    LIST = "list"
    UNLIST = "unlist"
    CLAIM = "claim"
    DEVICE = "device"


class Order(NamedTuple):
    ask: Ask
    at: int = 0
    """The position that it answers, so that an order sent twice acts once."""
    move: Move | None = None
    text: str = ""
    who: int = 0
    seat: int = 0
    seconds: int = 0
    setup: Setup | None = None
    """Only its rules, seats and levels count."""
    pace: float = 0
    key: str = ""
    """Names a chat line, so that one sent twice is told once."""
