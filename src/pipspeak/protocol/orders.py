"""What a person asks of a table."""

from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine import Move

LONGEST_CHAT = 300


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
