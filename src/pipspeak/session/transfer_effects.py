"""What a session can ask for, to carry a home to another device."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from pipspeak.engine import PipspeakError

Progress = Callable[[int], None]
"""Is told how many games are left. It may raise, to stop the work."""


class Exported(NamedTuple):
    path: str | None
    """None for a download."""
    games: int
    damaged: Sequence[PipspeakError]


class Imported(NamedTuple):
    added: int
    known: int
    """The games that were here already."""
    hidden: int
    """Those of the added games whose account is not signed in."""
    damaged: Sequence[PipspeakError]
    settings: dict[str, Any] | None
    """The file's, if they differ from this device's."""


class TransferEffects(Protocol):
    async def export_to(self, file: str, progress: Progress) -> Exported:
        """With no `file`, it is named for the day."""

    async def import_from(self, file: str, progress: Progress) -> Imported:
        """It changes no setting."""

    async def replace_settings(self, settings: dict[str, Any]) -> None: ...
