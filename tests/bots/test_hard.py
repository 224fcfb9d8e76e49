import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from operator import ne
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from pipspeak.bots import choose_move
from pipspeak.bots.endgame import solve
from pipspeak.bots.lines import lines_of
from pipspeak.bots.playout import UNFINISHED, BitPosition
from pipspeak.bots.prospects import CERTAIN, Prospects
from pipspeak.bots.search import candidates, hard
from pipspeak.engine import Deal, Draw, Match, Play, rules_for
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, tables, turns
from tests.support.tables import after, dealt, play, tiles


@settings(max_examples=40)
@given(tables, seeds)
def test_hard_moves_legally_at_any_table(table, seed):
    for match in some_turns(table, seed, 2):
        assert hard(match.view(match.turn), Random(seed), playouts=50) in match.moves


def played_out(players, order, moves):
    """The match after these moves from tiles dealt in this order, and what each seat witnessed.

    That is read from the state and not from a view, so a view that tells too much cannot hide it.
    """
    match = Match(players)
    size = match.rules.hand
    hands = tuple(tuple(order[seat * size : (seat + 1) * size]) for seat in range(players))
    match, _ = match.deal(Deal(hands, tuple(order[players * size :])))
    states = [match]
    for move in moves:
        if move not in match.moves:
            return None, None
        states.append(match := after(match, move))
    seat = match.turn or 0
    return match, [(m.turn, m.ends, list(map(len, m.hands)), m.hands[seat]) for m in states]


def a_choice_in_mid_round(players, rng):
    """An order of the tiles, and the moves up to a turn with more than one real move."""
    while True:
        order = list(rules_for(players).tiles)
        rng.shuffle(order)
        (match, _), moves, least = played_out(players, order, ()), [], rng.randint(1, 3 * players)
        while match.turn is not None:
            view = match.view(match.turn)
            if len(moves) >= least and sum(isinstance(m, Play) for m in candidates(view)) > 1:
                return order, moves
            # Now and then at random, so that rivals draw hidden tiles.
            moves.append(rng.choice([choose_move("easy", view, rng), rng.choice(view.moves)]))
            match = after(match, moves[-1])


def with_other_hidden_tiles(players, order, moves, rng):
    match, witnessed = played_out(players, order, moves)
    for place in range(players * match.rules.hand):
        swapped, other = list(order), rng.randrange(len(order))
        swapped[place], swapped[other] = order[other], order[place]
        if played_out(players, swapped, moves)[1] == witnessed:
            order = swapped
    return order


@pytest.mark.parametrize(("players", "games"), [(2, 12), (3, 8), (4, 8), (16, 6)])
def test_hard_thinks_and_moves_alike_whatever_the_hidden_tiles_are(players, games):
    def think(order, moves):
        # Played just before, so that a leak through a cache would be of this game's tiles.
        match, _ = played_out(players, order, moves)
        view, rng = match.view(match.turn), Random(1)
        return match.hands, (choose_move("hard", view, rng), rng.getstate(), view)

    other_hands = 0
    for rng in map(Random, range(games)):
        order, moves = a_choice_in_mid_round(players, rng)
        hands, thought = think(order, moves)
        twin_hands, twin_thought = think(with_other_hidden_tiles(players, order, moves, rng), moves)
        assert thought == twin_thought
        other_hands += sum(map(ne, hands, twin_hands))
    assert other_hands >= 0.75 * games * (players - 1)


def some_views():
    return [m.view(m.turn) for table in SMALL_TABLES for m in some_turns(table, 7, 4)]


def quick_move(view):
    return hard(view, Random(1), playouts=100)


def test_a_seed_fixes_the_move_in_any_process():
    code = "from tests.bots.test_hard import *; print(list(map(quick_move, some_views())))"
    printed = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1234"},
        text=True,
    )
    assert printed.strip() == str(list(map(quick_move, some_views())))


def test_threads_that_think_at_once_do_not_change_each_others_moves():
    views = some_views()
    alone = list(map(quick_move, views))
    lines_of.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(quick_move, views)) == alone


def test_equal_plays_are_one_candidate_and_a_free_draw_is_another():
    match = after(dealt("6/6 0/0", "5/6 0/1"), play("6/6"))
    assert candidates(match.view(1)) == [play("5/6"), Draw()]


