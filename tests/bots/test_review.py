from random import Random

from hypothesis import given, settings

from pipspeak.bots.judges import clear_mean, judge_for
from pipspeak.bots.review import lesson_from
from pipspeak.bots.search import effect
from pipspeak.engine import Draw, Match, rules_for
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, turns
from tests.support.tables import after, any_table, dealt, play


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


def test_a_gap_within_the_noise_counts_as_none():
    rng = Random(0)
    weights = [rng.random() for _ in range(400)]
    noise = [[rng.gauss(0, 10) for _ in weights] for _ in range(200)]
    assert sum(clear_mean(gaps, weights) != 0 for gaps in noise) <= 3
    assert all(1 < clear_mean([gap + 5 for gap in gaps], weights) < 9 for gaps in noise)


def test_a_gap_that_rests_on_a_few_heavy_worlds_counts_as_none():
    assert clear_mean([5] * 100, [1000] + [1] * 99) == 0
    assert clear_mean([], []) == 0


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
    for game in ("line", "fives"):
        for match in some_turns(Match(2, rules_for(2, game=game)), 1, 2):
            view = match.view(match.turn)
            forward, backward = judge_for(view, Random(0)), judge_for(view, Random(0))
            costs = [forward.cost(move) for move in view.moves[:3]]
            assert costs == [backward.cost(move) for move in view.moves[2::-1]][::-1]


def test_a_score_passed_over_in_all_fives_is_a_lesson():
    match = after(dealt("6/6 0/0 1/1", "3/6 2/6 1/2", game="fives", lead="double"), play("6/6"))
    lesson = judge(match.view(1), play("2/6"), Random(0))
    assert (lesson.better.tile, lesson.reason.id) == (play("3/6").tile, "scores")


def test_a_round_that_could_have_been_ended_costs_no_more_than_the_hand():
    match = dealt("5/12 3/3 3/12", "0/1 0/2 1/2", pile="0/4", game="train")
    view = after(match, play("3/12", "mexican"), Draw()).view(0)
    lesson = judge(view, play("5/12", "train-0"), Random(0))
    assert (lesson.better, lesson.cost) == (play("3/3", "mexican"), 23)
    assert lesson.reason.id == "out-this-turn"
