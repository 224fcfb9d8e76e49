"""Checks a hint's English words against the real tiles, hidden ones too.

It asks only the engine, and shares no code with the coach.
"""

import re
from collections import Counter
from functools import cache
from itertools import chain

from pipspeak.engine import Draw, Drew, Play, Played, Tile
from pipspeak.engine.scoring import hand_value

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
NAMES += tuple(f"{name}x" for name in NAMES)


class Prospect:
    """The table just after a move. A draw is taken as it was chosen, before its tile is known."""

    def __init__(self, match, move):
        self.match, self.move, seat = match, move, match.turn
        self.laid = move.tile if isinstance(move, Play) else None
        self.after, events = match.apply(move) if self.laid else (match, ())
        self.score = events[0].score if events else 0
        self.seat, self.view = seat, self.after.view(seat)
        self.kept, self.ends = self.after.hands[seat], set(self.view.open_ends.values())
        self.unseen = [*match.pile, *chain(*match.hands[:seat], *match.hands[seat + 1 :])]

    def fit(self, tiles):
        return sum(bool(self.ends & set(tile)) for tile in tiles)

    def hand(self, name):
        return self.match.hands[NAMES.index(name)]

    def is_partner(self, name):
        team_of, seat = self.match.rules.team_of, NAMES.index(name)
        return seat != self.match.turn and team_of(seat) == team_of(self.match.turn)

    def is_rival(self, name):
        return NAMES.index(name) != self.match.turn and not self.is_partner(name)

    def drew_on(self, name):
        history = self.match.view(None).history
        draws = [a for a in history if isinstance(a, Drew) and a.seat == NAMES.index(name)]
        return set(chain(*(draw.ends for draw in draws)))

    def result(self):
        """All that could make a difference, whichever way round the table lies."""
        game, layout = self.match.rules.game, self.view.layout
        if game == "fives":
            return self.laid, tuple(sorted(layout.tips)) if self.kept else self.score
        return self.laid, frozenset(self.ends), layout and self.move.side

    def worth_kept(self):
        return hand_value(self.match.rules, self.kept)

    def replies(self, tiles):
        """The best score of each of the tiles that would score."""
        view = self.view
        scores = [
            max([view.after(Play(tile, end)).score for end in view.ends_for(tile)], default=0)
            for tile in tiles
        ]
        return [score for score in scores if score]

    def open_to(self, name):
        return set(self.after.view(NAMES.index(name)).open_ends.values())

    def in_reach(self):
        """The tiles that the others hold, or could yet draw."""
        others = [hand for seat, hand in enumerate(self.match.hands) if seat != self.seat]
        return [*chain(*others)] if self.match.rules.draw == "none" else self.unseen

    def is_own(self, number):
        return number in self.ends & numbers(self.kept) - numbers(self.in_reach())

    def is_closed(self):
        return not self.fit([*self.kept, *self.in_reach()])

    def sides(self):
        """What the player's side holds, and what the lightest other side does."""
        rules, held = self.match.rules, Counter()
        for seat, hand in enumerate(self.after.hands):
            if hand:
                held[rules.team_of(seat)] += hand_value(rules, hand)
        return held.pop(rules.team_of(self.seat), 0), min(held.values())

    def plays_of(self, name):
        history = self.match.view(None).history
        return [a for a in history if isinstance(a, Played) and a.seat == NAMES.index(name)]

    def is_spare(self):
        """Whether the tile went on another train, and the longest run can do without it."""
        own, held = f"train-{self.seat}", frozenset(self.match.hands[self.seat])
        end = self.match.view(None).tips[own]
        return self.move.side != own and _best_run(held, end) == _best_run(held - {self.laid}, end)

    def outside_run(self):
        """Tiles and pips."""
        tiles, pips = _best_run(frozenset(self.kept), self.view.tips[f"train-{self.seat}"])
        return len(self.kept) - tiles, sum(chain(*self.kept)) - pips

    def place_for(self, tile):
        """For a tile that the longest run can do without."""
        own, kept = f"train-{self.seat}", frozenset(self.kept)
        whole, without = (_best_run(tiles, self.view.tips[own]) for tiles in (kept, kept - {tile}))
        return tile in kept and whole == without and bool(set(self.view.ends_for(tile)) - {own})

    def second_run(self):
        """The longest that the hand could make on any other train."""
        ends = [n for end, n in self.view.open_ends.items() if end != f"train-{self.seat}"]
        return max(_best_run(frozenset(self.kept), number)[0] for number in ends)

    def must_cover(self, name):
        """The number, if that player is next and must cover a double."""
        cover, is_next = self.view.layout.cover, self.after.turn == NAMES.index(name)
        return self.view.tips[cover[-1]] if cover and is_next else None

    def plays_again(self):
        return self.after.turn == self.seat and isinstance(self.after.moves[0], Play)


