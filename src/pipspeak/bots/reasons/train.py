"""Reasons in Mexican Train: the player's run, the markers and the doubles."""

from collections.abc import Iterator
from functools import lru_cache

from pipspeak.bots.certainties import goes_out
from pipspeak.bots.reasons import blocking, pips
from pipspeak.bots.reasons.contrast import DECISIVE, AfterMove, Contrast, Reason, numbers_on
from pipspeak.engine import Play, Played
from pipspeak.engine.games.runs import Run, longest_run
from pipspeak.engine.games.train import GAME, owner_of, train_of
from pipspeak.engine.tiles import Hand

_longest_run = lru_cache(maxsize=64)(longest_run)


def reasons(contrast: Contrast) -> Iterator[Reason]:
    ends_it, would_end_it = (goes_out(contrast.view, each.move) for each in contrast.both)
    if ends_it and not would_end_it:
        yield Reason("out-this-turn", {}, DECISIVE)
    if not ends_it and not would_end_it:
        yield from _of_the_run(contrast)
        yield from _of_markers(contrast)
        yield from _of_doubles(contrast)
        yield from _of_the_next_rival(contrast)
        yield from pips.reasons(contrast)


def _run_after(seat: int, move: AfterMove) -> Run:
    return _longest_run(move.kept, GAME.tips(move.layout)[train_of(seat)])


def _owner(move: AfterMove) -> int | None:
    return owner_of(move.move.side) if isinstance(move.move, Play) else None


def _of_the_run(contrast: Contrast) -> Iterator[Reason]:
    view, seat, (ours, theirs) = contrast.view, contrast.seat, contrast.both
    now = _longest_run(view.hand, view.tips[train_of(seat)])
    run, run_else = (_run_after(seat, each) for each in contrast.both)
    if not (now.is_longest and run.is_longest and run_else.is_longest):
        return
    over, over_else = run.left_over, run_else.left_over
    is_spare, is_spare_else = (
        _owner(each) != seat and each.tile in now.left_over for each in contrast.both
    )
    held, held_else = (GAME.hand_value(view.rules, tiles) for tiles in (over, over_else))
    gap = len(over_else) - len(over)
    if gap == 1 and is_spare and _owner(theirs) == seat and seat not in view.layout.marked:
        yield Reason("spare-first", {}, 5)
    elif gap > 0:
        yield Reason("off-run", {"count": len(over), "other": len(over_else)}, 5 * gap)
    elif not gap and is_spare and is_spare_else and ours.tile != theirs.tile:
        yield Reason("heavier-spare", {}, (held_else - held) / 4)
    elif not gap and run.tiles:
        yield Reason("pips-off-run", {"points": held, "other": held_else}, (held_else - held) / 4)
    if not gap and run.tiles and ours.tile and theirs.tile and held <= held_else:
        shed = GAME.hand_value(view.rules, theirs.kept) - GAME.hand_value(view.rules, ours.kept)
        yield Reason("free-pips", {"points": shed}, min(shed / 4, 0.9))
    if gap >= 0 and not (ours.lays_a_double or theirs.lays_a_double):
        yield from _of_places_for_spares(contrast, over, over_else)


def _of_places_for_spares(contrast: Contrast, over: Hand, over_else: Hand) -> Iterator[Reason]:
    seat, theirs = contrast.seat, contrast.theirs
    places, places_else = (_other_trains(seat, each) for each in contrast.both)
    spare = [tile for tile in over if not places.isdisjoint(tile) and places_else.isdisjoint(tile)]
    if spare and places_else.isdisjoint(numbers_on(over_else)) and theirs.tile != spare[0]:
        yield Reason("opens-for", {"tile": spare[0]}, 3)
    length, length_else = (
        max((len(_longest_run(tiles, number).tiles) for number in numbers), default=0)
        for tiles, numbers in ((over, places), (over_else, places_else))
    )
    if length > length_else + 1:
        yield Reason("second-run", {"count": length}, 2)


def _other_trains(seat: int, move: AfterMove) -> set[int]:
    """The numbers that the player could use, off their own train."""
    trains = GAME.open_ends(move.layout, seat).items()
    return {number for train, number in trains if train != train_of(seat)}


def _of_markers(contrast: Contrast) -> Iterator[Reason]:
    seat, (ours, theirs) = contrast.seat, contrast.both
    if seat in theirs.layout.marked and seat not in ours.layout.marked:
        yield Reason("unmarks", {}, 4)
    if (owner := _owner(ours)) not in (None, seat) and _owner(theirs) in (None, seat):
        yield Reason("uses-marked", {"seat": owner}, 1.5)


def _of_doubles(contrast: Contrast) -> Iterator[Reason]:
    (ours, theirs), rival = contrast.both, contrast.rivals[0]
    if ours.lays_a_double or theirs.lays_a_double:
        if ours.fitting(ours.kept) and not theirs.lays_a_double:
            yield Reason("plays-again", {}, 4)
    elif (duty := ours.layout.duty(rival)) and not theirs.layout.duty(rival):
        number = GAME.tips(ours.layout)[duty]
        kind = "cannot-cover" if number in contrast.proved.lacks(rival) else "must-cover"
        yield Reason(kind, {"seat": rival, "number": number}, 3 if kind == "must-cover" else 6)
    elif (duty := theirs.layout.duty(rival)) and not ours.layout.duty(rival):
        yield Reason("no-cover", {"number": GAME.tips(theirs.layout)[duty]}, 3)


def _of_the_next_rival(contrast: Contrast) -> Iterator[Reason]:
    view, rival = contrast.view, contrast.rivals[0]
    was_stuck = any(each.seat == rival and not isinstance(each, Played) for each in view.history)
    if (was_stuck or not view.pile) and not any(each.lays_a_double for each in contrast.both):
        ours, theirs = (
            frozenset(GAME.open_ends(each.layout, rival).values()) for each in contrast.both
        )
        yield from blocking.of_lacks(contrast, ours, theirs)
