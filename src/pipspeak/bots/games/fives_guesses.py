"""Guesses at the hidden tiles in All Fives, from a view alone."""

from bisect import bisect
from itertools import accumulate
from random import Random

from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.bots.knowledge import Slot, trace_hand, unseen_tiles
from pipspeak.engine import Drew, Play, Played, Side, Tile, View
from pipspeak.engine.games.fives import GAME, Cross

# How much less likely a player is to hold a tile that would have scored more than they did.
_PASSED_OVER = 0.1
# Not zero, so that a guess can always be finished.
_RULED_OUT = 1e-6
_TRIES = 20


class Guesser:
    def __init__(self, view: View) -> None:
        self._view = view
        self.unseen = list(unseen_tiles(view).elements())
        self._odds: list[tuple[int, list[float]]] = []
        for seat, slots in self._slots().items():
            missed = self._passed_over(seat)
            odds = {slot: self._odds_for(slot, missed) for slot in set(slots)}
            self._odds += [(seat, odds[slot]) for slot in slots]
        # The hidden tiles that are least free choose first.
        self._odds.sort(key=lambda each: each[1][-1])

    def guess(self, rng: Random) -> tuple[list[list[Tile]], list[Tile]]:
        """Every seat's hand, and the pile."""
        view, unseen, chance = self._view, self.unseen, rng.random
        hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.counts))]
        taken: set[int] = set()
        for seat, odds in self._odds:
            tries = (bisect(odds, chance() * odds[-1]) for _ in range(_TRIES))
            place = next((each for each in tries if each not in taken), None)
            if place is None:
                place = next(each for each in range(len(unseen)) if each not in taken)
            taken.add(place)
            hands[seat].append(unseen[place])
        pile = [tile for place, tile in enumerate(unseen) if place not in taken]
        pile.sort(key=lambda _: chance())
        return hands, pile

    def _slots(self) -> dict[int, list[Slot]]:
        view, slots = self._view, {}
        for seat, count in enumerate(view.counts):
            if seat != view.seat and count:
                # Even where drawing is free, few draw with a tile that fits.
                trace = trace_hand(view, seat, draws_forced=True)
                trace = trace or trace_hand(view, seat, draws_forced=False)
                assert trace is not None
                slots[seat] = trace.slots
        return slots

    def _odds_for(self, slot: Slot, missed: dict[Tile, int]) -> list[float]:
        """The cumulative odds that each unseen tile is the one in this slot."""

        def odds(tile: Tile) -> float:
            if not slot.lacks.isdisjoint(tile):
                return _RULED_OUT
            return _PASSED_OVER if missed.get(tile, slot.since) > slot.since else 1

        return list(accumulate(map(odds, self.unseen)))

    def _passed_over(self, seat: int) -> dict[Tile, int]:
        """Each tile that would have outscored one of the seat's plays, with the latest such."""
        history, cross, missed = self._view.history, Cross(), {}
        for place, action in enumerate(history):
            if not isinstance(action, Played):
                continue
            before = history[place - 1]
            chosen = not (isinstance(before, Drew) and before.seat == seat)
            if action.seat == seat and cross.tips and chosen:
                replies = replies_on(plain(cross))
                for tile in self.unseen:
                    if (reply := replies[tile]) and reply.score > action.score:
                        missed[tile] = place
            lead = Side.LEFT if action.ends[0] > action.ends[1] else Side.RIGHT
            cross = GAME.lay(cross, action.seat, Play(action.tile, action.side or lead)).layout
        return missed
