"""What a session can ask of the player's home."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from pipspeak.controls.table_choice import Chosen
from pipspeak.protocol.choice import Choice
from pipspeak.session.effects import Seated

if TYPE_CHECKING:
    from pipspeak.results.summary import Findings
    from pipspeak.session.club.effects import ClubEffects
    from pipspeak.session.friends.effects import FriendEffects
    from pipspeak.session.library_effects import LibraryEffects
    from pipspeak.session.practice_effects import PracticeEffects
    from pipspeak.session.solo_effects import (
        DailyEffects,
        LadderEffects,
        PracticeMatchEffects,
        SavedTableEffects,
    )
    from pipspeak.session.transfer_effects import TransferEffects


class GameEffects(Protocol):
    async def last_table(self) -> Chosen: ...

    async def start(self, chosen: Chosen) -> Seated: ...

    async def resume(self, game: str) -> Seated: ...

    async def resign(self, game: str) -> None: ...

    def is_stored(self) -> bool:
        """False once the record of the match at the table has been deleted."""

    async def choices(self) -> list[Choice]:
        """Each one that the player has had in the match at the table."""

    async def keep_findings(self, findings: "Findings") -> None:
        """Of a review of that match."""


class HomeEffects(Protocol):
    async def save_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        """None puts a value back to its default."""

    @property
    def games(self) -> GameEffects: ...

    @property
    def library(self) -> "LibraryEffects": ...

    @property
    def practice(self) -> "PracticeEffects": ...

    @property
    def ladder(self) -> "LadderEffects": ...

    @property
    def daily(self) -> "DailyEffects": ...

    def has_done_todays_deal(self) -> bool:
        """As it was when the games were last looked at."""

    @property
    def practice_matches(self) -> "PracticeMatchEffects": ...

    @property
    def saved_tables(self) -> "SavedTableEffects": ...

    @property
    def friends(self) -> "FriendEffects": ...

    @property
    def club(self) -> "ClubEffects": ...

    @property
    def has_club(self) -> bool: ...

    @property
    def transfer(self) -> "TransferEffects": ...
