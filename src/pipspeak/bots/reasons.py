"""Why one move beats another: facts that hold for the first, and not for the second."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pipspeak.bots.knowledge import draws_seen, known_lacks, numbers_after, unseen_tiles
from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Move, Play, Tile, View

_FEW_TILES = 2
_FEW_RIVALS = 2


class Reason(NamedTuple):
    id: str
    """Its message is "reason-ID"."""
    facts: dict[str, Any]
    """The message's arguments. "seat" reaches it as that player's name."""
    weight: float = 0
    """Roughly the points that such a difference is worth. It decides what is said first."""


class Aftermath(NamedTuple):
    """What a move leaves."""

    move: Move
    kept: list[Tile]
    ends: frozenset[int]
    follows: int
    """Tiles kept that fit."""
    answers: int
    """Unseen tiles that fit."""
    shed: int


def contrasts(view: View, move: Move, other: Move) -> list[Reason]:
    """Everything that speaks for the move against the other, the weightiest first."""
    unseen = list(unseen_tiles(view).elements())
    ours, theirs = (_aftermath(view, each, unseen) for each in (move, other))
    found = [
        *_of_the_ends(view, ours, theirs, unseen),
        *_of_the_others(view, ours, theirs),
        *_of_the_hand(view, ours, theirs),
    ]
    return sorted(found, key=lambda reason: -reason.weight)


def plain_difference(view: View, move: Move, other: Move) -> Reason:
    """Any two moves differ in the tile that they keep, or else in a number that they leave."""
    if not isinstance(other, Play):
        return Reason("fewer-tiles", {"count": len(view.hand) - 1})
    if not isinstance(move, Play) or move.tile != other.tile:
        return Reason("saves", {"tile": other.tile})
    ours, theirs = numbers_after(view, move), numbers_after(view, other)
    return Reason(
        "leaves", {"number": max(set(ours), key=lambda n: ours.count(n) - theirs.count(n))}
    )


def _aftermath(view: View, move: Move, unseen: list[Tile]) -> Aftermath:
    kept, ends, shed = list(view.hand), frozenset(numbers_after(view, move)), 0
    if isinstance(move, Play):
        kept.remove(move.tile)
        shed = move.tile.pips
    follows, answers = (sum(not ends.isdisjoint(t) for t in tiles) for tiles in (kept, unseen))
    return Aftermath(move, kept, ends, follows, answers, shed)


def _numbers(tiles: list[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}


def _of_the_ends(
    view: View, ours: Aftermath, theirs: Aftermath, unseen: list[Tile]
) -> Iterator[Reason]:
    closes, would_close = (not (each.follows or each.answers) for each in (ours, theirs))
    if closes != would_close:
        yield Reason("closes" if closes else "keeps-open", {}, 9)
        return
    hidden = _numbers(unseen)
    own, own_else = (each.ends & _numbers(each.kept) - hidden for each in (ours, theirs))
    if len(own) > len(own_else):
        yield Reason("only-you", {"number": min(own - own_else)}, 3)
    if (gap := theirs.answers - ours.answers) > 0:
        facts = {"count": ours.answers, "other": theirs.answers}
        yield Reason("few-fit", facts, 4 * gap / theirs.answers)
    doubles = {tile.low for tile in unseen if tile.is_double}
    if len(doubles & ours.ends) < len(doubles & theirs.ends):
        number = max(doubles & theirs.ends - ours.ends)
        yield Reason("shuts-out", {"tile": Tile(number, number)}, 1)


def _of_the_others(view: View, ours: Aftermath, theirs: Aftermath) -> Iterator[Reason]:
    """How the ends hinder the next rival, and help the next partner."""
    lacks = known_lacks(view)
    (rival, *_), partners = others_in_turn(view)
    stuck = lacks[rival] | draws_seen(view, rival).standing
    if ours.ends <= lacks[rival] and not theirs.ends <= lacks[rival]:
        yield Reason("stops", {"seat": rival, "numbers": sorted(ours.ends)}, 4)
    elif len(ours.ends - stuck) < len(theirs.ends - stuck) and (
        new := ours.ends & stuck - theirs.ends
    ):
        proved = new & lacks[rival]
        facts = {"seat": rival, "number": min(proved or new)}
        yield Reason("lacks" if proved else "drew", facts, 3 if ours.ends <= stuck else 2)
    for partner in partners[:1]:
        avoided = (theirs.ends - ours.ends) & lacks[partner]
        if avoided and len(ours.ends - lacks[partner]) > len(theirs.ends - lacks[partner]):
            yield Reason("spares-partner", {"seat": partner, "number": min(avoided)}, 2)


def _of_the_hand(view: View, ours: Aftermath, theirs: Aftermath) -> Iterator[Reason]:
    held, held_else = _numbers(ours.kept), _numbers(theirs.kept)
    if (gap := ours.follows - theirs.follows) > 0:
        facts = {"count": ours.follows, "other": theirs.follows}
        yield Reason("you-follow", facts, 0.7 * gap + 1.5 * (not theirs.follows))
    elif len(ours.ends) > 1 and ours.ends <= held and not theirs.ends <= held_else:
        yield Reason("every-end", {}, 1)
    # With few players, one long number is worth more than many different ones.
    if len(held) > len(held_else) and len(others_in_turn(view)[0]) > _FEW_RIVALS:
        yield Reason("keeps-number", {"number": max(held - held_else)}, 1)
    waiting, waiting_else = (
        {tile for tile in each.kept if tile.is_double and tile.low in each.ends}
        for each in (ours, theirs)
    )
    if waiting and not waiting_else and not _lays_a_double(theirs.move):
        yield Reason("sets-up", {"tile": max(waiting)}, 0.3)
    if _lays_a_double(ours.move) and not _lays_a_double(theirs.move):
        yield Reason("double", {}, 1.5)
    if (gap := ours.shed - theirs.shed) > 0 and isinstance(theirs.move, Play):
        nearest = min(others_in_turn(view)[0], key=view.counts.__getitem__)
        if view.counts[nearest] <= _FEW_TILES:
            facts = {"pips": gap, "seat": nearest, "count": view.counts[nearest]}
            yield Reason("sheds-in-time", facts, gap / 2)
        else:
            yield Reason("sheds", {"pips": gap}, 0.7 * gap / view.rules.set)


def _lays_a_double(move: Move) -> bool:
    return isinstance(move, Play) and move.tile.is_double
