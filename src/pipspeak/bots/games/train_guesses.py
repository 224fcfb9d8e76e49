"""Guesses at the hidden tiles in Mexican Train, from a view alone."""

from collections import Counter
from random import Random
from typing import NamedTuple

from pipspeak.bots.bits import each_bit
from pipspeak.bots.games.train_playout import TrainPosition
from pipspeak.bots.knowledge import trace_hand
from pipspeak.engine import Drew, Play, Played, View
from pipspeak.engine.games.train import GAME, train_of

# The share of guesses in which a rival is taken to shed a spare tile whenever it can.
_SHEDS_SPARES = 0.8
_TRIES = 20


class _Group(NamedTuple):
    """Tiles of one hand about which the same is known."""

    seat: int
    size: int
    allowed: int
    pool: list[int]
    passed_over: int
    """The tiles that the seat could have shed since it held these, when it played on its own."""


class TrainGuesser:
    def __init__(self, position: TrainPosition) -> None:
        self._position = position
        self._unseen = list(each_bit(position.unseen))
        self._tips = position.start((), position.view.layout).tips
        self._groups: list[_Group] = []
        view, passed = position.view, _passed_over(position.view)
        for seat, count in enumerate(view.counts):
            if count and seat != view.seat:
                trace = trace_hand(view, seat, draws_forced=True)
                assert trace is not None
                for slot, size in Counter(trace.slots).items():
                    allowed = position.unseen & ~self._bearing(*slot.lacks)
                    later = [n for at, by, n in passed if by == seat and at > slot.since]
                    pool = list(each_bit(allowed))
                    self._groups.append(_Group(seat, size, allowed, pool, self._bearing(*later)))
        # The hidden tiles that are least free choose first.
        self._groups.sort(key=lambda group: len(group.pool))

    def guess(self, rng: Random) -> tuple[list[int], list[int]]:
        """Every other seat's hand, and the pile."""
        chance = rng.random
        for _ in range(_TRIES):
            held, agrees = self._fill(rng)
            if agrees:
                break
        hands = [0] * len(self._position.view.counts)
        for group, tiles in zip(self._groups, held, strict=True):
            hands[group.seat] |= tiles
        taken = sum(hands)
        pile = sorted([bit for bit in self._unseen if not bit & taken], key=lambda _: chance())
        if chance() < _SHEDS_SPARES and self._replace_spares(held, hands, pile):
            pile.sort(key=lambda _: chance())
        return hands, pile

    def _bearing(self, *numbers: int) -> int:
        tiles = 0
        for number in numbers:
            tiles |= self._position.bits.bearing[number]
        return tiles

    def _fill(self, rng: Random) -> tuple[list[int], bool]:
        """Each group's tiles, and whether every group found enough that it may hold."""
        free, chance, held, agrees = self._position.unseen, rng.random, [], True
        for _, size, allowed, pool, _ in self._groups:
            if (free & allowed).bit_count() < size:
                pool, agrees = self._unseen, False
            before, choices = free, len(pool)
            while size:
                bit = pool[int(chance() * choices)]
                if bit & free:
                    free ^= bit
                    size -= 1
            held.append(before ^ free)
        return held, agrees

    def _replace_spares(self, held: list[int], hands: list[int], pile: list[int]) -> bool:
        """A tile that was passed over is most likely in its holder's run, or else in the pile."""
        guessed = hands.copy()
        for (seat, _, allowed, _, passed_over), tiles in zip(self._groups, held, strict=True):
            if doubtful := tiles & passed_over:
                run = self._position.run(guessed[seat], self._tips[seat])[1]
                likelier = allowed & ~passed_over
                places = (place for place, bit in enumerate(pile) if bit & likelier)
                for bit, place in zip(each_bit(doubtful & ~run), places, strict=False):
                    hands[seat] ^= bit | pile[place]
                    pile[place] = bit
        return hands != guessed


def _passed_over(view: View) -> list[tuple[int, int, int]]:
    """Each number that was open elsewhere when a seat chose its own train: when, who and which."""
    seats = [seat for seat, count in enumerate(view.counts) if count]
    trains, passed, just_drew = GAME.start(view.rules, view.round, seats), [], False
    for place, action in enumerate(view.history):
        seat, own = action.seat, train_of(action.seat)
        if isinstance(action, Played):
            assert action.side is not None
            if action.side == own and not just_drew and not trains.cover:
                ends = GAME.open_ends(trains, seat)
                passed += [(place, seat, number) for end, number in ends.items() if end != own]
            trains = GAME.lay(trains, seat, Play(action.tile, action.side)).layout
        just_drew = isinstance(action, Drew) and action.fits
        if not isinstance(action, Played) and not just_drew:
            trains, _ = GAME.stuck(trains, seat)
    return passed
