"""One player's home, over a store and a network. Each part loads when it is first used."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from pipspeak.home.base import HomeBase
from pipspeak.home.games import Games
from pipspeak.home.last_table import last_played

if TYPE_CHECKING:
    from pipspeak.home.club import ClubAccount
    from pipspeak.home.daily import Daily
    from pipspeak.home.friends import Friends
    from pipspeak.home.ladder import Ladder
    from pipspeak.home.library import Library
    from pipspeak.home.practice import PracticePositions
    from pipspeak.home.practice_matches import PracticeMatches
    from pipspeak.home.saved_tables import SavedTables
    from pipspeak.home.transfer import Transfer


class Home(HomeBase):
    async def save_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        await self.store.change_settings(changes, section)

    async def has_unfinished(self) -> bool:
        """For the menu's first words, which must not wait for a long list to be read."""
        if (known := last_played(self.store).get("unfinished")) is not None:
            return bool(known)
        return any(await self.store.list_records()) and await self.library.has_unfinished()

    def has_done_todays_deal(self) -> bool:
        days = last_played(self.store).get("dailies")
        return isinstance(days, list) and self.today().isoformat() in days

    @property
    def has_club(self) -> bool:
        return self.network.has_club

    @cached_property
    def games(self) -> Games:
        return Games(self.store, self.preferences)

    @cached_property
    def library(self) -> "Library":
        from pipspeak.home.library import Library

        return Library(self)

    @cached_property
    def practice(self) -> "PracticePositions":
        from pipspeak.home.practice import PracticePositions

        return PracticePositions(self, self.library)

    @cached_property
    def ladder(self) -> "Ladder":
        from pipspeak.home.ladder import Ladder

        return Ladder(self, self.games, self.library)

    @cached_property
    def daily(self) -> "Daily":
        from pipspeak.home.daily import Daily

        return Daily(self, self.games, self.library)

    @cached_property
    def practice_matches(self) -> "PracticeMatches":
        from pipspeak.home.practice_matches import PracticeMatches

        return PracticeMatches(self, self.games, self.library)

    @cached_property
    def saved_tables(self) -> "SavedTables":
        from pipspeak.home.saved_tables import SavedTables

        return SavedTables(self.store)

    @cached_property
    def friends(self) -> "Friends":
        from pipspeak.home.friends import Friends

        return Friends(self, self.library, lambda: self.club)

    @cached_property
    def club(self) -> "ClubAccount":
        from pipspeak.home.club import ClubAccount

        return ClubAccount(self, self.library, self.friends)

    @cached_property
    def transfer(self) -> "Transfer":
        from pipspeak.home.transfer import Transfer

        return Transfer(self, self.library)