@cache
def _best_run(tiles, number):
    runs = [(0, 0)]
    for tile in tiles:
        if number in tile:
            length, pips = _best_run(tiles - {tile}, sum(tile) - number)
            runs.append((length + 1, pips + sum(tile)))
    return max(runs)


def _can_go_out(match, seat):
    plays = [move for move in match.moves if isinstance(move, Play) and match.turn == seat]
    return not match.hands[seat] or any(_can_go_out(match.apply(p)[0], seat) for p in plays)


def end_named(match, said):
    if said.endswith("'s train"):
        return f"train-{NAMES.index(said.removesuffix(said[-8:]))}"
    return {"your train": f"train-{match.turn}", "Mexican": "mexican"}.get(said, said)


def numbers(tiles):
    return set(chain(*tiles))


def bearing(tiles, number):
    return sum(number in tile for tile in tiles)


def _stops(it, _, name, *said):
    lacks = set(said).isdisjoint(numbers(it.hand(name)))
    return it.is_rival(name) and it.open_to(name) <= set(said) and lacks


def _sheds_in_time(it, other, gap, name, count):
    sheds = other.worth_kept() - it.worth_kept() == gap > 0
    return sheds and it.is_rival(name) and len(it.hand(name)) == count


def _for_partner(it, number, name):
    return it.is_partner(name) and number in it.ends


def _outside_run_is_worth(it, points):
    pips = it.outside_run()[1]
    return points == pips or (points == pips + 10 and Tile(0, 0) in it.kept)


