"""What the player is told: one phrase, in its written and spoken forms, with its sound."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Cue(StrEnum):
    """A sound, named as its file is."""

    DEAL = "deal"
    LEAD = "lead"
    PLAY = "play"
    DRAW = "draw"
    LOST_TURN = "lost-turn"
    PASS = "pass"
    PILE_EMPTY = "pile-empty"
    LAST_TILE = "last-tile"
    YOUR_TURN = "your-turn"
    ROUND_END = "round-end"
    OUT = "out"
    WIN = "win"
    MATCH_LOST = "match-lost"
    REFUSED = "refused"
    ARRIVE = "arrive"
    DEPART = "depart"
    CHAT = "chat"
    CLOCK = "clock"
    SCORE = "score"
    SPINNER = "spinner"
    MARKER_ON = "marker-on"
    MARKER_OFF = "marker-off"
    MUST_COVER = "must-cover"
    COVERED = "covered"


class Message(NamedTuple):
    text: str
    """For the terminal and braille: "3/5"."""
    speech: str
    """For a voice: "3 5"."""
    cue: Cue | None = None
    pan: int = 0
    """Where the cue sounds: -1 on the left, 0 in the middle, 1 on the right."""
    lang: str = "en"


Telling = Callable[[], Sequence[Message]]
"""Words something in the language of the moment, so that it can be told again in another."""
