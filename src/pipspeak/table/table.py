"""One match in play. Each step is written to the record before anyone is told of it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import cycle
from random import Random, SystemRandom
from typing import NamedTuple

from pipspeak.bots import choose_move
from pipspeak.engine import Event, Match, Move, Rules, View, seen_by
from pipspeak.engine.deal import shuffle
from pipspeak.engine.match import illegal
from pipspeak.engine.player import Player
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.records.reader import Record
from pipspeak.records.writer import Writer

# Records keep these spellings; each catalogue says them in its own language.
BOT_NAMES = (
    "Ava", "Kian", "Lena", "Omid", "Nora", "Ivan", "Mina", "Theo",
    "Sara", "Yuki", "Hugo", "Roya", "Emil", "Dina", "Reza", "Paul", "Cyrus",
)  # fmt: skip


class Update(NamedTuple):
    """What one seat is told after a step."""

    view: View
    events: tuple[Event, ...]


class BotTurn(NamedTuple):
    """All that a bot gets. It can be sent to a thread or to another process."""

    level: str
    view: View
    seed: str

    def choose(self) -> Move:
        return choose_move(self.level, self.view, Random(self.seed))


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


def fresh_seed() -> int:
    # 53 bits is the most that every JSON reader keeps whole.
    return SystemRandom().getrandbits(53)


def new_header(rules: Rules, players: Sequence[Player], seed: int | None) -> Header:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return Header(rules, tuple(players), fresh_seed() if seed is None else seed, started)


def with_bots(seated: Sequence[Player], seats: int, levels: Sequence[str]) -> tuple[Player, ...]:
    """Fills the empty seats, taking the levels in turn and no name that is in use."""
    taken = {player.name.casefold() for player in seated}
    names = [name for name in BOT_NAMES if name.casefold() not in taken]
    return (*seated, *map(Player, names[: seats - len(seated)], cycle(levels)))
