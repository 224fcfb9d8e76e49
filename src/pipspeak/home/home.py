"""One player's home, over a store and a network. Each part loads when it is first used."""

from collections.abc import Callable, Mapping
from datetime import tzinfo
from functools import cached_property
from typing import TYPE_CHECKING

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.home.games import Games
from pipspeak.home.last_table import last_played
from pipspeak.home.store import Store
from pipspeak.session.session import Session

if TYPE_CHECKING:
    from pipspeak.home.club import Club
    from pipspeak.home.friends import Friends
    from pipspeak.home.library import Library
    from pipspeak.home.network import Network
    from pipspeak.home.sign_ins import SignIns
    from pipspeak.home.transfer import Transfer


class Home:
    def __init__(
        self, store: Store, preferences: Preferences, network: Callable[[], "Network"]
    ) -> None:
        self.store = store
        self.preferences = preferences
        self.session: Session | None = None
        """None for a command that seats nobody."""
        self.problems: list[PipspeakError] = []
        """Those that stopped nothing, and that no session was there to tell."""
        self.zone: tzinfo | None = None
        """The player's time zone, unless it is this computer's."""
        self.fetches = 0
        """How many clubs are sending an account's matches."""
        self._make_network = network

    def report(self, problem: PipspeakError) -> None:
        if self.session:
            self.session.refuse(problem)
        else:
            self.problems.append(problem)

    async def save_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        await self.store.change_settings(changes, section)

    async def has_unfinished(self) -> bool:
        """For the menu's first words, which must not wait for a long list to be read."""
        if (known := last_played(self.store).get("unfinished")) is not None:
            return bool(known)
        return any(await self.store.list_records()) and await self.library.has_unfinished()

    @cached_property
    def network(self) -> "Network":
        return self._make_network()

    @property
    def has_club(self) -> bool:
        return self.network.has_club

    @cached_property
    def games(self) -> Games:
        return Games(self.store, self.preferences)

    @cached_property
    def sign_ins(self) -> "SignIns":
        from pipspeak.home.sign_ins import SignIns

        return SignIns(self.store, self.report, is_bound=bool(self.network.own_origin))

    @cached_property
    def library(self) -> "Library":
        from pipspeak.home.library import Library

        return Library(self)

    @cached_property
    def friends(self) -> "Friends":
        from pipspeak.home.friends import Friends

        return Friends(self)

    @cached_property
    def club(self) -> "Club":
        from pipspeak.home.club import Club

        return Club(self)

    @cached_property
    def transfer(self) -> "Transfer":
        from pipspeak.home.transfer import Transfer

        return Transfer(self)
