"""What holds for every game and every mix of its options."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.engine import Dealt, Draw, Drew, Pass, Passed, Play, Played, Rules, Tile, seen_by
from pipspeak.engine.games import GAME_NAMES, GAMES
from pipspeak.engine.round import advance
from pipspeak.engine.view import refusal, with_layout
from tests.support.tables import any_table, random_steps

seeds = st.integers(0, 2**32)


def matches(test):
    """Runs a test of a table and a seed over every game."""

    @pytest.mark.parametrize("game", GAME_NAMES)
    @settings(max_examples=40)
    @given(data=st.data())
    def over_every_game(game, data):
        test(data.draw(any_table(game)), data.draw(seeds))

    return over_every_game


def on_the_table(view):
    return [action.tile for action in view.history if isinstance(action, Played)]


def tiles_in(value):
    if isinstance(value, Tile):
        return {value}
    if is_dataclass(value) and not isinstance(value, Rules):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(tiles_in, value)) if isinstance(value, tuple) else set()


@matches
def test_hands_table_and_pile_are_always_exactly_the_set_and_each_arm_joins_up(start, seed):
    for match, _ in islice(random_steps(start, seed), 150):
        view = match.view(None)
        held = [tile for hand in match.hands for tile in hand]
        whole = Counter(view.game.tiles(match.rules, match.round))
        assert dict(Counter([*held, *match.pile, *on_the_table(view)])) == whole
        for end, arm in view.arms.items():
            assert all(inner[1] == outer[0] for inner, outer in pairwise(arm))
            assert not arm or arm[-1][1] == view.tips[end]


@given(any_table(), seeds)
def test_the_line_joins_up_and_its_fast_path_does_as_the_plain_round_would(start, seed):
    for match, _ in islice(random_steps(start, seed), 100):
        line = match.view(None).line
        assert all(left[1] == right[0] for left, right in pairwise(line))
        assert match.ends == ((line[0][0], line[-1][1]) if line else None)
        for move in match.moves[:2]:
            step = match._round, match.turn, move, match.rules
            game = GAMES["line"]
            (fast, _), (plain, _) = game.faster_advance(*step), advance(game, *step)
            assert fast._replace(history=()) == plain._replace(history=())


@matches
def test_a_view_foretells_each_move_and_gives_a_reason_against_any_other(start, seed):
    for (match, _), (then, events) in pairwise(islice(random_steps(start, seed), 80)):
        if match.turn is None:
            continue
        view, action = match.view(match.turn), events[0]
        assert with_layout(view._replace(layout=None)) == view
        ends = view.game.ends(match.players)
        for move in (Draw(), Pass(), *(Play(view.hand[0], end) for end in ends)):
            assert (refusal(view, move) is None) == (move in match.moves)
        if isinstance(action, Drew | Passed):
            assert action.ends == tuple(view.open_ends.values())
        elif action.side is not None:
            play = Play(action.tile, action.side)
            assert view.after(play).score == action.score
            foretold = view.game.open_ends(view.after(play).layout, then.turn)
            assert foretold == then.view(then.turn).open_ends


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
    for match, _ in islice(random_steps(start, seed), 300):
        view = match.view(match.turn)
        if match.turn is None or view.is_lead:
            continue
        can_draw = match.pile and match.rules.draw != "none"
        showing = set(view.tips.values())
        assert can_draw or any(set(tile) & showing for hand in match.hands for tile in hand)
        fitting = {tile for tile in view.hand if set(tile) & set(view.open_ends.values())}
        assert (Pass() in match.moves) == (not can_draw and not fitting)
        playable = {move.tile for move in match.moves if isinstance(move, Play)}
        assert playable == ({view.drawn} if view.drawn else fitting)


@matches
def test_a_view_and_its_events_hold_no_tile_that_the_seat_may_not_know(start, seed):
    seat = seed % start.players
    for match, events in islice(random_steps(start, seed), 80):
        if match.turn is None:
            continue
        laid = set(on_the_table(match.view(None)))
        for viewer, known in ((seat, laid | set(match.hands[seat])), (None, laid)):
            told = (match.view(viewer), *(seen_by(event, viewer) for event in events))
            assert tiles_in(told) == known
        if isinstance(events[0], Dealt | Drew):
            assert tiles_in(events) - laid or match.rules.copies > 1
