"""The ideas that a hint or a lesson can teach."""

from enum import StrEnum


class Idea(StrEnum):
    """A value is stored, so it never changes. Its spoken name is the message "idea-VALUE"."""

    GOING_OUT = "going-out"
    OWN_END = "own-end"
    STRONG_NUMBER = "strong-number"
    NEXT_PLAY = "next-play"
    VARIETY = "variety"
    BLOCKING = "blocking"
    DOUBLES = "doubles"
    CLOSING = "closing"
    PIPS = "pips"
    PARTNER = "partner"
    SCORING = "scoring"
    DENYING = "denying"
    RUN = "run"
    SPARES = "spares"
    MARKERS = "markers"
