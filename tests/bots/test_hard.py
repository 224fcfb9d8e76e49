import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from hypothesis import given, settings

from pipspeak.bots import choose_move
from pipspeak.bots.endgame import solve
from pipspeak.bots.hard import hard
from pipspeak.bots.lines import lines_of
from pipspeak.bots.playout import UNFINISHED, Position
from pipspeak.bots.prospects import CERTAIN, Prospects
from pipspeak.bots.search import candidates
from pipspeak.engine import Deal, Draw, Match, rules_for
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, tables, turns
from tests.support.tables import after, dealt, play, tiles


@settings(max_examples=40)
@given(tables, seeds)
def test_hard_moves_legally_at_any_table(table, seed):
    for match in some_turns(table, seed, 2):
        assert hard(match.view(match.turn), Random(seed), playouts=50) in match.moves


def with_other_hidden_tiles(opening, moves, rng):
    """The same moves from a deal that differs only in tiles that the next to move never saw."""
    match = after(opening, *moves)
    seat = match.turn
    hidden = [*match.pile, *chain(*match.hands[:seat], *match.hands[seat + 1 :])]
    for _ in range(200):
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        *hands, pile = (
            tuple(swap.get(tile, tile) for tile in group)
            for group in (*opening.hands, opening.pile)
        )
        twin, _ = Match(opening.players, opening.rules).deal(Deal(tuple(hands), pile))
        for move in moves:
            if move not in twin.moves:
                break
            twin, _ = twin.apply(move)
        else:
            if twin.view(seat) == match.view(seat) and twin.hands != match.hands:
                return twin
    return None


def test_two_games_that_differ_only_in_hidden_tiles_give_the_same_move():
    compared = 0
    for seed in range(30):
        rng = Random(seed)
        match = opening = Match(2 + seed % 3).deal(rng)[0]
        moves = []
        while len(moves) < seed % 7 or len(match.moves) == 1:
            moves.append(choose_move("easy", match.view(match.turn), rng))
            match = after(match, moves[-1])
        if match.moves and (twin := with_other_hidden_tiles(opening, moves, rng)):
            first, second = (game.view(match.turn) for game in (match, twin))
            assert hard(first, Random(seed), 300) == hard(second, Random(seed), 300)
            compared += 1
    assert compared >= 20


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
                outcomes = solve(Position(match.view(seat)), match.moves)
                for move, outcome in zip(match.moves, outcomes, strict=True):
                    scores = perfect(after(match, move))
                    ahead = scores[1 - seat] - scores[seat]
                    assert outcome.margin == (ahead if scoring == "penalty" else -ahead)
                solved += 1
    assert solved > 20


def test_nothing_is_solved_while_a_tile_is_hidden():
    view = after(dealt("6/6 0/0", "5/6 4/6", draw="none"), play("6/6")).view(1)
    assert solve(Position(view), view.moves) is None


def chance(scores, ours, theirs, **options):
    """Seat 0's chance of the match after a blocked round with these hands left."""
    position = Position(dealt("6/6", "0/1", **options).view(0)._replace(scores=scores))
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
    position = Position(dealt("6/6 0/0 1/1", "0/1 0/2 0/3").view(0))
    bits = position.bits
    hands = [bits.whole ^ bits.without(bits.whole, tiles(h)) for h in ("0/6", "0/1 0/2 0/3")]
    assert Prospects(position.view, bits).outcome(hands, UNFINISHED).chance > CERTAIN / 2
    assert Prospects(position.view, bits).outcome(hands[::-1], UNFINISHED).chance < CERTAIN / 2


def test_playouts_from_a_huge_pile_are_cut_short(monkeypatch):
    finishers, play_out = [], Position.play_out

    def watched(*arguments):
        finishers.append(play_out(*arguments))
        return finishers[-1]

    monkeypatch.setattr(Position, "play_out", watched)
    for copies, cut in (1, False), (4, True):
        finishers.clear()
        match, _ = Match(2, rules_for(2, set=6, copies=copies)).deal(Random(0))
        quick_move(match.view(match.turn))
        assert (UNFINISHED in finishers) == cut