TILE, SIDE = r"(\d+/\d+)", "(?:you are|your team is)"
# Each takes the move's outcome, the other move's, and what the pattern caught.
CLAIMS = {
    r"empties your hand": lambda it, _: not it.kept,
    r"lets you go out this turn": lambda it, _: _can_go_out(it.after, it.seat),
    r"makes the (\d+) end yours alone": lambda it, _, n: it.is_own(n),
    r"keeps the (\d+) end, which is yours alone": lambda it, _, n: (
        it.is_own(n) and n in it.match.view(None).tips.values()
    ),
    r"lets the (\d+) end wait, as it is yours alone": lambda it, other, n: (
        it.is_own(n) and bearing(it.kept, n) > bearing(other.kept, n)
    ),
    r"leaves (\d+), your strong number, with (\d+) more in hand": lambda it, _, n, count: (
        n in it.ends
        and 1 < count == bearing(it.kept, n) == max(bearing(it.kept, m) for m in numbers(it.kept))
    ),
    rf"leaves an end for your next play, {TILE}": lambda it, other, tile: (
        tile in it.kept and it.fit([tile]) and not other.fit(other.kept)
    ),
    r"keeps you (\d+) tiles that fit, not (\d+)": lambda it, other, more, few: (
        other.laid and it.laid and it.fit(it.kept) == more > few == other.fit(other.kept)
    ),
    r"saves (\d+), your strong number, with (\d+) in hand": lambda it, _, n, count: (
        count == bearing(it.kept, n) > max(bearing(it.kept, m) for m in numbers(it.kept) - {n})
    ),
    r"shuts out (\d+), which looks like (\w+)'s strong number": lambda it, _, n, name: (
        it.is_rival(name) and n not in it.ends and any(n in a.tile for a in it.plays_of(name))
    ),
    r"sheds your heaviest double, the costliest to be stuck with": lambda it, _: (
        it.laid == max(tile for tile in it.match.hands[it.seat] if tile.is_double)
    ),
    r"sheds (\d+) more points at no cost to your run": lambda it, other, gap: (
        other.worth_kept() - it.worth_kept() == gap
        and it.outside_run()[0] <= other.outside_run()[0]
    ),
    r"keeps you a play at each end": lambda it, _: it.ends <= numbers(it.kept),
    r"keeps your hand varied, with your last (\d+)": lambda it, other, n: (
        other.laid and it.laid and bearing(it.kept, n) == 1
    ),
    r"blocks (\w+), who has no ([\d, or]+)": _stops,
    r"blocks an end for (\w+), who has no (\d+)": lambda it, _, name, n: (
        it.is_rival(name) and n in it.open_to(name) - numbers(it.hand(name))
    ),
    r"may block (\w+), who drew on (\d+)": lambda it, _, name, n: (
        it.is_rival(name) and n in it.open_to(name) & it.drew_on(name)
    ),
    r"leaves (\w+) only (\d+) tiles? to play, not (\d+)": lambda it, other, name, few, more: (
        it.fit(it.hand(name)) == few < more == other.fit(it.hand(name))
    ),
    rf"shuts out {TILE}, which (\w+) may hold": lambda it, _, tile, name: (
        it.is_rival(name) and tile in it.unseen and not it.fit([tile])
    ),
    r"sheds a double that is going dead, with no other (\d+) left": lambda it, _, n: (
        it.laid == (n, n) and not bearing([*it.kept, *it.unseen], n)
    ),
    r"sheds a double that is going dead, with (\d+) on (\d+) unseen tiles?": lambda it, _, n, few: (
        it.laid == (n, n) and bearing([*it.kept, *it.unseen], n) == bearing(it.unseen, n) == few
    ),
    r"sheds a double that could get stuck, as you have no other (\d+)": lambda it, _, n: (
        it.laid == (n, n) and not bearing(it.kept, n)
    ),
    r"sheds your double before the (\d+) end is covered": lambda it, other, n: (
        it.laid == (n, n) and n not in other.ends
    ),
    rf"opens an end for your double, {TILE}": lambda it, _, tile: (
        tile.is_double and tile in it.kept and it.fit([tile])
    ),
    rf"closes the line while {SIDE} lighter, at (\d+) against (\d+)": lambda it, _, few, more: (
        it.is_closed() and it.sides() == (few, more) and few < more
    ),
    rf"closes the line while {SIDE} likely lighter": lambda it, _: it.is_closed(),
    r"keeps the line open, as closing it would lose, at (\d+) against (\d+)": (
        lambda _, other, more, few: (
            other.is_closed() and other.sides() == (more, few) and more > few
        )
    ),
    r"keeps the line open, as closing it would likely lose": lambda _, other: other.is_closed(),
    r"sheds (\d+) more points while (\w+) is down to (\d+) tiles?": _sheds_in_time,
    r"gets your hand below the (\d+) that would put you out": lambda it, _, points: (
        it.worth_kept() < points == it.match.rules.limit - it.match.scores[it.seat]
    ),
    r"leaves (\d+) open for your partner (\w+), who led it": lambda it, _, n, name: (
        _for_partner(it, n, name) and any(n in a.tile and not a.side for a in it.plays_of(name))
    ),
    r"leaves (\d+) open for your partner (\w+), who keeps playing it": lambda it, _, n, name: (
        _for_partner(it, n, name) and sum(n in a.tile for a in it.plays_of(name)) > 1
    ),
    r"leaves (\d+) open for your partner (\w+), who must have one": lambda it, _, n, name: (
        _for_partner(it, n, name) and n in numbers(it.hand(name))
    ),
    r"avoids (\d+), which your partner (\w+) lacks": lambda it, _, n, name: (
        it.is_partner(name) and n not in it.ends | numbers(it.hand(name))
    ),
    r"wins the match": lambda it, _: it.seat in it.after.winners and bool(it.score),
    r"scores (\d+)": lambda it, _, points: it.score == points,
    r"scores (\d+), not (\d+)": lambda it, other, more, few: it.score == more > few == other.score,
    r"keeps your whole hand in one run": lambda it, _: not it.outside_run()[0],
    r"leaves (\d+) tiles? outside your run, not (\d+)": lambda it, other, few, more: (
        it.outside_run()[0] == few < more == other.outside_run()[0]
    ),
    r"leaves less outside your run, worth (\d+), not (\d+)": lambda it, other, few, more: (
        few < more and _outside_run_is_worth(it, few) and _outside_run_is_worth(other, more)
    ),
    r"sheds a spare tile while your run can wait": lambda it, _: it.is_spare(),
    r"sheds the costlier of two spare tiles": lambda it, other: (
        it.is_spare() and other.is_spare() and it.worth_kept() < other.worth_kept()
    ),
    rf"leaves a place for your spare {TILE}": lambda it, other, tile: (
        it.place_for(tile) and other.laid != tile
    ),
    r"takes your marker off": lambda it, _: (
        it.seat in set(it.match.view(None).layout.marked) - set(it.view.layout.marked)
    ),
    r"uses (\w+'s train) while it is open": lambda it, _, end: (
        it.move.side == end_named(it.match, end)
    ),
    r"lets you shed a second tile after the double": lambda it, _: it.plays_again(),
    r"makes (\w+) cover double (\d+)": lambda it, _, name, n: it.must_cover(name) == n,
    r"blocks (\w+), who has no (\d+) to cover the double": lambda it, _, name, n: (
        it.must_cover(name) == n and n not in numbers(it.hand(name))
    ),
    r"leaves no double (\d+) waiting": lambda it, _, n: (
        n not in [it.view.tips[train] for train in it.view.layout.cover]
    ),
}


