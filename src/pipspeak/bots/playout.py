"""The rules of a round again, on bits, for speed. Tests hold them to the engine's."""

from collections.abc import Sequence
from itertools import repeat
from sys import maxsize

from pipspeak.bots.bits import split_set
from pipspeak.bots.lines import Menu, Option, lines_of
from pipspeak.bots.normal import stuck_on
from pipspeak.bots.styles import Style
from pipspeak.engine import Move, Play, View

UNFINISHED = -1
"""In place of the seat that went out, for a playout that was cut short."""


class BitPosition:
    """The table on one seat's turn, with each group of tiles as the bits of an integer."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.bits, self.hand, self.unseen = split_set(view)
        self.lines = lines_of(view.rules.set, view.rules.copies)
        self._fitting = self.bits.fitting(view.ends) if view.ends else 0
        self._menu: Menu = self.lines.menu(view.ends) if view.ends else {}
        seats = range(len(view.counts))
        self._may_hold = [self.bits.whole ^ stuck_on(view, seat, self.bits)[0] for seat in seats]
        self.following = seats_after(view.counts)

    def opening(self, move: Move) -> tuple[Option, ...]:
        """A legal move as `play_out` takes it: one option, or none to draw or pass."""
        if not isinstance(move, Play):
            return ()
        return (self.lines.option(self.view.ends, move, self.bits.first(move.tile, self.hand)),)

    def play_out(
        self,
        options: tuple[Option, ...],
        hands: list[int],
        pile: list[int],
        styles: Sequence[Style],
        most_moves: int = maxsize,
    ) -> int | None:
        """Plays the round to its end, and gives the seat that went out, or None if it is blocked.

        `hands` and `pile` are used up, the pile from its end. After the opening nobody draws
        while a tile fits.
        """
        seat, fitting, menu, following = self.seat, self._fitting, self._menu, self.following
        rules, whole, may_hold = self.view.rules, self.bits.whole, self._may_hold.copy()
        hand, unplayed = self.hand, self.hand | self.unseen
        in_play = whole
        if rules.draw == "none":
            in_play, pile = sum(hands), []
        for _move in repeat(None, most_moves):
            if options:
                if len(options) == 1:
                    _, bit, _, _, fitting, menu = options[0]
                else:
                    _, bit, _, _, fitting, menu = styles[seat](
                        options, hand, unplayed ^ hand, may_hold[following[seat]]
                    )
                hands[seat] = hand ^ bit
                unplayed ^= bit
                if hand == bit:
                    if rules.team_out == "first" or not any(
                        hands[seat % rules.teams :: rules.teams]
                    ):
                        return seat
                    following = seats_after(hands)
            elif pile:
                bit = pile.pop()
                if bit & fitting:
                    may_hold[seat] &= whole ^ fitting
                else:
                    may_hold[seat] = whole ^ fitting
                    while rules.draw == "until" and pile and not bit & fitting:
                        hand |= bit
                        bit = pile.pop()
                hands[seat] = hand = hand | bit
                if bit & fitting:
                    options = menu[bit]
                    continue
            elif fitting & unplayed & in_play:
                may_hold[seat] &= whole ^ fitting
            else:
                return None
            seat = following[seat]
            hand = hands[seat]
            try:
                options = menu[hand & fitting]
            except KeyError:
                options = self.lines.options(menu, hand & fitting)
        return UNFINISHED


def seats_after(holdings: Sequence[int]) -> list[int]:
    """For each seat, the next one that holds a tile."""
    holders = [seat for seat, holding in enumerate(holdings) if holding]
    seats = range(len(holdings))
    return [next((later for later in holders if later > seat), holders[0]) for seat in seats]
