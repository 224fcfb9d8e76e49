"""Local play: a room of one, with its record on the shelf."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from pipspeak.engine import Move, PipspeakError
from pipspeak.engine.player import people
from pipspeak.protocol.news import News, Saving
from pipspeak.protocol.orders import Order
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.records.lines import Entry, Header
from pipspeak.records.reader import Record
from pipspeak.records.shelf import Shelf
from pipspeak.records.writer import Writer
from pipspeak.table.backlog import Backlog
from pipspeak.table.effects import Append, Effect, EffectQueue, NewRecord, Tell, Think
from pipspeak.table.headers import new_header
from pipspeak.table.limits import Rate, RoomLimits
from pipspeak.table.room import Room
from pipspeak.table.seating import Seating
from pipspeak.table.seeded_match import SeededMatch

_NO_LIMITS = RoomLimits(chat=Rate(inf, 0), table_changes=Rate(inf, 0), speech_seconds=None)
_RETRY_SECONDS = 2


class LocalTable:
    def __init__(
        self,
        header: Header,
        writer: Writer,
        so_far: Record | None,
        shelf: Shelf,
        pace: float,
        deliver: Callable[[News], None],
        think: Callable[[Callable[[], Move], Callable[[Move], None]], None],
    ) -> None:
        """`think(work, done)` runs `work` beside the input loop, and calls `done` back on it."""
        self._header = header
        self._entries: list[Entry] = list(so_far.entries) if so_far else []
        self._writer = writer
        self._shelf = shelf
        self._deliver = deliver
        self._think = think
        self._effects = EffectQueue()
        self._behind: Writer | None = None
        """The writer whose failure has been told."""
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

    def open(self, now: float) -> None:
        """Delivers the welcome, and the first deal if there has been none."""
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
            self._writer.write("")
            self._check_saving(now)
        self._run(self._room.advance(now), now)
        dues = self._room.due, self._retry_at if self._behind else None
        return min((max(due, now) for due in dues if due is not None), default=None)

    def match(self) -> tuple[Header, Sequence[Entry]]:
        return self._header, tuple(self._entries)

    def close(self) -> None:
        self._close_record(finished=not self._room.unfinished)
        self._check_saving(0)

    def _next_header(self) -> Header:
        rules, players, seed = self._header.rules, self._header.players, self._header.seed
        return new_header(rules, players, None if seed is None else seed + 1)

    def _run(self, effects: list[Effect], now: float) -> None:
        self._effects.run(effects, partial(self._carry_out, now=now))

    def _carry_out(self, effect: Effect, now: float) -> None:
        match effect:
            case Tell(_, news):
                self._deliver(news)
            case Append(entry):
                self._entries.append(entry)
                self._writer.append(entry)
                self._check_saving(now)
            case NewRecord(header):
                self._close_record(finished=True)
                self._header, self._entries = header, []
                self._writer = self._shelf.create(header)
            case Think(at, turn):
                self._think(turn.choose, partial(self._room.take_thought, at))

    def _close_record(self, *, finished: bool) -> None:
        self._writer.close()
        if finished:
            self._shelf.mark_finished(self._writer.path)

    def _check_saving(self, now: float) -> None:
        writer, told = self._writer, self._behind
        self._behind, self._retry_at = writer if writer.failure else None, now + _RETRY_SECONDS
        if writer.failure and told is not writer:
            failure = PipspeakError("not-saving", path=writer.path, cause=writer.failure)
            self._deliver(Saving(failure))
        elif told and not writer.failure:
            self._deliver(Saving(None))
