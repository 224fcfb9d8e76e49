"""What the parts of one home share."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import TYPE_CHECKING

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.home.store import Store
from pipspeak.session.session import Session

if TYPE_CHECKING:
    from pipspeak.home.network import Network
    from pipspeak.home.sign_ins import SignIns


class HomeBase:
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
        self.collect_matches: Callable[[], Awaitable[None]] | None = None
        """Brings in those that ended without the player, before the games are listed."""
        self._make_network = network

    def today(self) -> date:
        return datetime.now(self.zone).date()

    def report(self, problem: PipspeakError) -> None:
        if self.session:
            self.session.refuse(problem)
        else:
            self.problems.append(problem)

    @cached_property
    def network(self) -> "Network":
        return self._make_network()

    @cached_property
    def sign_ins(self) -> "SignIns":
        from pipspeak.home.sign_ins import SignIns

        return SignIns(self.store, self.report, is_bound=bool(self.network.own_origin))
