"""How a match ended for each seat. Words, tallies, statistics and ratings all take it from here."""

from enum import StrEnum


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    WALKED_OUT = "walked-out"
    STAND_IN = "stand-in"
    RESIGNED = "resigned"


FORFEITS = (Outcome.WALKED_OUT, Outcome.STAND_IN, Outcome.RESIGNED)
"""Each is a loss, whatever the moves came to."""

Outcomes = tuple[Outcome, ...]
"""By seat."""
