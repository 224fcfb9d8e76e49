"""Refusals. They carry a reason and facts, never a sentence: narration finds the words."""


class PipspeakError(ValueError):
    """Something was refused. `reason` names why, and `details` holds the facts."""

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in self.details.items())
        return f"{self.reason} ({facts})" if facts else self.reason


class MalformedError(PipspeakError):
    """Not a tile, a move or a deal at all."""


class IllegalMoveError(PipspeakError):
    """A well-formed move or deal that the rules forbid just now."""


class RulesError(PipspeakError):
    """An option out of range, or a table that cannot be played."""
