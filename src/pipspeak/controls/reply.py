"""What a key gives: messages to tell, and perhaps something for the caller to do."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine import Move
from pipspeak.narration.message import Message

PATIENCE = 0.25
"""Seconds that a key may go unanswered before the player is told to wait."""
_VOLUME_STEP = 10


class Request(StrEnum):
    CHOOSE = "choose"
    DEAL = "deal"
    NEW_MATCH = "new-match"
    SKIP = "skip"
    HINT = "hint"
    REVIEW = "review"
    LEAVE = "leave"
    BOARD = "board"
    HUSH = "hush"
    OUTPUT = "output"
    QUIETER = "quieter"
    LOUDER = "louder"
    LANGUAGE = "language"


# These commands work on every screen, and are named as their requests are.
EVERYWHERE = frozenset(
    {Request.HUSH, Request.OUTPUT, Request.QUIETER, Request.LOUDER, Request.LANGUAGE}
)


class Reply(NamedTuple):
    messages: Sequence[Message] = ()
    request: Request | Move | None = None
    interrupts: bool = True


def tell(*messages: Message) -> Reply:
    return Reply(messages)


def ask(request: Request | Move) -> Reply:
    return Reply(request=request)


def volume_after(volume: int, *, louder: bool) -> int:
    return max(0, min(100, volume + (_VOLUME_STEP if louder else -_VOLUME_STEP)))
