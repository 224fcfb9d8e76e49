"""The table that a master asks for, and what a person says on arriving."""

from typing import NamedTuple

from pipspeak.engine import Rules

USUAL_PACE = 0.4


class Setup(NamedTuple):
    rules: Rules
    seats: int
    levels: tuple[str, ...] = ("normal",)
    pace: float = USUAL_PACE
    clock: float = 0
    seed: int | None = None


class Hello(NamedTuple):
    name: str
    lang: str = "en"
    token: str | None = None
    watch: bool = False
    heard: tuple[int, ...] | None = None
    """The position and the chat number reached before a connection broke."""
    paces: bool = False
    """It will say when its words have been spoken, and the bots should wait for that."""
    open: Setup | None = None
