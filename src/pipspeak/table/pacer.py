"""Says when a table next moves by itself: a bot, the turn clock, a deal or a new master."""

from math import inf
from typing import Literal, NamedTuple

from pipspeak.bots.levels import SLOW_LEVELS
from pipspeak.engine import Drew, Match, Move
from pipspeak.table.limits import RoomLimits
from pipspeak.table.seating import Member, Seating
from pipspeak.table.seeded_match import Events, SeededMatch

STAND_IN = "normal"
_WARNING_SECONDS = 10


class Due(NamedTuple):
    time: float
    what: Literal["think", "bot", "warn", "time-out", "deal", "gone", "master", "claim"]
    member: Member | None = None


class Pacer:
    def __init__(self, seating: Seating, limits: RoomLimits) -> None:
        self._seating = seating
        self._speech_seconds, self._restart_seconds = limits.speech_seconds, limits.restart_seconds
        self.timed_out = False
        """A bot plays the rest of this turn."""
        self.thinking = False
        self.thought: Move | None = None
        self._empty_since: float | None = None
        self._started_at: float | None = None
        self._seen: set[int] = set()
        """The members who have connected since the program started."""
        self._master_away: tuple[int, float] | None = None
        self.restart(0)

    def restart(self, now: float) -> None:
        """Starts the bots' pause and the turn's clock afresh."""
        self._turn_since = now
        self.warned = False
        self.restart_pause(now)

    def restart_pause(self, now: float) -> None:
        """Starts the bots' pause afresh, and leaves the turn's clock running."""
        self._since = now
        self._quiet_since: float | None = None

    def follow(self, state: Match, events: Events, now: float) -> None:
        """Sets the waits for the position that a deal or a move has led to."""
        if isinstance(first := events[0], Drew) and state.turn == first.seat:
            self.restart_pause(now)
        else:
            self.restart(now)
        self.thinking, self.thought = False, None
        # A player who ran out of time gets their next turn, even if it comes at once.
        self.timed_out = self.timed_out and state.view(state.turn).drawn is not None
        for member in self._seating.members:
            end_skip(member, state)

    @property
    def warning_seconds(self) -> float:
        return min(_WARNING_SECONDS, self._seating.setup.clock / 2)

    def note_company(self, at: int, now: float) -> None:
        """After every input, since any may change who is here and who is listening."""
        seating = self._seating
        if not seating.connected:
            self._empty_since = now if self._empty_since is None else self._empty_since
        elif self._started_at is None:
            self._started_at, self._empty_since = now, None
            self.restart(now)
        elif self._empty_since is not None:
            # The clock stands still at an empty table.
            self._turn_since += now - self._empty_since
            self._empty_since = None
            self.restart_pause(now)
        if len(self._seen) < seating.last_id:
            self._seen.update(member.id for member in seating.connected)
        master = seating.member(seating.master)
        if master is None or master.here or seating.heir() is None:
            self._master_away = None
        elif self._master_away is None or self._master_away[0] != master.id:
            self._master_away = master.id, now
        self._note_quiet(at, now)

    def next_master(self, seconds: float) -> Due | None:
        if self._master_away is None or (heir := self._seating.heir()) is None:
            return None
        return Due(self._master_away[1] + seconds, "master", heir)

    def _note_quiet(self, at: int, now: float) -> None:
        """A bot's pause starts once, when the players have heard the last move."""
        listeners = self._listeners()
        hearing = any(member.paces and member.spoken < at for member in listeners)
        if self._quiet_since is None and listeners and not hearing:
            latest = self._speech_ends()
            self._quiet_since = now if latest is None else min(now, latest)

    def next(self, match: SeededMatch) -> Due | None:
        if not self._seating.connected:
            return None
        if (seat := match.state.turn) is None:
            return self._next_deal(match)
        member, clock = self._seating.at(seat), self._seating.setup.clock
        if member is None or member.bot or self.timed_out:
            return self._next_bot(match)
        if not clock:
            return None
        if self.warned:
            return Due(self._turn_since + clock, "time-out", member)
        return Due(self._turn_since + clock - self.warning_seconds, "warn", member)

    def next_match_from(self) -> float:
        """Players whom a restart cut off get a moment to come back, as after any break."""
        awaited = any(not (m.left or m.id in self._seen) for m in self._seating.staying)
        return (self._started_at or 0) + self._restart_seconds if awaited else -inf

    def _next_deal(self, match: SeededMatch) -> Due | None:
        seating, state = self._seating, match.state
        dealers = {person.id for person in seating.roster(()).dealers(state.view(None))}
        ready = [m.ready or m.skipping for m in seating.members if m.id in dealers]
        if not any(ready):
            return None
        if all(ready):
            return Due(max(self._since, self.next_match_from() if state.winners else 0), "deal")
        # With a clock, one ready player is enough once the time is up.
        clock = seating.setup.clock
        return Due(self._since + clock, "deal") if clock and not state.winners else None

    def _next_bot(self, match: SeededMatch) -> Due | None:
        slow = level_to_move(match) in SLOW_LEVELS and len(match.state.moves) > 1
        if slow and self.thought is None:
            return None if self.thinking else Due(self._since, "think")
        pace = self._seating.setup.pace
        if not pace or self.timed_out or not self._listeners():
            return Due(self._since, "bot")
        quiet = self._speech_ends() if self._quiet_since is None else self._quiet_since
        return None if quiet is None else Due(quiet + pace, "bot")

    def _speech_ends(self) -> float | None:
        return None if self._speech_seconds is None else self._since + self._speech_seconds

    def _listeners(self) -> list[Member]:
        """Those whom the bots pause for. Spectators must keep up, unless they are alone."""
        connected = self._seating.connected
        players = [member for member in connected if member.seat is not None] or connected
        return [member for member in players if not member.skipping]


def level_to_move(match: SeededMatch) -> str:
    assert match.state.turn is not None
    return match.header.players[match.state.turn].bot or STAND_IN


def end_skip(member: Member, state: Match) -> None:
    """A skip runs to the member's turn or the round's end. Once out, it runs to the result."""
    if state.winners or (not member.skips_to_result and state.turn in (None, member.seat)):
        member.skipping = False
