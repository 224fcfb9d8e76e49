"""Local play: a room of one, with its record in the player's home."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, Protocol

from pipspeak.engine import PipspeakError
from pipspeak.engine.player import people
from pipspeak.protocol.news import News, Overtaken, Saving
from pipspeak.protocol.orders import Order
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.records.lines import Entry, Header, entry_text
from pipspeak.records.reader import Record
from pipspeak.table.backlog import Backlog
from pipspeak.table.effects import Append, Effect, EffectQueue, NewRecord, Tell, Think
from pipspeak.table.headers import new_header
from pipspeak.table.limits import Rate, RoomLimits
from pipspeak.table.room import Room
from pipspeak.table.seating import Seating
from pipspeak.table.seeded_match import SeededMatch

_NO_LIMITS = RoomLimits(chat=Rate(inf, 0), table_changes=Rate(inf, 0), speech_seconds=None)
_RETRY_SECONDS = 2


class Journal(Protocol):
    """The way to add to one stored record."""

    path: Path
    overtaken: bool
    """The stored record is no longer what this one follows, so nothing more is added."""

    @property
    def failure(self) -> Exception | None:
        """Why the store is behind the game, while it is."""

    def write(self, text: str) -> None:
        """What the store refuses waits its turn. "" only tries again."""

    def is_stored(self) -> bool:
        """False if the record has been deleted, even with nothing added since."""

    def close(self) -> None: ...


class LocalTable:
    def __init__(
        self,
        header: Header,
        journal: Journal,
        so_far: Record | None,
        create: Callable[[Header], Journal],
        pace: float,
    ) -> None:
        """`create` begins the record of a rematch."""
        self._header = header
        self._entries: list[Entry] = list(so_far.entries) if so_far else []
        self.journal = journal
        self._create = create
        self._deliver: Callable[[News], None] = lambda _: None
        self._effects = EffectQueue()
        self._behind: Journal | None = None
        """The journal whose failure has been told."""
        self._retry_at = 0.0

        seat, seats = people(header.players)[0], len(header.players)
        seating = Seating("", Setup(header.rules, seats, pace=pace), shared=False)
        backlog = Backlog()
        self._member = seating.add(header.players[seat].name, seat)
        if so_far and so_far.last_round:
            backlog.at = len(so_far.entries) - 1
            backlog.add(so_far.last_round)
        match = SeededMatch(header, so_far.match if so_far else None)
        self._room = Room(seating, match, backlog, _NO_LIMITS, self._next_header)

    def open(
        self,
        deliver: Callable[[News], None],
        beside: Callable[[Callable[[], Any], Callable[[Any], None]], object],
        now: float,
    ) -> None:
        """Delivers the welcome, and the first deal if there has been none."""
        self._deliver, self._think = deliver, beside
        self._room.note_alive(self._member)
        hello = Hello(self._member.name, paces=True)
        self._run(self._room.admit(self._member, hello, now), now)
        self._check_saving(now)
        self._run(self._room.begin(now), now)

    def send(self, order: Order, now: float) -> None:
        self._run(self._room.obey(self._member, order, now), now)

    def advance(self, now: float) -> float | None:
        """At most one step. Gives when to call again, or None to wait for an order or a thought."""
        if self._behind and now >= self._retry_at:
            self.journal.write("")
            self._retry_at = now + _RETRY_SECONDS
        self._check_saving(now)
        if self.journal.overtaken:
            return None
        self._run(self._room.advance(now), now)
        dues = self._room.due, self._retry_at if self._behind else None
        return min((max(due, now) for due in dues if due is not None), default=None)

    def match(self) -> tuple[Header, Sequence[Entry]]:
        return self._header, tuple(self._entries)

    def close(self) -> None:
        self.journal.close()
        self._check_saving(0)

    def _next_header(self) -> Header:
        rules, players, seed = self._header.rules, self._header.players, self._header.seed
        # After practice, the next seed is that of a match which may have been played already.
        return new_header(rules, players, None if seed is None or self._header.kind else seed + 1)

    def _run(self, effects: list[Effect], now: float) -> None:
        self._effects.run(effects, partial(self._carry_out, now=now))

    def _carry_out(self, effect: Effect, now: float) -> None:
        match effect:
            case Tell(_, news):
                self._deliver(news)
            case Append(entry):
                self._entries.append(entry)
                self.journal.write(entry_text(entry))
                self._check_saving(now)
            case NewRecord(header):
                self.journal.close()
                self._header, self._entries = header, []
                self.journal = self._create(header)
            case Think(at, turn):
                self._think(turn.choose, partial(self._room.take_thought, at))

    def _check_saving(self, now: float) -> None:
        journal, told = self.journal, self._behind
        self._behind = journal if journal.failure else None
        if journal.overtaken:
            # A move that was not stored is never announced.
            deliver, self._deliver = self._deliver, lambda _: None
            deliver(Overtaken(str(journal.path)))
        elif journal.failure and told is not journal:
            self._retry_at = now + _RETRY_SECONDS
            failure = PipspeakError("not-saving", path=journal.path, cause=journal.failure)
            self._deliver(Saving(failure))
        elif told and not journal.failure:
            self._deliver(Saving(None))
