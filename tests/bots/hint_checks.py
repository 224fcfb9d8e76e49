"""Checks a hint's English words against the real tiles, hidden ones too.

It asks only the engine, and shares no code with the coach.
"""

import re
from functools import cache
from itertools import chain

from pipspeak.engine import Draw, Drew, Play, Tile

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

    def pips_kept(self):
        return sum(chain(*self.kept))

    def replies(self):
        """The best score of each unseen tile that would score."""
        view = self.view
        scores = [
            max([view.after(Play(tile, end)).score for end in view.ends_for(tile)], default=0)
            for tile in self.unseen
        ]
        return [score for score in scores if score]

    def outside_run(self):
        """Tiles and pips."""
        tiles, pips = _best_run(frozenset(self.kept), self.view.tips[f"train-{self.seat}"])
        return len(self.kept) - tiles, self.pips_kept() - pips

    def place_for(self, tile):
        """For a tile that the longest run can do without."""
        own, kept = f"train-{self.seat}", frozenset(self.kept)
        whole, without = (_best_run(tiles, self.view.tips[own]) for tiles in (kept, kept - {tile}))
        return tile in kept and whole == without and bool(set(self.view.ends_for(tile)) - {own})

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


def _stops(it, _, name, listed):
    said = set(map(int, re.findall(r"\d+", listed)))
    return it.is_rival(name) and it.ends <= said and not said & numbers(it.hand(name))


def _sheds(it, other, pips):
    return other.pips_kept() - it.pips_kept() == pips > 0


# Each takes the move's outcome, the other move's, and what the pattern caught.
CLAIMS = {
    r"empties your hand": lambda it, _: not it.kept,
    r"closes the line": lambda it, _: not it.fit([*it.kept, *it.unseen]),
    r"keeps the line open": lambda it, _: it.fit([*it.kept, *it.unseen]) > 0,
    r"leaves (\d+), which only you hold": lambda it, _, n: (
        n in it.ends & numbers(it.kept) - numbers(it.unseen)
    ),
    r"lets no unseen tile fit": lambda it, _: not it.fit(it.unseen),
    r"lets (\d+) unseen tiles? fit, not (\d+)": lambda it, other, few, more: (
        it.fit(it.unseen) == few < more == other.fit(it.unseen)
    ),
    r"shuts out the unseen (\d+/\d+)": lambda it, _, tile: tile in it.unseen and not it.fit([tile]),
    r"stops (\w+), who has no ([\d, or]+)": _stops,
    r"leaves (\d+), which (\w+) lacks": lambda it, _, n, name: (
        it.is_rival(name) and n in it.ends - numbers(it.hand(name))
    ),
    r"leaves (\d+), which (\w+) drew on": lambda it, _, n, name: (
        it.is_rival(name) and n in it.ends & it.drew_on(name)
    ),
    r"avoids (\d+), which your partner (\w+) lacks": lambda it, _, n, name: (
        it.is_partner(name) and n not in it.ends | numbers(it.hand(name))
    ),
    r"keeps a tile that fits": lambda it, _: it.fit(it.kept) == 1,
    r"keeps (\d+) tiles that fit": lambda it, _, count: it.fit(it.kept) == count,
    r"keeps (\d+) tiles that fit, not (\d+)": lambda it, other, more, few: (
        it.fit(it.kept) == more > few == other.fit(other.kept)
    ),
    r"keeps a tile for each end": lambda it, _: it.ends <= numbers(it.kept),
    r"keeps your last (\d+)": lambda it, _, n: sum(n in tile for tile in it.kept) == 1,
    r"sets up your (\d+/\d+)": lambda it, _, tile: tile in it.kept and it.fit([tile]) == 1,
    r"sheds a double while it can": lambda it, _: bool(it.laid and it.laid.is_double),
    r"sheds (\d+) more pips?": _sheds,
    r"sheds (\d+) more while (\w+) is down to (\d+) tiles?": lambda it, other, pips, name, count: (
        _sheds(it, other, pips) and it.is_rival(name) and len(it.hand(name)) == count
    ),
    r"wins the match": lambda it, _: it.seat in it.after.winners and bool(it.score),
    r"scores (\d+)": lambda it, _, points: it.score == points,
    r"scores (\d+), not (\d+)": lambda it, other, more, few: it.score == more > few == other.score,
    r"allows at most (\d+) in reply, not (\d+)": lambda it, other, few, more: (
        max(it.replies()) == few < more == max(other.replies())
    ),
    r"lets no unseen tile score": lambda it, _: not it.replies(),
    r"lets (\d+) unseen tiles? score, not (\d+)": lambda it, other, few, more: (
        len(it.replies()) == few < more == len(other.replies())
    ),
    r"lets you go out this turn": lambda it, _: _can_go_out(it.after, it.seat),
    r"keeps your whole hand in one run": lambda it, _: not it.outside_run()[0],
    r"leaves (\d+) tiles? outside your run, not (\d+)": lambda it, other, few, more: (
        it.outside_run()[0] == few < more == other.outside_run()[0]
    ),
    r"leaves (\d+) pips? outside your run, not (\d+)": lambda it, other, few, more: (
        it.outside_run()[1] == few < more == other.outside_run()[1]
    ),
    r"leaves a place for your spare (\d+/\d+)": lambda it, other, tile: (
        it.place_for(tile) and other.laid != tile
    ),
    r"takes your marker off": lambda it, _: (
        it.seat in set(it.match.view(None).layout.marked) - set(it.view.layout.marked)
    ),
    r"uses (\w+'s train) while it is open": lambda it, _, end: (
        it.move.side == end_named(it.match, end)
    ),
    r"gives you another play": lambda it, _: it.plays_again(),
    r"makes (\w+) cover double (\d+)": lambda it, _, name, n: it.must_cover(name) == n,
    r"leaves no double (\d+) waiting": lambda it, _, n: (
        n not in [it.view.tips[train] for train in it.view.layout.cover]
    ),
}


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
    """Each reason must be true of the hinted move and not of the other. Gives their patterns."""
    parts = re.fullmatch(r"(.+?)(?: beats|, about equal to| may beat) ([^:]+)(?:: (.+))?\.", said)
    it, other = (Prospect(match, named_move(match, parts[place])) for place in (1, 2))
    assert it.result() != other.result(), said
    patterns = []
    for clause in parts[3].split(", and ") if parts[3] else ():
        (pattern,) = (pattern for pattern in CLAIMS if re.fullmatch(pattern, clause))
        caught = re.fullmatch(pattern, clause).groups()
        facts = [caught[0], caught[1]] if pattern.startswith("stops") else [*map(_value, caught)]
        assert CLAIMS[pattern](it, other, *facts), said
        assert not CLAIMS[pattern](other, it, *facts), said
        patterns.append(pattern)
    return patterns
