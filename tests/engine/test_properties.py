"""What holds for every mix of the options."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import islice, pairwise

from hypothesis import given
from hypothesis import strategies as st

from pipspeak.engine import Dealt, Drew, Pass, Play, Rules, Tile, seen_by
from tests.support.tables import any_table, random_steps

matches = given(any_table(), st.integers(0, 2**32))


def tiles_in(value):
    if isinstance(value, Tile):
        return {value}
    if is_dataclass(value) and not isinstance(value, Rules):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(tiles_in, value)) if isinstance(value, tuple) else set()


@matches
def test_hands_line_and_pile_are_always_exactly_the_set_and_the_line_joins_up(start, seed):
    whole = Counter(start.rules.tiles)
    for match, _ in islice(random_steps(start, seed), 400):
        line = match.view(None).line
        held = [tile for hand in match.hands for tile in hand]
        assert dict(Counter([*held, *match.pile, *(Tile(*laid) for laid in line)])) == whole
        assert all(left[1] == right[0] for left, right in pairwise(line))
        assert match.ends == ((line[0][0], line[-1][1]) if line else None)


@matches
def test_every_match_ends_with_winners_who_are_not_out(start, seed):
    before = start
    for match, _ in islice(random_steps(start, seed), 100_000):
        assert all(now >= then for now, then in zip(match.scores, before.scores, strict=True))
        assert all(match.scores[seat] == before.scores[seat] for seat in before.out)
        assert match.turn not in match.out
        before = match
    assert match.winners
    assert not set(match.winners) & set(match.out)
    for seat in range(match.players):
        assert match.scores[seat] == match.scores[match.rules.team_of(seat)]


@matches
def test_a_round_goes_on_only_while_someone_can_act(start, seed):
    for match, _ in islice(random_steps(start, seed), 600):
        if match.turn is None or match.ends is None:
            continue
        fitting = [[tile for tile in hand if set(tile) & set(match.ends)] for hand in match.hands]
        can_draw = match.pile and match.rules.draw != "none"
        assert can_draw or any(fitting)
        assert (Pass() in match.moves) == (not can_draw and not fitting[match.turn])
        assert {move.tile for move in match.moves if isinstance(move, Play)} <= set(
            fitting[match.turn]
        )


@matches
def test_a_view_and_its_events_hold_no_tile_that_the_seat_may_not_know(start, seed):
    seat = seed % start.players
    for match, events in islice(random_steps(start, seed), 80):
        if match.turn is None:
            continue
        laid = {Tile(*tile) for tile in match.view(None).line}
        for viewer, known in ((seat, laid | set(match.hands[seat])), (None, laid)):
            told = (match.view(viewer), *(seen_by(event, viewer) for event in events))
            assert tiles_in(told) == known
        if isinstance(events[0], Dealt | Drew):
            assert tiles_in(events) - laid or match.rules.copies > 1
