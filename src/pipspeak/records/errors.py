"""A record that cannot be used."""

from pathlib import Path

from pipspeak.engine import PipspeakError


class RecordError(PipspeakError):
    def __init__(self, reason: str, /, path: Path, **details: object) -> None:
        super().__init__(reason, path=path, **details)
        self.path = path

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process may hand one back."""
        return type(self), (self.reason, self.path), vars(self)