def _between(measure, name, *pairs):
    """What a rival may do is no less than their real hand can, and no more than the unseen can."""
    (_, few), (_, more) = pairs
    return few < more and all(
        measure(move, move.hand(name)) <= said <= measure(move, move.unseen) for move, said in pairs
    )


def _best_reply(move, tiles):
    return max(move.replies(tiles), default=0)


POSSIBLE = r"(\d+) possible tiles?, not (\d+)"
# These are held only to bounds, which both moves may meet. Most speak of what a rival may hold.
BOUNDS = {
    rf"narrows (\w+)'s replies to {POSSIBLE}": lambda it, other, name, few, more: _between(
        Prospect.fit, name, (it, few), (other, more)
    ),
    r"denies (\w+) a score": lambda it, other, name: (
        not it.replies(it.hand(name)) and other.replies(other.unseen)
    ),
    r"lets (\w+) score at most (\d+), not (\d+)": lambda it, other, name, few, more: _between(
        _best_reply, name, (it, few), (other, more)
    ),
    rf"makes it harder for (\w+) to score, with {POSSIBLE}": lambda it, other, name, few, more: (
        _between(lambda move, tiles: len(move.replies(tiles)), name, (it, few), (other, more))
    ),
    r"sets up a second run, of (\d+) spare tiles": lambda it, _, count: (
        count <= it.outside_run()[0] and count <= it.second_run()
    ),
}
EVERY_CLAIM = CLAIMS | BOUNDS


def _value(text):
    if re.fullmatch(r"\d+/\d+", text):
        return Tile.parse(text)
    return int(text) if text.isdigit() else text


def named_move(match, said):
    """Where no end is named, every end must give the same."""
    if said.lower() == "drawing":
        return Draw()
    tile, _, side = said.partition(" ")
    plays = [m for m in match.moves if isinstance(m, Play) and m.tile == Tile.parse(tile)]
    end = end_named(match, side.removeprefix("on "))
    plays = [play for play in plays if end in ("", play.side)]
    assert len({Prospect(match, play).result() for play in plays}) == 1, said
    return plays[-1]


def check_hint(match, said):
    """Its reason must be true of the hinted move and not of the other. Gives its pattern."""
    compared = r"(.+?)(?: beats|, about equal to| may beat) ([^:]+)(?:: (.+))?\."
    first, second, clause = re.fullmatch(compared, said).groups()
    if second != "drawing" and not second[0].isdigit():
        second = f"{first.split()[0]} {second}"
    it, other = (Prospect(match, named_move(match, move)) for move in (first, second))
    assert it.result() != other.result(), said
    if clause is None:
        return None
    (pattern,) = (pattern for pattern in EVERY_CLAIM if re.fullmatch(pattern, clause))
    caught = re.fullmatch(pattern, clause).groups()
    if EVERY_CLAIM[pattern] is _stops:
        caught = caught[0], *re.findall(r"\d+", caught[1])
    facts = [*map(_value, caught)]
    assert EVERY_CLAIM[pattern](it, other, *facts), said
    assert pattern in BOUNDS or not CLAIMS[pattern](other, it, *facts), said
    return pattern
