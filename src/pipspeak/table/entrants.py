"""The people who were dealt into a match, and how each of them saw it through."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from pipspeak.engine import View
from pipspeak.engine.outcome import FORFEITS, Outcome, Outcomes
from pipspeak.engine.standing import rank
from pipspeak.protocol.results import Finisher


@dataclass(slots=True)
class Entrant:
    account: int | None
    """None for a guest, and for an account that was away at the first deal."""
    seat: int
    stand_in_moves: int = 0
    replaced: bool = False
    """Their seat was handed to a bot, which has moved, and they have not moved since."""
    gone: int = 0
    """1 for the first to go, and so on. It holds until they move, or everyone is back."""
    absent: bool = False
    """They were away at the first deal, and have made no move."""


@dataclass(slots=True)
class Entrants:
    match: str
    """Tells this match from any other of its table."""
    rated: bool
    each: list[Entrant]

    def at(self, seat: int | None) -> Entrant | None:
        return next((entrant for entrant in self.each if entrant.seat == seat), None)

    def note_move(self, seat: int, *, by_bot: bool, replaced: bool) -> bool:
        """True if there is something new to save. A bot also moves when the clock runs out."""
        entrant = self.at(seat)
        if entrant is None or not (by_bot or entrant.replaced or entrant.gone or entrant.absent):
            return False
        entrant.stand_in_moves += by_bot
        entrant.replaced = replaced or (by_bot and entrant.replaced)
        entrant.gone *= by_bot
        entrant.absent &= by_bot
        return True

    def are_all_in(self, seats: Container[int | None]) -> bool:
        """And none is still noted as gone."""
        return all(each.seat in seats and not each.gone for each in self.each)

    def note_present(self, seats: Container[int | None], out: Container[int]) -> None:
        """Those who go together, as when the server stops, are equally to blame."""
        playing = [entrant for entrant in self.each if entrant.seat not in out]
        away = [entrant for entrant in playing if entrant.seat not in seats]
        turn = 1 + max(entrant.gone for entrant in self.each)
        for entrant in away:
            entrant.gone = entrant.gone or turn
        for entrant in () if away else playing:
            entrant.gone = 0

    def played_by_bots(
        self, moves: Mapping[int, int], present: Container[int | None]
    ) -> dict[int, Outcome]:
        """The seats that a bot finished, or mostly played. `moves` counts each seat's."""
        return {
            each.seat: Outcome.STAND_IN if each.seat in present else Outcome.WALKED_OUT
            for each in self.each
            if each.replaced or 2 * each.stand_in_moves > moves.get(each.seat, 0)
        }

    def first_to_go(self, out: Container[int]) -> list[int]:
        """The seats to blame if the match is never finished. None, if all went together."""
        playing = [entrant for entrant in self.each if entrant.seat not in out]
        first = min((entrant.gone for entrant in playing if entrant.gone), default=0)
        blamed = [entrant.seat for entrant in playing if first and entrant.gone == first]
        return blamed if len(blamed) < len(playing) else []

    def finishers(self, view: View, outcomes: Outcomes) -> tuple[Finisher, ...]:
        """The accounts' parts in a finished match."""
        ranks = sorted(rank(view, entrant.seat) for entrant in self.each)
        return tuple(
            Finisher(
                each.account,
                each.seat,
                view.rules.team_of(each.seat),
                ranks.index(rank(view, each.seat)),
                won=outcomes[each.seat] is Outcome.WON,
                walked_out=outcomes[each.seat] in FORFEITS,
            )
            for each in self.each
            if each.account is not None
        )
