"""What a session can ask about the player's kept games. Each is named by its id."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from pipspeak.engine import Event, PipspeakError, View
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.news import MatchRecord
from pipspeak.results.summary import Findings, Lineup, Summary


class GameList(NamedTuple):
    games: Sequence[Summary | PipspeakError]
    """The latest begun first. A damaged one comes last, as its error, with a "path" as its id."""
    unread: int
    """How many records are still unread. The caller asks again until there are none."""
    now: datetime
    """In the player's own time zone."""
    more_coming: bool = False
    """A club is still sending the account's matches."""

    @property
    def summaries(self) -> list[Summary]:
        return [game for game in self.games if isinstance(game, Summary)]


class Moments(NamedTuple):
    lineup: Lineup
    steps: Sequence[tuple[View, tuple[Event, ...]]]
    """Each deal and move, with the view after it."""


class LibraryEffects(Protocol):
    async def list_games(self, seconds: float, *, unfinished: bool = False) -> GameList:
        """It reads for about so long. An `unfinished` game that cannot go on comes as why not."""

    async def replay(self, game: str) -> Moments: ...

    async def choices(self, game: str) -> list[Choice]: ...

    async def keep_findings(self, game: str, findings: Findings) -> None: ...

    async def download(self, game: str) -> None: ...

    async def delete(self, game: str) -> None: ...

    async def keep_match(self, record: MatchRecord) -> str:
        """Puts a shared match among the player's games, unless it is there. Gives its id."""
