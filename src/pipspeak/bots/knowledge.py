"""What one seat can work out about the tiles that it cannot see."""

from collections import Counter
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
    ever: set[int] = set()
    standing: set[int] = set()
    just_drawn = False
    for action in view.history:
        if action.seat != seat:
            continue
        if isinstance(action, Drew):
            ever.update(action.ends)
            standing.update(action.ends)
        elif isinstance(action, Played) and not just_drawn:
            standing.difference_update(action.tile)
        just_drawn = isinstance(action, Drew) and action.fits
    return Draws(frozenset(standing), frozenset(ever - standing))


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
