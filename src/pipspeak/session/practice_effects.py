"""What a session can ask about the positions that wait to be practised."""

from typing import NamedTuple, Protocol

from pipspeak.protocol.choice import Choice, FirstRound


class PracticePosition(NamedTuple):
    choice: Choice
    """Its move is a worse one than the best."""
    idea: str | None
    review: str | None = None
    """The key of the review that found it, or None if it is from a seeded game."""
    was_missed: bool = False
    round: FirstRound | None = None
    """For a seeded one that is not yet kept."""


class PracticeEffects(Protocol):
    async def due(self, most: int, idea: str | None = None) -> list[PracticePosition]:
        """Missed ones whose day has come, then untried mistakes from the latest match back."""

    async def note_try(self, position: PracticePosition, solved: bool) -> None:
        """A first try. A position that is missed returns on a later day."""

    async def note_skip(self, position: PracticePosition) -> None:
        """It rests until the next day, and keeps its place in the schedule."""
