from functools import cache
from math import inf
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from pipspeak.bots import choose_move
from pipspeak.bots.certainties import goes_out, wins_match
from pipspeak.bots.games.endgame import solve_by_engine
from pipspeak.bots.gaps import Batch, GuessedDeals, weighted_mean
from pipspeak.bots.judges import Judge, judge_for
from pipspeak.bots.ranking import Ranking
from pipspeak.bots.review import attempt_at, lesson_from
from pipspeak.bots.search import effect
from pipspeak.bots.study import find_lesson, judge_attempt
from pipspeak.engine import Draw, Match, Play, rules_for
from pipspeak.records.choices import choices_of
from pipspeak.records.reader import read_record
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, turns
from tests.support.tables import after, any_table, dealt, play

SMALL_TRAIN = Match(2, rules_for(2, game="train", set=6, hand=4, limit=12))


def choices_in(name):
    record = read_record(Path(__file__).with_name("records") / f"{name}.jsonl")
    return choices_of(record.header, record.entries, 0)


def judge(view, played, rng):
    return lesson_from(judge_for(view, rng), played)


def test_a_forced_move_teaches_nothing():
    view = after(dealt("6/6 0/0", "0/1 1/2"), play("6/6")).view(1)
    assert judge(view, Draw(), Random(0)) is None


def test_either_of_two_equal_plays_is_right():
    view = after(dealt("6/6 4/6", "4/4 0/1", pile="0/2"), play("6/6"), Draw()).view(0)
    assert judge(view, Draw(), Random(0)) is not None
    for side in ("left", "right"):
        assert judge(view, play("4/6", side), Random(0)) is None


def test_drawing_instead_of_going_out_is_a_costly_lesson():
    match = after(dealt("6/6 4/5", "5/6 3/3"), play("6/6"), play("5/6"))
    view = match.view(0)
    lesson = judge(view, Draw(), Random(0))
    assert (lesson.view, lesson.played, lesson.better) == (view, Draw(), play("4/5"))
    assert 2 < lesson.cost < 20
    assert judge(view, play("4/5"), Random(0)) is None


def test_the_error_of_a_weighted_mean_is_its_real_scatter():
    rng = Random(0)
    weights = [rng.random() ** 2 for _ in range(300)]
    found = [weighted_mean([rng.gauss(5, 10) for _ in weights], weights) for _ in range(200)]
    assert 120 < sum(abs(mean - 5) < error for mean, error in found) < 152


def test_a_gap_that_rests_on_a_few_heavy_deals_proves_nothing():
    assert weighted_mean([5] * 100, [1000] + [1] * 99) == (5, inf)
    assert weighted_mean([], []) == (0, inf)


class NoisyJudge(Judge):
    """Each move loses a known number of points, under as much noise as it is given."""

    batch_size, batches, most_deciding = 50, 4, 4
    _solve = _rough_worths = None

    def __init__(self, losses, seed):
        super().__init__(dealt("6/6 0/1 0/2 0/3", "1/1 1/2 1/3 1/4").view(0), Random(seed))
        self.moves, self._losses = list(losses), losses

    def _rank(self):
        return Ranking(*self.moves[:2], False)

    def _guess(self, count, rng):
        drawn = {m: [rng.gauss(-a, b) for _ in range(count)] for m, (a, b) in self._losses.items()}
        return Batch([1] * count, lambda move: [(points, points) for points in drawn[move]])


BEST, BLAMED, TRIED = play("6/6"), play("0/1"), play("0/2")


def costs_told(loss, noise):
    losses = {BEST: (0, 0), BLAMED: (loss, noise)}
    return [cost for seed in range(300) if (cost := NoisyJudge(losses, seed).cost(BLAMED))]


def test_a_move_that_is_as_good_is_hardly_ever_blamed():
    assert len(costs_told(0, 30)) <= 3


def test_a_cost_is_not_swollen_by_the_luck_that_made_it_a_lesson():
    costs = costs_told(5, 30)
    assert 60 < len(costs) < 240
    assert sum(costs) / len(costs) == pytest.approx(5, rel=0.12)


