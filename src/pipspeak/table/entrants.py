"""The accounts that were dealt into a match, and how each of them saw it through."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from math import inf

from pipspeak.engine import Match
from pipspeak.protocol.results import Finisher


@dataclass(slots=True)
class Entrant:
    account: int
    seat: int
    stand_in_moves: int = 0
    replaced: bool = False
    """Their seat was handed to a bot, which has moved, and they have not moved since."""
    gone: int = 0
    """While they are away: 1 for the first to go, and so on."""
    out_in: int = 0
    """The round that put them out."""


@dataclass(slots=True)
class Entrants:
    match: str
    """Tells this match from any other of its table."""
    rated: bool
    each: list[Entrant]

    def note_move(self, seat: int, after: Match, *, by_bot: bool, replaced: bool) -> bool:
        """True if there is something new to save. A bot also moves when the clock runs out."""
        changed = False
        for entrant in self.each:
            if entrant.seat == seat and (by_bot or entrant.replaced):
                entrant.stand_in_moves += by_bot
                entrant.replaced, changed = replaced or (by_bot and entrant.replaced), True
            if not entrant.out_in and entrant.seat in after.out:
                entrant.out_in, changed = after.round, True
        return changed

    def note_present(self, seats: Container[int | None]) -> None:
        """Those who go together, as when the server stops, are equally to blame."""
        turn = 1 + max(entrant.gone for entrant in self.each)
        for entrant in self.each:
            if not entrant.out_in:
                entrant.gone = 0 if entrant.seat in seats else entrant.gone or turn

    def finishers(self, state: Match, moves: Mapping[int, int] | None) -> tuple[Finisher, ...]:
        """Of a finished match. `moves` counts each seat's, if that is known."""
        sign = -1 if state.rules.is_race else 1
        standings = [
            (-inf, 0)
            if e.seat in state.winners
            else (-(e.out_in or 1e9), sign * state.scores[e.seat])
            for e in self.each
        ]
        finishers = []
        for entrant, standing in zip(self.each, standings, strict=True):
            seat, rank = entrant.seat, sorted(standings).index(standing)
            walked_out = entrant.replaced or bool(
                moves and 2 * entrant.stand_in_moves > moves[seat]
            )
            won, team = seat in state.winners and not walked_out, state.rules.team_of(seat)
            finishers.append(Finisher(entrant.account, seat, team, rank, won, walked_out))
        return tuple(finishers)

    def forfeit(self, state: Match) -> tuple[Finisher, ...]:
        """Of a rated match that will never be finished. Empty unless someone went first."""
        playing = [entrant for entrant in self.each if not entrant.out_in]
        first = min((entrant.gone for entrant in playing if entrant.gone), default=0)
        blamed = [entrant for entrant in playing if first and entrant.gone == first]
        if not self.rated or len(blamed) in (0, len(playing)):
            return ()
        team_of = state.rules.team_of
        return tuple(
            Finisher(e.account, e.seat, team_of(e.seat), int(e.out_in > 0), False, e in blamed)
            for e in self.each
        )
