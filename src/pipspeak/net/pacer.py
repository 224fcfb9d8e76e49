"""Decides when a shared table moves by itself: bots, the turn clock and the next deal."""

import asyncio
from math import ceil
from typing import Protocol

from pipspeak.bots.levels import SLOW_LEVELS
from pipspeak.engine import Move
from pipspeak.net.guest import Guest
from pipspeak.net.saved_table import SavedTable
from pipspeak.net.seating import Member, Seating
from pipspeak.net.thinkers import Thinkers
from pipspeak.protocol.news import Change
from pipspeak.protocol.roster import Roster
from pipspeak.table.seeded_match import BotTurn
from pipspeak.table.table import Table

STAND_IN = "normal"
_LONGEST_SPEECH = 12
_WARNING_SECONDS = 10


class Paced(Protocol):
    """What the pacer needs of a room."""

    saved: SavedTable
    seating: Seating
    guests: dict[int, Guest]

    def roster(self) -> Roster: ...
    def announce(self, change: Change, about: Member | None = None) -> None: ...
    def warn(self, member: Member, seconds: int) -> None: ...
    def deal(self) -> None: ...
    def play(self, seat: int, move: Move) -> None: ...


class Pacer:
    def __init__(self, room: Paced, thinkers: Thinkers) -> None:
        self._room = room
        self._thinkers = thinkers
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.Handle | None = None
        self._thinking: asyncio.Task[Move | None] | None = None
        self._timed_out: int | None = None
        self._restart()

    def review(self) -> None:
        """Call it after any change. It acts later, once that change has been told."""
        self._wake_at(None)

    def restart(self) -> None:
        """A new position, or a new clock: every wait begins again."""
        self._restart()
        self.review()

    def stop(self) -> None:
        self._restart()
        if self._timer:
            self._timer.cancel()

    def _restart(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
        self._since = self._loop.time()
        self._quiet_since: float | None = None
        self._warned = False

    def _wake_at(self, due: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        loop = self._loop
        self._timer = loop.call_soon(self._act) if due is None else loop.call_at(due, self._act)

    def _reached(self, due: float) -> bool:
        if self._loop.time() >= due:
            return True
        self._wake_at(due)
        return False

    def _act(self) -> None:
        room, table = self._room, self._room.saved.table
        if table is None or not room.guests:
            return
        if (seat := table.match.turn) != self._timed_out:
            self._timed_out = None
        if seat is None:
            self._between_rounds(table)
            return
        member = room.seating.at(seat)
        if member is None or member.bot or self._timed_out == seat:
            turn = table.bot_turn(table.players[seat].bot or STAND_IN)
            assert turn is not None
            self._bot(seat, turn)
        elif clock := room.seating.setup.clock:
            warning = min(_WARNING_SECONDS, clock / 2)
            if not self._warned and self._reached(self._since + clock - warning):
                self._warned = True
                room.warn(member, ceil(warning))
            if self._warned and self._reached(self._since + clock):
                self._timed_out = seat
                room.announce(Change.TIMED_OUT, member)

    def _between_rounds(self, table: Table) -> None:
        room, clock = self._room, self._room.seating.setup.clock
        dealers = room.roster().dealers(table.match.view(None))
        hurried = {guest.member.id for guest in room.guests.values() if guest.skipping}
        ready = [person.ready or person.id in hurried for person in dealers]
        if table.match.winners:
            ready, clock = [person.ready for person in dealers], 0
        # With a clock, one ready player is enough once the time is up.
        if any(ready) and (all(ready) or (clock and self._reached(self._since + clock))):
            room.deal()

    def _bot(self, seat: int, turn: BotTurn) -> None:
        if turn.level in SLOW_LEVELS and len(turn.view.moves) > 1 and self._thinking is None:
            self._thinking = asyncio.create_task(self._thinkers.think(turn.choose))
            self._thinking.add_done_callback(
                lambda task: None if task.cancelled() else self.review()
            )
        if not self._paused_enough():
            return
        if self._thinking is None:
            move = turn.choose()
        elif self._thinking.done():
            thought = None if self._thinking.exception() else self._thinking.result()
            move = thought or turn._replace(level=STAND_IN).choose()
        else:
            return
        # A player who ran out of time gets their next turn, even if it comes at once.
        timed_out, self._timed_out = self._timed_out, None
        self._room.play(seat, move)
        if (table := self._room.saved.table) and table.match.view(seat).drawn:
            self._timed_out = timed_out

    def _paused_enough(self) -> bool:
        """The pause starts when the players have heard the last move. Spectators keep up."""
        room, pace = self._room, self._room.seating.setup.pace
        guests = list(room.guests.values())
        players = [guest for guest in guests if guest.member.seat is not None] or guests
        if not pace or self._timed_out is not None or all(guest.skipping for guest in players):
            return True
        if self._quiet_since is None:
            hearing = any(g.paces and not g.skipping and g.spoken < room.saved.at for g in players)
            if hearing and not self._reached(self._since + _LONGEST_SPEECH):
                return False
            self._quiet_since = self._loop.time()
        return self._reached(self._quiet_since + pace)