def tries(loss, noise):
    losses = {BEST: (0, 0), BLAMED: (5, 1), TRIED: (loss, noise)}
    judges = [NoisyJudge(losses, seed) for seed in range(40)]
    return [(each, attempt_at(lesson_from(each, BLAMED), each, TRIED)) for each in judges]


def test_a_try_that_fares_worse_than_the_blamed_move_is_told_its_cost_however_noisy():
    for judge, attempt in tries(7, 80):
        assert not attempt.is_good
        assert attempt.lesson or judge.measured(TRIED).points < judge.cost(BLAMED)


def test_a_try_is_good_only_when_it_is_shown_to_be():
    assert all(attempt.is_good for _, attempt in tries(0, 3))
    assert sum(not (attempt.is_good or attempt.lesson) for _, attempt in tries(1, 40)) > 25


def test_a_draw_that_is_worse_than_the_blamed_play_is_not_praised():
    _, view, played = choices_in("worse-try")[-1]
    lesson = find_lesson(view, played)
    tried = judge_attempt(lesson, Draw())
    assert (lesson.cost, tried.lesson.cost) == pytest.approx((5.4, 7.1), abs=2)
    assert judge_attempt(lesson, played).lesson == lesson


def test_every_move_meets_the_same_deals_whatever_was_asked_before():
    def guess(rng):
        luck = [rng.random() for _ in range(30)]
        return Batch([1] * 30, lambda move: [(move, move + each) for each in luck])

    deals = GuessedDeals(guess, "seed")
    deals.gap(1, 2, 3)
    assert deals.gap(7, 2, 2) == (5, 0, 5)


def test_a_lesson_holds_up_when_judged_afresh():
    lessons = []
    for table in SMALL_TABLES[:4]:
        for match in some_turns(table, 2, 6):
            view = match.view(match.turn)
            if lesson := judge(view, view.moves[-1], Random(0)):
                lessons.append(lesson)
                reverse = judge(view, lesson.better, Random(1))
                assert reverse is None or effect(view, reverse.better) != effect(
                    view, lesson.played
                )
    assert len(lessons) >= 3


def test_a_solved_endgame_gives_its_exact_cost():
    table = Match(2, rules_for(2, hand=14))
    views = [m.view(m.turn) for seed in range(8) for m in list(turns(table, seed))[-8:]]
    views = [view for view in views if sum(view.counts) <= 12]
    costs = [lesson.cost for v in views if (lesson := judge(v, v.moves[0], Random(0)))]
    assert costs
    assert all(cost == int(cost) for cost in costs)


@settings(max_examples=5)
@given(any_table(), seeds)
def test_a_lesson_names_another_legal_move_at_any_table(table, seed):
    (match,) = some_turns(table, seed, 1)
    view = match.view(match.turn)
    lesson = judge(view, view.moves[-1], Random(seed))
    if lesson is not None:
        assert lesson.better in view.moves
        assert effect(view, lesson.better) != effect(view, lesson.played)
        assert lesson.cost >= 0.5


def test_a_move_costs_the_same_whatever_was_asked_before():
    for table in (Match(2), Match(2, rules_for(2, game="fives")), SMALL_TRAIN):
        for match in some_turns(table, 1, 1):
            view = match.view(match.turn)
            forward, backward = judge_for(view, Random(0)), judge_for(view, Random(0))
            costs = [forward.cost(move) for move in view.moves[:3]]
            assert costs == [backward.cost(move) for move in view.moves[2::-1]][::-1]


def test_a_score_passed_over_in_all_fives_is_a_lesson():
    match = after(dealt("6/6 0/0 1/1", "3/6 2/6 1/2", game="fives", lead="double"), play("6/6"))
    lesson = judge(match.view(1), play("2/6"), Random(0))
    assert (lesson.better.tile, lesson.reason.id) == (play("3/6").tile, "scores")


def test_a_way_out_that_is_passed_over_is_a_lesson_unless_waiting_loses_nothing():
    def lesson_after(rivals_hand, *replies):
        match = dealt("5/6 6/12 11/11 11/12", rivals_hand, game="train", pile="0/4")
        match = after(match, play("6/12", "train-0"), play("2/12", "train-1"))
        view = after(match, play("11/12", "mexican"), *replies).view(0)
        assert choose_move("hard", view, Random(0)) == play("11/11", "mexican")
        return judge(view, play("5/6", "train-0"), Random(0))

    assert lesson_after("2/12 2/2 2/3 0/1", play("2/2", "train-1"), play("2/3", "train-1"))
    assert lesson_after("2/12 3/3 1/3 0/1", Draw()) is None


