"""What one seat has seen of the hidden tiles. `deduction` works out all that follows from it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pipspeak.engine import Drew, Played, Tile, View

DEALT = -1


class Slot(NamedTuple):
    """One hidden tile in a hand."""

    lacks: frozenset[int]
    """The numbers that this tile cannot bear."""
    since: int
    """The place in the history after which it was surely held."""


class HandTrace(NamedTuple):
    slots: list[Slot]
    laid: dict[int, int]
    """For each of the seat's plays, by its place in the history: since when it held that tile."""


class Draws(NamedTuple):
    """The numbers that were open when a seat drew this round."""

    standing: frozenset[int]
    belied: frozenset[int]
    """Those of which the seat has since played a tile that it already held."""
    fresh: frozenset[int]
    """Those still standing, since which the seat has kept at most one tile that could bear them."""


def numbers_shown(view: View, tile: Tile) -> list[int]:
    """The tile's numbers that could lie open once it is laid."""
    if view.turn is None or view.drawn not in (None, tile):
        return []
    if view.is_lead:
        return sorted(set(tile))
    return sorted({view.after(play).lies[1] for play in view.choices(tile)})


def unseen_tiles(view: View) -> Counter[Tile]:
    """The tiles that are neither in the seat's own hand nor on the table."""
    seen = Counter(action.tile for action in view.history if isinstance(action, Played))
    return Counter(view.game.tiles(view.rules, view.round)) - seen - Counter(view.hand)


def can_draw(view: View) -> bool:
    return bool(view.pile) and view.rules.draw != "none"


def is_dead(view: View) -> bool:
    """Whether every tile that could go on any end is on the table, so that only draws are left."""
    if view.turn is None or view.is_lead:
        return False
    tips = set(view.tips.values())

    def fitting(tiles: Iterable[Tile]) -> int:
        return sum(not tips.isdisjoint(tile) for tile in tiles)

    laid = fitting(action.tile for action in view.history if isinstance(action, Played))
    # Each number is on at least that many tiles, so most steps need no look at the whole set.
    return laid >= view.rules.set and laid == fitting(view.game.tiles(view.rules, view.round))


def known_lacks(view: View) -> tuple[frozenset[int], ...]:
    """By seat: the numbers that its passes and draws prove it holds none of now.

    An empty hand has no entry worth telling, so it gets none.
    """
    lacks = []
    for seat in range(len(view.counts)):
        trace = trace_hand(view, seat, draws_forced=not view.draws_freely)
        assert trace is not None
        each = [slot.lacks for slot in trace.slots]
        lacks.append(frozenset.intersection(*each) if each else frozenset())
    return tuple(lacks)


def draws_seen(view: View, seat: int) -> Draws:
    kept_since: dict[int, int] = {}
    standing: set[int] = set()
    just_drawn = False
    for action in view.history:
        if action.seat != seat:
            continue
        if isinstance(action, Drew):
            kept = action.count - action.fits
            kept_since = {number: tiles + kept for number, tiles in kept_since.items()}
            kept_since |= dict.fromkeys(action.ends, 0)
            standing.update(action.ends)
        elif isinstance(action, Played) and not just_drawn:
            standing.difference_update(action.tile)
        just_drawn = isinstance(action, Drew) and action.fits
    fresh = frozenset(number for number in standing if kept_since[number] <= 1)
    return Draws(frozenset(standing), frozenset(kept_since.keys() - standing), fresh)


def trace_hand(view: View, seat: int, *, draws_forced: bool) -> HandTrace | None:
    """Follows a hand through the round, tile by tile.

    With `draws_forced`, a draw is taken to show that nothing fitted. None if a later play
    disproves that.
    """
    actions = [(place, action) for place, action in enumerate(view.history) if action.seat == seat]
    slots = [Slot(frozenset(), DEALT)] * (view.rules.hand if actions else view.counts[seat])
    laid = {}
    just_drawn = False
    for place, action in actions:
        if isinstance(action, Played):
            since = place - 1 if just_drawn else _give_up(slots, action.tile)
            if since is None:
                return None
            laid[place], just_drawn = since, False
            continue
        if draws_forced or not isinstance(action, Drew):
            slots = [Slot(slot.lacks.union(action.ends), slot.since) for slot in slots]
        if isinstance(action, Drew):
            slots += [Slot(frozenset(action.ends), place)] * (action.count - action.fits)
            just_drawn = action.fits
    if just_drawn:
        slots.append(Slot(frozenset(), len(view.history) - 1))
    return HandTrace(slots, laid)


def _give_up(slots: list[Slot], tile: Tile) -> int | None:
    """Removes the slot of a played tile, and says since when the tile was surely held."""
    possible = [slot for slot in dict.fromkeys(slots) if slot.lacks.isdisjoint(tile)]
    if not possible:
        return None
    gone = max(possible, key=lambda slot: (len(slot.lacks), -slot.since))
    slots.remove(gone)
    # Had the tile come from another slot, `gone` would still be held in that one's place.
    for other in possible:
        if other != gone:
            slots.remove(other)
            slots.append(Slot(other.lacks & gone.lacks, max(other.since, gone.since)))
    return max(slot.since for slot in possible)
