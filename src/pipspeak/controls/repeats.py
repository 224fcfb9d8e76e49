"""Tells a key that bounced, or is held down, from one that was pressed again on purpose.

A terminal reports no release. A held key shows as a press, a pause, and then quick repeats.
"""

from math import inf

BETWEEN_REPEATS = 0.12
"""Seconds. Keyboards repeat faster than this, and nobody chooses a move so fast."""
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.2, 1.1
_DOUBLE_PRESS = 0.7


class Repeats:
    def __init__(self) -> None:
        self.held = False
        """The latest press came from a key that is down."""
        self.bounces = 0
        """How many presses running have come too soon after the same key."""
        self._key: object = None
        self._at = self._spent_until = -inf
        self._gap = inf

    def note(self, key: object, now: float) -> None:
        if key != self._key:
            self._at = self._spent_until = -inf
        gap = now - self._at
        quick = gap < BETWEEN_REPEATS
        self.held = quick and (self.held or _SHORTEST_PAUSE < self._gap < _LONGEST_PAUSE)
        self.bounces = self.bounces + 1 if quick or now < self._spent_until else 0
        self._key, self._at, self._gap = key, now, gap

    def spend(self) -> None:
        """The latest press ended a screen or a step. Its double is not meant for the next."""
        self._spent_until = self._at + _DOUBLE_PRESS

    @property
    def is_chatter(self) -> bool:
        """The latest press follows a bounce too quickly to be a press of its own."""
        return self.bounces > 1 and self._gap < BETWEEN_REPEATS

    @property
    def doubles_a_closing(self) -> bool:
        """The latest press is of the key that has just closed a screen, however long ago."""
        return self._spent_until > -inf

    @property
    def may_start_repeating(self) -> bool:
        """The latest press could be a held key's repeat. Only the next moment can tell."""
        return self._gap < _LONGEST_PAUSE