def test_no_play_of_a_turn_that_lays_the_whole_hand_is_a_lesson():
    last_turn = [choice for choice in choices_in("train-way-out") if len(choice.view.hand) <= 4]
    assert len(last_turn) >= 3
    assert [find_lesson(view, move) for _, view, move in last_turn] == [None] * len(last_turn)


def ends_this_turn(match, move, is_enough):
    """By trying everything in the engine, with no draw."""
    if not isinstance(move, Play):
        return False
    later = after(match, move)
    if is_enough(later):
        return True
    goes_on = later.turn == match.turn and match.view(match.turn).after(move).again
    return goes_on and any(ends_this_turn(later, each, is_enough) for each in later.moves)


def test_a_way_out_is_found_exactly_when_the_engine_has_one():
    long_ways = 0
    for match in (match for seed in range(250) for match in turns(SMALL_TRAIN, seed)):
        seat = match.turn
        for move in match.moves:
            real = ends_this_turn(match, move, lambda later, seat=seat: not later.hands[seat])
            assert goes_out(match.view(seat), move) == real
            long_ways += real and len(match.hands[seat]) > 1
    assert long_ways > 10


WINNABLE = [
    Match(2, rules_for(2, game="fives", limit=20, free_draw=True, hand=3)),
    Match(4, rules_for(4, game="fives", limit=20, teams=2)),
    Match(2, rules_for(2, limit=4, hand=3)),
    Match(4, rules_for(4, limit=6, teams=2, team_out="all", hand=2)),
    SMALL_TRAIN,
]


@pytest.mark.parametrize("table", WINNABLE)
def test_a_sure_win_is_real_and_is_taken_and_passing_it_over_is_always_a_lesson(table):
    lessons = 0
    for match in (match for seed in range(400) for match in turns(table, seed, 3)):
        view = match.view(seat := match.turn)
        wins = [move for move in view.moves if wins_match(view, move)]
        for move in wins:
            assert ends_this_turn(match, move, lambda later, seat=seat: seat in later.winners)
        if wins and (others := [move for move in view.moves if move not in wins]):
            assert choose_move("hard", view, Random(0)) in wins
            lesson = find_lesson(view, others[-1])
            assert (lesson.missed_win, lesson.better in wins, lesson.cost >= 1) == (True,) * 3
            assert find_lesson(view, wins[-1]) is None
            if (lessons := lessons + 1) == 4:
                break
    assert lessons == 4


def test_in_all_fives_every_score_that_reaches_the_limit_is_known_to_win():
    for match in (match for seed in range(30) for match in turns(WINNABLE[0], seed, 3)):
        for move in match.moves:
            if match.turn in (later := after(match, move)).winners and later.hands[match.turn]:
                is_at_once = later.view(None).result is None
                assert wins_match(match.view(match.turn), move) == is_at_once


@pytest.mark.parametrize("options", [{"game": "fives", "hand": 14}, {"game": "train", "hand": 13}])
def test_a_round_with_nothing_hidden_is_solved_as_a_full_search_would(options):
    table, solved = Match(2, rules_for(2, set=6, limit=1000, **options)), 0
    for match in (match for seed in range(10) for match in turns(table, seed)):
        seat, sign = match.turn, 1 if match.rules.is_race else -1

        @cache
        def lead(state, seat=seat, sign=sign):
            if state.turn is None:
                return sign * (state.scores[seat] - state.scores[1 - seat])
            leads = [lead(after(state, move)) for move in state.moves]
            return max(leads) if state.turn == seat else min(leads)

        if not match.pile and len(match.moves) > 1 and sum(map(len, match.hands)) <= 7:
            before = sign * (match.scores[seat] - match.scores[1 - seat])
            for move in match.moves:
                _, points = solve_by_engine(match.view(seat), move)
                assert points == lead(after(match, move)) - before
            solved += 1
    assert solved > 5
