"""One match in a few facts, wherever its record is kept."""

from datetime import date
from typing import NamedTuple, Protocol

from pipspeak.engine import Rules
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player, people


class Lineup(NamedTuple):
    """Who played what. Many matches share one."""

    rules: Rules
    players: tuple[Player, ...]
    seat: int | None
    """The player's own, or None if the match is not theirs."""

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def is_duel(self) -> bool:
        return len(self.players) == 2

    @property
    def rivals(self) -> list[Player]:
        ours = None if self.seat is None else self.rules.team_of(self.seat)
        return [each for at, each in enumerate(self.players) if self.rules.team_of(at) != ours]


class Mistake(NamedTuple):
    place: int
    """Among the choices."""
    cost: float
    """In points."""
    idea: str | None = None
    """The one that its lesson teaches, if that is known."""


class Findings(NamedTuple):
    choices: int
    mistakes: tuple[Mistake, ...]


class Summary(NamedTuple):
    id: str
    lineup: Lineup
    started: float
    """Seconds since 1970. Where the record does not say, when it last changed."""
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    findings: Findings | None = None
    out: bool = False
    """The player is out or has forfeited, so the match is lost whatever the others do."""
    counts: bool = True
    """False for a copy that went another way than the one that counts."""
    kind: MatchKind = MatchKind.ORDINARY
    day: date | None = None
    """A daily deal's."""
    began_on_its_day: bool = False
    """By the clock of the place where it was played."""

    def order(self) -> tuple[float, int, str]:
        """Of two that began at the same time, the later has a number added to its name."""
        return self.started, len(self.id), self.id

    @property
    def is_decided(self) -> bool:
        return bool(self.winners or self.out)

    @property
    def won(self) -> bool:
        return self.lineup.seat in self.winners and not self.out


class _Header(Protocol):
    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def seat(self) -> int | None: ...


def own_seat(header: _Header) -> int | None:
    """The seat that the header names, or else the only person's."""
    if header.seat is not None:
        return header.seat
    return seats[0] if len(seats := people(header.players)) == 1 else None
