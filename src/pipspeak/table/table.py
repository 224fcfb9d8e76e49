"""One match in play. Each step is written to the record before anyone is told of it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from pipspeak.engine import Event, Match, Move, View, seen_by
from pipspeak.engine.deal import shuffle
from pipspeak.engine.match import illegal
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.records.reader import Record
from pipspeak.records.writer import Writer
from pipspeak.table.headers import fresh_seed
from pipspeak.table.seeded_match import BotTurn


class Update(NamedTuple):
    """What one seat is told after a step."""

    view: View
    events: tuple[Event, ...]


class Table:
    def __init__(
        self, header: Header, writer: Writer | None = None, so_far: Record | None = None
    ) -> None:
        self.header = header
        self.players = header.players
        self.writer = writer
        self.match = so_far.match if so_far else Match(len(header.players), header.rules)
        self.entries: list[Entry] = list(so_far.entries) if so_far else []
        self._seed = fresh_seed() if header.seed is None else header.seed

    def deal(self) -> tuple[Event, ...]:
        match = self.match
        rng = Random(f"{self._seed} deal {match.round + 1}")
        deal = shuffle(match.rules, match.players, match.out, rng)
        self.match, events = match.deal(deal)
        self._record(deal)
        return events

    def move(self, seat: int, move: Move) -> tuple[Event, ...]:
        match = self.match
        if seat != match.turn:
            raise illegal(match.view(seat), move)
        self.match, events = match.apply(move)
        self._record(Turn(seat, move, lead=match.ends is None))
        return events

    def _record(self, entry: Entry) -> None:
        self.entries.append(entry)
        if self.writer:
            self.writer.append(entry)

    def bot_turn(self, level: str | None = None) -> BotTurn | None:
        """The task of the bot whose turn it is. `level` lets a bot stand in for anyone."""
        seat = self.match.turn
        if seat is None or not (level := level or self.players[seat].bot):
            return None
        view = self.match.view(seat)
        # Seeded by position, so that a resumed game goes as an unbroken one would.
        return BotTurn(level, view, f"{self._seed} move {view.round} {len(view.history)}")

    def update_for(self, seat: int | None, events: Iterable[Event] = ()) -> Update:
        return Update(self.match.view(seat), tuple(seen_by(event, seat) for event in events))
