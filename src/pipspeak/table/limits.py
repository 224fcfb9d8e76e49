"""What a room allows, so that one member cannot spoil it for the others."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    per_second: float


class RoomLimits(NamedTuple):
    spectators: int = 32
    chat: Rate = Rate(8, 0.5)
    table_changes: Rate = Rate(30, 1)
    grace_seconds: float = 3
    """A person who is back this soon, as after a reload, is not announced as gone."""
    master_seconds: float = 60
    """The role passes on when someone has waited this long for its holder."""
    claim_seconds: float = 180
    """How long every rival must have been gone, before the match can be claimed."""
    restart_seconds: float = 15
    """After a restart, a new match waits this long for players who have yet to come back."""
    speech_seconds: float | None = 12
    """The longest that a bot waits for a player to hear the last move."""


class Allowance:
    """A token bucket, which starts full."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._used = 0.0
        self._since = 0.0

    def is_spent(self, now: float) -> bool:
        earned = max(0, now - self._since) * self._rate.per_second
        self._used, self._since = max(0, self._used - earned), now
        return self._used + 1 > self._rate.burst

    def take(self, now: float) -> bool:
        if self.is_spent(now):
            return False
        self._used += 1
        return True

    def give_back(self) -> None:
        self._used -= 1
