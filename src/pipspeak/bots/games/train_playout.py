"""The rules of a Mexican Train round again, on bits, for speed. Tests hold them to the engine's.

Everyone keeps their longest run for their own train, and sheds the other tiles where they can.
"""

from collections import deque
from typing import NamedTuple

from pipspeak.bots.bits import split_set
from pipspeak.bots.playout import seats_after
from pipspeak.engine import Tile, View
from pipspeak.engine.games.train import MEXICAN, Trains, owner_of, train_of
from pipspeak.engine.tiles import Hand

Run = tuple[int, int, "Run | None"]
"""The next tile of a run, all of its tiles, and the run that is left after the next one."""
Step = tuple[int, int, int | None]
"""A seat, a tile and a train's place. A draw has no train, and a pass has no tile either."""

_NO_RUN: Run = (0, 0, None)
# Enough for the longest run of nearly any hand as dealt, and a long one of the rest.
_STEPS = 150
# More than any tile's pips, so that a longer run is nearly always preferred to a heavier one.
_PER_TILE = 100


class Start(NamedTuple):
    """The table after the seat's plays. A train's place is its seat, or -1 for the Mexican."""

    hand: int
    tips: list[int]
    marked: list[int]
    cover: list[int]
    goes_on: bool


class TrainPosition:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.bits, self.hand, unseen = split_set(view)
        station = view.layout.station
        self.unseen = unseen ^ self.bits.copies_of[Tile(station, station)]
        self._following = seats_after(view.counts)
        self._pips = {bit: tile.pips for bit, tile in self.bits.tile_at.items()}
        self._double = [self.bits.copies_of[Tile(n, n)] for n in range(view.rules.set + 1)]
        self._doubles = sum(self._double)
        self._runs: dict[tuple[int, int], Run] = {}

    def start(self, hand: Hand, trains: Trains) -> Start:
        tips, seats = dict(trains.tips), range(len(self.view.counts))
        return Start(
            sum(map(self.bits.copies_of.__getitem__, hand)),
            [*(tips.get(train_of(seat), 0) for seat in seats), tips[MEXICAN]],
            [*trains.marked],
            [-1 if (owner := owner_of(train)) is None else owner for train in trains.cover],
            trains.going_on == self.seat,
        )

    def run(self, hand: int, number: int) -> Run:
        """As `longest_run`, which is several times too slow for a playout."""
        if known := self._runs.get((hand, number)):
            return known
        bearing, double, pips = self.bits.bearing, self._double, self._pips
        most, best, steps = 0, 0, _STEPS
        # Each step is the tiles still held, the open number, the worth, and the step before.
        tried = [(hand, number, 0, 0)]
        waiting = [0]
        while waiting and steps:
            steps -= 1
            held, end, worth, _ = tried[place := waiting.pop()]
            if worth > most:
                most, best = worth, place
            ways = held & double[end] or held & bearing[end]
            while ways:
                bit = ways & -ways
                ways ^= bit
                weight = pips[bit]
                waiting.append(len(tried))
                tried.append((held ^ bit, weight - end, worth + _PER_TILE + weight, place))
        run = _NO_RUN
        while best:
            held, _, _, best = tried[best]
            bit = tried[best][0] ^ held
            run = (bit, run[1] | bit, run)
        self._runs[hand, number] = run
        return run

    def play_out(
        self, start: Start, hands: list[int], pile: deque[int], steps: list[Step] | None = None
    ) -> int | None:
        """Plays the round to its end, and gives the seat that went out, or None if it is blocked.

        `hands` and `pile` are used up. The seat draws from one end of the pile and its rivals from
        the other, so that two plays which are compared meet more of the same luck.
        """
        ours, following, bearing, pips = self.seat, self._following, self.bits.bearing, self._pips
        hands[ours] = start.hand
        if not start.hand:
            return ours
        tips, marked, cover = start.tips.copy(), start.marked.copy(), start.cover.copy()
        doubles = self._doubles
        goes_on, unplayed = start.goes_on, start.hand | self.unseen
        seat = ours if goes_on else following[ours]
        runs: list[Run | None] = [None] * len(tips)
        while True:
            hand = hands[seat]
            if cover and not goes_on:
                train = cover[-1]
                own = elsewhere = 0
                if train == seat:
                    own = bearing[tips[train]]
                else:
                    elsewhere = bearing[tips[train]]
            else:
                train, own, elsewhere = -1, bearing[tips[seat]], bearing[tips[-1]]
                for other in marked:
                    if other != seat:
                        elsewhere |= bearing[tips[other]]
            bit = hand & (own | elsewhere)
            if not bit:
                if pile:
                    bit = pile.pop() if seat == ours else pile.popleft()
                    hands[seat] = hand = hand | bit
                    runs[seat] = None
                elif self._is_blocked(unplayed, tips):
                    return None
                if steps is not None:
                    steps.append((seat, bit, None))
                if not bit & (own | elsewhere):
                    if seat not in marked:
                        marked.append(seat)
                    seat, goes_on = following[seat], False
                    continue
            run = runs[seat]
            if bit not in pips or bit & own & elsewhere:
                if run is None:
                    run = runs[seat] = self.run(hand, tips[seat])
                spare = bit & elsewhere & ~run[1]
                if bit == hand and (hand & ~doubles).bit_count() < 2:
                    # The whole hand goes in this turn, the doubles first.
                    bit = 1 << bit.bit_length() - 1
                elif run[0] & own and (not spare or seat in cover or not run[1] & ~doubles):
                    # A run's double is covered at once, and one that ends it goes for nothing.
                    bit = run[0]
                elif spare:
                    bit, own = 1 << spare.bit_length() - 1, 0
                else:
                    bit = 1 << bit.bit_length() - 1
            if bit & own:
                train = seat
                runs[seat] = run[2] if run and run[0] == bit else None
                if seat in marked:
                    marked.remove(seat)
            else:
                if not bit & bearing[tips[train]]:
                    for train in marked:
                        if train != seat and bit & bearing[tips[train]]:
                            break
                runs[train] = None
                if run and bit & run[1]:
                    runs[seat] = None
            if steps is not None:
                steps.append((seat, bit, train))
            hands[seat] = hand ^ bit
            if hand == bit:
                return seat
            unplayed ^= bit
            joined = tips[train]
            tips[train] = left = pips[bit] - joined
            goes_on = left == joined
            if cover:
                cover = [each for each in cover if each != train and unplayed & bearing[tips[each]]]
            if not goes_on:
                seat = following[seat]
            elif unplayed & bearing[left]:
                cover.append(train)

    def _is_blocked(self, held: int, tips: list[int]) -> bool:
        shown = [tip for tip, count in zip(tips, (*self.view.counts, 1), strict=True) if count]
        return not any(held & self.bits.bearing[number] for number in shown)
