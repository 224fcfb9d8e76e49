"""One person against bots: decides when each bot moves."""

from collections.abc import Callable
from typing import NamedTuple

from pipspeak.bots.levels import SLOW_LEVELS
from pipspeak.engine import Event, Move
from pipspeak.table.background import Background
from pipspeak.table.table import Table, Update


class Progress(NamedTuple):
    update: Update | None = None
    skipped: bool = False
    """The update holds every move since the player asked to skip."""
    due: float | None = None
    """When to call `advance` again. None means after the next key or wake."""


class SoloTable:
    def __init__(self, table: Table, seat: int, pace: float, wake: Callable[[], None]) -> None:
        self.table = table
        self.seat = seat
        self.pace = pace
        self._wake = wake
        self._thinking: Background[Move] | None = None
        self._pause_from: float | None = None
        self._skipped: list[Event] | None = None
        self._to_result = False

    @property
    def skipping(self) -> bool:
        return self._skipped is not None

    @property
    def hurrying(self) -> bool:
        """Bots are moving with no pause."""
        return self.skipping or (self.pace == 0 and self.table.match.turn not in (None, self.seat))

    def move(self, move: Move) -> Update:
        return self.table.update_for(self.seat, self.table.move(self.seat, move))

    def deal(self) -> Update:
        return self.table.update_for(self.seat, self.table.deal())

    def skip(self) -> None:
        """No pauses up to the player's turn or the round's end; once out, up to the result."""
        if self._skipped is None:
            self._skipped = []
            self._to_result = self.seat in self.table.match.out

    def advance(self, now: float, quiet_at: float | None) -> Progress:
        """At most one step. `quiet_at` is when speech ends, or None if that is not yet known."""
        match = self.table.match
        if match.turn in (None, self.seat):
            return self._between_bots(now)
        turn = self.table.bot_turn()
        assert turn is not None
        assert match.turn is not None
        slow = turn.level in SLOW_LEVELS and len(turn.view.moves) > 1
        if slow and self._thinking is None:
            self._thinking = Background(turn.choose, self._wake)
        if not self.hurrying:
            # The pause starts once, so that browsing the hand never holds the game up.
            if self._pause_from is None:
                if quiet_at is None or quiet_at > now:
                    return Progress(due=quiet_at)
                self._pause_from = now
            if now < self._pause_from + self.pace:
                return Progress(due=self._pause_from + self.pace)
        if self._thinking and not self._thinking.done:
            return Progress()
        move = self._thinking.result() if self._thinking else turn.choose()
        self._thinking = self._pause_from = None
        events = self.table.move(match.turn, move)
        if self._skipped is None:
            return Progress(self.table.update_for(self.seat, events), due=now)
        self._skipped += events
        return Progress(due=now)

    def _between_bots(self, now: float) -> Progress:
        match = self.table.match
        if self._skipped is None:
            return Progress()
        if self._to_result and not match.winners:
            self._skipped += self.table.deal()
            return Progress(due=now)
        events, self._skipped = self._skipped, None
        return Progress(self.table.update_for(self.seat, events), skipped=True)
