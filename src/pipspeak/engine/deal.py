"""The deal is data, so that every game replays exactly."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from pipspeak.engine.errors import MalformedError
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import HIGHEST_NUMBER, Hand, Tile, as_tile, full_set, weight

# Any double outranks any other tile.
_LEAD_RANK = {
    tile: rank
    for rank, tile in enumerate(
        sorted(full_set(HIGHEST_NUMBER, 1), key=lambda tile: (tile.is_double, weight(tile)))
    )
}
_ONLY_TILES = frozenset({Tile})


class Deal(NamedTuple):
    hands: tuple[Hand, ...]
    """By seat; empty for a seat that is out."""
    pile: Hand
    """Draws come from the front."""


def shuffle(
    rules: Rules, players: int, out: Collection[int], rng: Random, round_number: int = 1
) -> Deal:
    # Python keeps `random()` the same for a seed in every version, but not `shuffle()`.
    chance = rng.random
    tiles = tuple(sorted(GAMES[rules.game].tiles(rules, round_number), key=lambda _: chance()))
    hands = []
    dealt = 0
    for seat in range(players):
        size = 0 if seat in out else rules.hand
        hands.append(tiles[dealt : dealt + size])
        dealt += size
    return Deal(tuple(hands), tiles[dealt:])


def own_copy(deal: Deal) -> Deal:
    """A caller's deal as tuples of tiles. It is read only once, since it may hold generators."""
    hands, pile = getattr(deal, "hands", None), getattr(deal, "pile", None)
    if not isinstance(hands, Iterable):
        raise MalformedError("not-a-deal", value=type(deal).__name__)
    return Deal(tuple(map(_own_tiles, hands)), _own_tiles(pile))


def _own_tiles(tiles: Any) -> Hand:
    try:
        each = iter(tiles)
    except TypeError:
        raise MalformedError("not-a-deal", value=type(tiles).__name__) from None
    own = tuple(each)
    return own if _ONLY_TILES.issuperset(map(type, own)) else tuple(map(as_tile, own))


def check_deal(
    deal: Deal, rules: Rules, players: int, out: Collection[int], round_number: int
) -> None:
    if len(deal.hands) != players:
        raise MalformedError("deal-seats", found=len(deal.hands), expected=players)
    for seat, hand in enumerate(deal.hands):
        expected = 0 if seat in out else rules.hand
        if len(hand) != expected:
            raise MalformedError("deal-hand", seat=seat, found=len(hand), expected=expected)
    dealt = Counter(chain(deal.pile, *deal.hands))
    whole = Counter(GAMES[rules.game].tiles(rules, round_number))
    if dealt.items() != whole.items():
        if extra := dealt - whole:
            raise MalformedError("deal-extra", tile=min(extra))
        raise MalformedError("deal-missing", tile=min(whole - dealt))


def find_leader(hands: tuple[Hand, ...]) -> int:
    """The lowest seat that holds the highest double, or else the heaviest tile."""
    rank = _LEAD_RANK.__getitem__
    best = [max(map(rank, hand)) if hand else -1 for hand in hands]
    return best.index(max(best))


def highest_tile(hand: Hand) -> Tile:
    """The highest double, or else the heaviest tile."""
    return max(hand, key=_LEAD_RANK.__getitem__)
