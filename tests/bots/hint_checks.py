"""Checks a hint's English words against the real tiles, hidden ones too.

It asks only the engine, and shares no code with the coach.
"""

import re
from itertools import chain

from pipspeak.engine import Draw, Drew, Play, Tile

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
NAMES += tuple(f"{name}x" for name in NAMES)


class Outcome:
    """The table just after a move. A draw is taken as it was chosen, before its tile is known."""

    def __init__(self, match, move):
        self.match, self.move, seat = match, move, match.turn
        self.laid = move.tile if isinstance(move, Play) else None
        self.after = match.apply(move)[0] if self.laid else match
        self.kept, self.ends = self.after.hands[seat], set(self.after.ends)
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

    def pips_kept(self):
        return sum(chain(*self.kept))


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
    r"leaves (\d+) open": lambda it, _, n: n in it.ends,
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
    r"saves (\d+/\d+) for later": lambda it, _, tile: tile in it.kept and tile != it.laid,
    r"sheds a double while it can": lambda it, _: bool(it.laid and it.laid.is_double),
    r"takes you down to (\d+) tiles?": lambda it, _, count: len(it.kept) == count,
    r"sheds (\d+) more pips?": _sheds,
    r"sheds (\d+) more while (\w+) is down to (\d+) tiles?": lambda it, other, pips, name, count: (
        _sheds(it, other, pips) and it.is_rival(name) and len(it.hand(name)) == count
    ),
}


def _value(text):
    if re.fullmatch(r"\d+/\d+", text):
        return Tile.parse(text)
    return int(text) if text.isdigit() else text


def named_move(match, said):
    """Where no end is named, every end must give the same."""
    if said == "drawing":
        return Draw()
    tile, _, side = said.partition(" ")
    plays = [m for m in match.moves if isinstance(m, Play) and m.tile == Tile.parse(tile)]
    plays = [play for play in plays if side in ("", play.side)]
    assert len({frozenset(Outcome(match, play).ends) for play in plays}) == 1, said
    return plays[-1]


def check_hint(match, said):
    """Each reason must be true of the hinted move and not of the other. Gives their patterns."""
    parts = re.fullmatch(r"(.+?)(?: beats|, about equal to) ([^:]+)(?:: (.+))?\.", said)
    it, other = (Outcome(match, named_move(match, parts[place])) for place in (1, 2))
    assert (it.laid, it.ends) != (other.laid, other.ends), said
    assert parts[3] or "about equal" in said, said
    patterns = []
    for clause in parts[3].split(", and ") if parts[3] else ():
        (pattern,) = (pattern for pattern in CLAIMS if re.fullmatch(pattern, clause))
        caught = re.fullmatch(pattern, clause).groups()
        facts = [caught[0], caught[1]] if pattern.startswith("stops") else [*map(_value, caught)]
        assert CLAIMS[pattern](it, other, *facts), said
        assert not CLAIMS[pattern](other, it, *facts), said
        patterns.append(pattern)
    return patterns
