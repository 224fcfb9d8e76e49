"""What a session can ask about the ladder, the daily deal, practice matches and saved tables."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Protocol

from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError, View
from pipspeak.session.effects import Seated

if TYPE_CHECKING:
    from pipspeak.results.ladder import Standing


class LadderEffects(Protocol):
    async def standing(self, game: str | None, level: str | None = None) -> "Standing":
        """With no game, the one that was last climbed. It refuses a `level` that is not open."""

    async def start(self, game: str | None, level: str | None) -> Seated:
        """With no level, against the next rival. It is refused while a match is unfinished."""


class DailyEffects(Protocol):
    async def play(self, day: date) -> Seated:
        """It goes on with a try that was left, or else begins one."""

    async def par(self, day: date) -> int: ...


class PracticeMatchEffects(Protocol):
    async def take_back(self) -> Seated:
        """The last turn of the match at the table."""

    async def remove_originals(self) -> None:
        """Those of take-backs, once their tables have been left."""

    async def play_on(self, game: str | None, view: View) -> Seated:
        """From a position of a kept game, or else of the finished match at the table."""


class OwnTables(NamedTuple):
    tables: dict[str, Chosen]
    problems: Sequence[PipspeakError]


class SavedTableEffects(Protocol):
    async def own(self) -> OwnTables: ...

    async def save(self, name: str, chosen: Chosen) -> None: ...

    async def delete(self, name: str) -> None: ...
