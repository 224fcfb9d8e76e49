"""A player's strength on Elo's scale, by Glickman's update, against rivals of known strength."""

from collections.abc import Iterable, Iterator
from math import hypot, log, sqrt
from typing import NamedTuple

# Where a newcomer is taken to be, and how far off that may well be.
_START, _START_ERROR = 1000, 300
# How far a player's real strength may move from one match to the next.
_DRIFT = 15
_PER_POINT = log(10) / 400
_ROUGH_ERROR, _SURE_ERROR = 140, 90


class Rating(NamedTuple):
    points: int
    error: float
    """Its standard error."""

    @property
    def sureness(self) -> str:
        return (
            "rough" if self.error > _ROUGH_ERROR else "fair" if self.error > _SURE_ERROR else "sure"
        )


def ratings(results: Iterable[tuple[int, float]]) -> Iterator[Rating]:
    """After each match, given its rival's strength and the player's share of the win."""
    points, error = float(_START), float(_START_ERROR)
    for strength, share in results:
        expected = 1 / (1 + 10 ** ((strength - points) / 400))
        variance = 1 / (hypot(error, _DRIFT) ** -2 + _PER_POINT**2 * expected * (1 - expected))
        points, error = points + _PER_POINT * variance * (share - expected), sqrt(variance)
        yield Rating(round(points), error)
