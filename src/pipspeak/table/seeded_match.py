"""A match whose seed decides every deal and every bot's move."""

from random import Random
from typing import NamedTuple

from pipspeak.bots import choose_move
from pipspeak.engine import Event, Match, Move, View
from pipspeak.engine.deal import shuffle
from pipspeak.engine.match import illegal
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.table.headers import fresh_seed

Events = tuple[Event, ...]


class BotTurn(NamedTuple):
    """All that a bot gets. It can be sent to a thread or to another process."""

    level: str
    view: View
    seed: str

    def choose(self) -> Move:
        return choose_move(self.level, self.view, Random(self.seed))


class SeededMatch:
    """A deal or a move gives its line for the record, and the events that it caused."""

    def __init__(self, header: Header, state: Match | None = None) -> None:
        self.header = header
        self.state = state or header.new_match()
        self._seed = fresh_seed() if header.seed is None else header.seed

    def deal(self) -> tuple[Entry, Events]:
        before = self.state
        rng = Random(f"{self._seed} deal {before.round + 1}")
        deal = shuffle(before.rules, before.players, before.out, rng, before.round + 1)
        self.state, events = before.deal(deal)
        return deal, events

    def move(self, seat: int, move: Move) -> tuple[Entry, Events]:
        before = self.state
        if seat != before.turn:
            raise illegal(before.view(seat), move)
        self.state, events = before.apply(move)
        return Turn(seat, move, lead=before.is_lead), events

    def play_on_by_bots(self) -> Entry:
        """One deal or move, where every seat is a bot's."""
        if (turn := self.state.turn) is None:
            return self.deal()[0]
        return self.move(turn, self.bot_turn(self.header.players[turn].bot or "").choose())[0]

    def bot_turn(self, level: str) -> BotTurn:
        view = self.state.view(self.state.turn)
        # Seeded by position, so that a resumed game goes as an unbroken one would.
        return BotTurn(level, view, f"{self._seed} move {view.round} {len(view.history)}")
