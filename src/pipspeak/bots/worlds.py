"""Guesses at the hidden tiles that agree with all that one seat has seen."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from pipspeak.bots.bits import each_bit
from pipspeak.bots.clues import Clues, lead_is_forced, read_clues
from pipspeak.bots.knowledge import DEALT, HandTrace, trace_hand
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.styles import Style, heaviest, tactical_style
from pipspeak.engine import Played

# Where a player may draw with a fitting tile in hand: the share of guesses in which one did.
_DOUBT = 0.1
_TRIES_PER_WORLD = 8


class World(NamedTuple):
    hands: list[int]
    pile: list[int]
    """Not shuffled: each playout does that."""
    styles: list[Style]
    weight: float
    """How likely the choices seen so far would be, were this the truth."""


class _Group(NamedTuple):
    """Tiles of one hand about which the same is known."""

    seat: int
    forced: bool
    """Whether it belongs to the reading of the round in which that seat drew only when stuck."""
    size: int
    since: int
    allowed: int
    pool: list[int]


class Sampler:
    def __init__(self, position: BitPosition) -> None:
        self._position = position
        view = position.view
        self._tactical = tactical_style(view)
        self._others = [s for s, count in enumerate(view.counts) if count and s != position.seat]
        self._groups: list[_Group] = []
        self._clues: dict[tuple[int, bool], Clues] = {}
        self._doubtful: list[int] = []
        """The seats whose draws can be read both ways."""
        self._dealt = [0] * len(view.counts)
        """By seat: tiles in sight that it was surely dealt."""
        self._leader = view.history[0].seat if view.history else position.seat
        self._leader_seen = position.hand if self._leader == position.seat else 0
        self._may_be_dealt = position.bits.whole
        if view.history and lead_is_forced(view) and isinstance(led := view.history[0], Played):
            self._may_be_dealt = (1 << position.bits.copies_of[led.tile].bit_length()) - 1
        for seat in range(len(view.counts)):
            proven = trace_hand(view, seat, draws_forced=not view.rules.free_draw)
            assert proven is not None
            self._note_seen(seat, proven)
            if seat in self._others:
                self._add_reading(seat, False, proven)
                forced = trace_hand(view, seat, draws_forced=True)
                if forced is not None and forced != proven:
                    self._add_reading(seat, True, forced)
                    self._doubtful.append(seat)
        self._groups.sort(key=lambda group: len(group.pool))

    def worlds(self, count: int, rng: Random) -> list[World]:
        """Up to `count` guesses. None at all only if the clues are too tight to meet by chance."""
        worlds = list(islice(self._guesses(count, _DOUBT, rng), count))
        if len(worlds) < count // 10 + 1:
            worlds += islice(self._guesses(count, 1, rng), count)
        return worlds

    def _note_seen(self, seat: int, trace: HandTrace) -> None:
        position = self._position
        # Only ranks matter to the lead, so any copy of a tile will do.
        for place, since in trace.laid.items():
            action = position.view.history[place]
            assert isinstance(action, Played)
            bit = position.bits.first(action.tile, position.bits.whole)
            if seat == self._leader:
                self._leader_seen |= bit
            if since == DEALT:
                self._dealt[seat] |= bit
        if seat == position.seat and all(slot.since == DEALT for slot in trace.slots):
            self._dealt[seat] |= position.hand

    def _add_reading(self, seat: int, forced: bool, trace: HandTrace) -> None:
        position = self._position
        for slot, size in Counter(trace.slots).items():
            allowed = position.unseen
            if slot.since == DEALT:
                allowed &= self._may_be_dealt
            for number in slot.lacks:
                allowed &= ~position.bits.bearing[number]
            pool = list(each_bit(allowed))
            self._groups.append(_Group(seat, forced, size, slot.since, allowed, pool))
        self._clues[seat, forced] = read_clues(position, seat, trace, self._tactical)

    def _guesses(self, count: int, doubt: float, rng: Random) -> Iterator[World]:
        position, chance = self._position, rng.random
        unseen = list(each_bit(position.unseen))
        forced = [False] * len(self._dealt)
        for _ in range(count * _TRIES_PER_WORLD):
            for seat in self._doubtful:
                forced[seat] = chance() >= doubt
            held = self._fill(forced, rng)
            if held is None:
                continue
            hands = [sum([tiles for _, tiles in groups]) for groups in held]
            if position.view.lead_by_rank and not self._lead_agrees(held, hands[self._leader]):
                continue
            taken = sum(hands)
            hands[position.seat] = position.hand
            styles, weight = [self._tactical] * len(hands), 1.0
            for seat in self._others:
                as_tactical, as_heaviest = self._clues[seat, forced[seat]].likelihoods(held[seat])
                weight *= as_tactical + as_heaviest
                if chance() * (as_tactical + as_heaviest) < as_heaviest:
                    styles[seat] = heaviest
            yield World(hands, [bit for bit in unseen if not bit & taken], styles, weight)

    def _fill(self, forced: list[bool], rng: Random) -> list[list[tuple[int, int]]] | None:
        """By seat: groups of tiles, each with the place since which it is held."""
        held: list[list[tuple[int, int]]] = [[] for _ in forced]
        free, chance = self._position.unseen, rng.random
        for seat, reading, size, since, allowed, pool in self._groups:
            if reading != forced[seat]:
                continue
            spare = (free & allowed).bit_count() - size
            if spare < 0:
                return None
            before, choices = free, len(pool)
            if not spare:
                free ^= free & allowed
            while spare and size:
                bit = pool[int(chance() * choices)]
                if bit & free:
                    free ^= bit
                    size -= 1
            held[seat].append((since, before ^ free))
        return held

    def _lead_agrees(self, held: list[list[tuple[int, int]]], leader_hand: int) -> bool:
        """Whether nobody was dealt a tile that would have taken the lead."""
        copies = self._position.view.rules.copies
        rank = ((leader_hand | self._leader_seen).bit_length() - 1) // copies
        for seat, groups in enumerate(held):
            dealt = self._dealt[seat]
            for since, tiles in groups:
                if since == DEALT:
                    dealt |= tiles
            # Of two seats with the deciding tile, the lower leads.
            if dealt >> (rank + (seat >= self._leader)) * copies:
                return False
        return True
