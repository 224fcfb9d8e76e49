"""Reasons in Mexican Train: the player's run, the markers and the doubles."""

from collections.abc import Iterator

from pipspeak.bots.games.train_traits import run_from
from pipspeak.bots.reasons.contrast import (
    DECISIVE,
    AfterMove,
    Contrast,
    Reason,
    numbers_on,
    shedding,
)
from pipspeak.engine import Play
from pipspeak.engine.games.runs import Run
from pipspeak.engine.games.train import GAME, Trains, owner_of, train_of
from pipspeak.engine.round import plays_on
from pipspeak.engine.tiles import Hand, count_pips

# More tiles than this seldom go in one turn, and the search for a way would be long.
_MOST_IN_A_TURN = 3


def reasons(contrast: Contrast) -> Iterator[Reason]:
    ends_it, would_end_it = (
        _goes_out(contrast.seat, each.kept, each.layout) for each in contrast.both
    )
    if ends_it and not would_end_it:
        yield Reason("out-this-turn", {}, DECISIVE)
    if contrast.ours.kept:
        yield from _of_the_run(contrast)
        yield from _of_markers(contrast)
        yield from _of_doubles(contrast)
        yield from shedding(contrast)


def _goes_out(seat: int, hand: Hand, trains: Trains) -> bool:
    if not hand or trains.going_on != seat or len(hand) > _MOST_IN_A_TURN:
        return not hand
    return any(
        _goes_out(seat, tuple(t for t in hand if t != play.tile), GAME.lay(trains, seat, play)[0])
        for play in plays_on(hand, GAME.open_ends(trains, seat))
        if isinstance(play, Play)
    )


def _run_after(seat: int, move: AfterMove) -> Run:
    return run_from(move.kept, GAME.tips(move.layout)[train_of(seat)])


def _of_the_run(contrast: Contrast) -> Iterator[Reason]:
    runs = [_run_after(contrast.seat, each) for each in contrast.both]
    if not all(run.is_longest for run in runs):
        return
    over, over_else = (run.left_over for run in runs)
    if (gap := len(over_else) - len(over)) > 0:
        yield Reason("off-run", {"count": len(over), "other": len(over_else)}, 5 * gap)
    elif (pips := count_pips(over)) < (pips_else := count_pips(over_else)) and not gap:
        yield Reason("pips-off-run", {"pips": pips, "other": pips_else}, (pips_else - pips) / 4)
    places, places_else = (_other_trains(contrast.seat, each) for each in contrast.both)
    spare = [tile for tile in over if not places.isdisjoint(tile) and places_else.isdisjoint(tile)]
    if spare and places_else.isdisjoint(numbers_on(over_else)) and contrast.theirs.tile != spare[0]:
        yield Reason("opens-for", {"tile": spare[0]}, 3)


def _other_trains(seat: int, move: AfterMove) -> set[int]:
    """The numbers that the player could use, off their own train."""
    trains = GAME.open_ends(move.layout, seat).items()
    return {number for train, number in trains if train != train_of(seat)}


def _of_markers(contrast: Contrast) -> Iterator[Reason]:
    seat, (ours, theirs) = contrast.seat, contrast.both
    if seat in theirs.layout.marked and seat not in ours.layout.marked:
        yield Reason("unmarks", {}, 4)
    owner, owner_else = (
        owner_of(each.move.side) if isinstance(each.move, Play) else None for each in contrast.both
    )
    if owner not in (None, seat) and owner_else in (None, seat):
        yield Reason("uses-marked", {"seat": owner}, 1.5)


def _of_doubles(contrast: Contrast) -> Iterator[Reason]:
    (ours, theirs), rival = contrast.both, contrast.rivals[0]
    if ours.lays_a_double or theirs.lays_a_double:
        if not theirs.lays_a_double:
            yield Reason("plays-again", {}, 4)
    elif (duty := ours.layout.duty(rival)) and not theirs.layout.duty(rival):
        number = GAME.tips(ours.layout)[duty]
        yield Reason("must-cover", {"seat": rival, "number": number}, 3)
    elif (duty := theirs.layout.duty(rival)) and not ours.layout.duty(rival):
        yield Reason("no-cover", {"number": GAME.tips(theirs.layout)[duty]}, 3)