def test_hard_draws_on_purpose_now_and_then():
    choices = [m for seed in range(6) for m in turns(Match(2), seed) if m.moves[1:] and m.ends]
    moves = [quick_move(match.view(match.turn)) for match in choices]
    assert 0 < moves.count(Draw()) < len(moves) / 3


def test_a_solved_endgame_matches_a_full_search_of_the_engine():
    solved = 0
    for seed in range(40):
        scoring = ("penalty", "race")[seed % 2]
        for match in list(turns(Match(2, rules_for(2, hand=14, scoring=scoring)), seed))[-10::3]:
            seat = match.turn

            @cache
            def perfect(state, seat=seat):
                if state.turn is None:
                    return state.scores
                pick = max if state.turn == seat else min
                return pick((perfect(after(state, move)) for move in state.moves), key=worth)

            def worth(scores, seat=seat, scoring=scoring):
                ahead = (110 - scores[seat]) ** 0.5 - (110 - scores[1 - seat]) ** 0.5
                return ahead if scoring == "penalty" else -ahead

            if len(match.moves) > 1 and sum(map(len, match.hands)) <= 12:
                outcomes = solve(BitPosition(match.view(seat)), match.moves)
                for move, outcome in zip(match.moves, outcomes, strict=True):
                    scores = perfect(after(match, move))
                    ahead = scores[1 - seat] - scores[seat]
                    assert outcome.margin == (ahead if scoring == "penalty" else -ahead)
                solved += 1
    assert solved > 20


def test_nothing_is_solved_while_a_tile_is_hidden():
    view = after(dealt("6/6 0/0", "5/6 4/6", draw="none"), play("6/6")).view(1)
    assert solve(BitPosition(view), view.moves) is None


def chance(scores, ours, theirs, **options):
    """Seat 0's chance of the match after a blocked round with these hands left."""
    position = BitPosition(dealt("6/6", "0/1", **options).view(0)._replace(scores=scores))
    bits = position.bits
    hands = [bits.whole ^ bits.without(bits.whole, tiles(hand)) for hand in (ours, theirs)]
    return Prospects(position.view, bits).outcome(hands, None).chance / CERTAIN


def test_a_round_is_judged_by_the_match_and_not_by_its_points():
    assert chance((50, 95), "6/6 5/6", "2/3") > 0.99 > chance((50, 95), "0/1", "1/3") > 0.5
    assert chance((95, 0), "2/3", "6/6 5/6") < 0.01
    assert chance((0, 0), "2/3", "1/4") == 0.5
    assert chance((90, 99), "0/1", "5/6", scoring="race") > 0.99


def test_points_still_count_when_the_match_looks_decided():
    scores, options = (0, 9000), {"limit": 10_000}
    assert chance(scores, "0/1", "5/6", **options) > chance(scores, "0/2", "5/6", **options)


def test_hard_outscores_normal_over_the_same_deals():
    points = {"hard": 0, "normal": 0}
    for seed in range(80):
        for seat in (0, 1):
            rng = Random(seed)
            match, _ = Match(2).deal(rng)
            while match.turn is not None:
                view = match.view(match.turn)
                move = (
                    hard(view, rng, 250) if view.seat == seat else choose_move("normal", view, rng)
                )
                match, _ = match.apply(move)
            points["hard"] += match.scores[seat]
            points["normal"] += match.scores[1 - seat]
    assert points["hard"] < points["normal"]


def test_a_playout_cut_short_favours_the_seat_with_fewer_tiles():
    position = BitPosition(dealt("6/6 0/0 1/1", "0/1 0/2 0/3").view(0))
    bits = position.bits
    hands = [bits.whole ^ bits.without(bits.whole, tiles(h)) for h in ("0/6", "0/1 0/2 0/3")]
    assert Prospects(position.view, bits).outcome(hands, UNFINISHED).chance > CERTAIN / 2
    assert Prospects(position.view, bits).outcome(hands[::-1], UNFINISHED).chance < CERTAIN / 2


def test_playouts_from_a_huge_pile_are_cut_short(monkeypatch):
    finishers, play_out = [], BitPosition.play_out

    def watched(*arguments):
        finishers.append(play_out(*arguments))
        return finishers[-1]

    monkeypatch.setattr(BitPosition, "play_out", watched)
    for copies, cut in (1, False), (4, True):
        finishers.clear()
        match, _ = Match(2, rules_for(2, set=6, copies=copies)).deal(Random(0))
        quick_move(match.view(match.turn))
        assert (UNFINISHED in finishers) == cut
