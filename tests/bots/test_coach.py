import re
from itertools import chain, islice, permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.bots import choose_move
from pipspeak.bots.coach import Advice, advise
from pipspeak.bots.judges import judge_for
from pipspeak.bots.ranking import Ranking, ranking_of
from pipspeak.bots.reasons import contrasts, explain
from pipspeak.bots.study import find_advice, find_lesson, judge_of
from pipspeak.controls.hints import hint
from pipspeak.engine import Draw, Match, Play, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from tests.bots.hint_checks import CLAIMS, NAMES, check_hint
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, tables, turns
from tests.support.tables import after, any_table, dealt, play

FIVES = [Match(2, rules_for(2, game="fives", limit=30)), Match(3, rules_for(3, game="fives"))]
TRAIN = [Match(2, rules_for(2, game="train")), Match(3, rules_for(3, game="train", set=6, hand=6))]


def said(match, advice=None, lang="en"):
    view, players = match.view(match.turn), [Player(name) for name in NAMES[: match.players]]
    names = Names(words_for(lang), match.rules, players, match.turn)
    return hint(names, view, advice or find_advice(view)).text


def has_a_choice(match):
    view = match.view(match.turn)
    return len(judge_of(view).moves) > 1 and len(view.hand) > 1


def every_reason(match):
    """As advice: each thing that could be said for any move against any other."""
    view = match.view(match.turn)
    for move, other in permutations(judge_of(view).moves[-4:], 2):
        for reason in filter(None, (explain(view, move, other), *contrasts(view, move, other))):
            yield Advice(move, reason, other)


@pytest.fixture(scope="module")
def hints():
    spread = [*[Match(2)] * 6, *SMALL_TABLES, Match(8)]
    positions = [
        match
        for seed in range(200)
        for match in some_turns(spread[seed % len(spread)], seed, 4)
        if has_a_choice(match)
    ]
    return [(match, said(match)) for match in positions[:500]]


def test_each_reason_is_true_of_the_hinted_move_and_not_of_the_next_best(hints):
    assert len(hints) == 500
    assert len({pattern for match, text in hints for pattern in check_hint(match, text)}) > 12


@pytest.mark.parametrize(("spread", "count"), [(FIVES, 60), (TRAIN, 200)])
def test_so_it_is_in_the_other_games(spread, count):
    positions = (m for seed in range(count) for m in some_turns(spread[seed % 2], seed, 4))
    chosen = list(islice(filter(has_a_choice, positions), count))
    assert len(chosen) == count
    assert len({pattern for match in chosen for pattern in check_hint(match, said(match))}) > 6


def test_few_hints_open_with_the_pips_shed_and_most_are_decided(hints):
    assert sum(bool(re.search(r": sheds \d+ more pip", text)) for _, text in hints) < 100
    assert 25 < sum(" beats " not in text for _, text in hints) < 250


def test_every_reason_that_can_be_given_is_true_and_is_worded_in_persian():
    heard = set()
    spread = [*SMALL_TABLES, *FIVES, *FIVES, TRAIN[1], TRAIN[1]]
    rounds = [turns(spread[seed % len(spread)], seed) for seed in range(4 * len(spread))]
    for match in chain(*rounds):
        for advice in every_reason(match):
            text = said(match, advice)
            if not heard.issuperset(patterns := check_hint(match, text)):
                heard.update(patterns)
                persian = said(match, advice, "fa")
                assert set(re.findall("[A-Za-z]+", persian)) <= set(NAMES)
                assert set(re.findall(r"\d+", text)) <= set(re.findall(r"\d+", persian))
    assert heard == set(CLAIMS)


@settings(max_examples=15)
@given(tables | any_table("fives") | st.sampled_from(TRAIN), seeds)
def test_every_reason_is_true_under_any_options(table, seed):
    for match in some_turns(table, seed, 4):
        for advice in every_reason(match):
            assert check_hint(match, said(match, advice))


@pytest.mark.parametrize(
    "wrong", ["sheds 9 more pips", "sets up your 5/5", "keeps 2 tiles that fit, not 1"]
)
def test_the_check_refuses_a_reason_that_is_false_or_true_of_both(wrong):
    match = after(dealt("6/6 2/5 5/5 2/4 1/3", "0/1 1/1 0/0 0/3 4/4", pile="0/4"), play("2/5"))
    match = after(match, Draw())
    assert check_hint(match, "5/5 beats 2/4: sheds 4 more pips.")
    with pytest.raises(AssertionError):
        check_hint(match, f"5/5 beats 2/4: {wrong}.")


@pytest.mark.parametrize("table", [Match(2), FIVES[0], TRAIN[0]])
def test_the_advice_is_the_hard_bots_move(table):
    for match in some_turns(table, 3, 5):
        view = match.view(match.turn)
        assert advise(judge_for(view, Random(1))).move == choose_move("hard", view, Random(1))


@pytest.mark.parametrize("table", [Match(2), FIVES[0], TRAIN[0]])
def test_a_review_never_blames_a_hint_that_was_followed(table):
    for match in some_turns(table, 4, 4):
        view = match.view(match.turn)
        assert find_lesson(view, find_advice(view).move) is None


def test_a_move_with_no_rival_says_so():
    assert said(after(dealt("6/6 0/0", "0/1 1/2"), play("6/6"))) == "draw: nothing fits."
    assert said(after(dealt("6/6 0/0", "0/6 1/2", draw="none"), play("6/6"))) == (
        "0/6: your only play."
    )
    match = after(dealt("6/6 4/5", "5/6 3/3"), play("6/6"), play("5/6"))
    assert said(match) == "4/5: your last tile."


def test_moves_with_the_same_result_under_best_play_are_about_equal():
    table = Match(2, rules_for(2, hand=14))
    late = [m for seed in range(12) for m in list(turns(table, seed))[-5:] if has_a_choice(m)]

    def result(match, seat):
        if match.turn is None:
            return match.scores[1 - seat] - match.scores[seat]
        results = [result(match.apply(move)[0], seat) for move in match.moves]
        return max(results) if match.turn == seat else min(results)

    verdicts = set()
    for match in [match for match in late if sum(map(len, match.hands)) < 10]:
        advice = find_advice(match.view(match.turn))
        best, second = (result(match.apply(m)[0], match.turn) for m in advice[:3:2])
        assert advice.close == (best == second) or abs(best - second) < 2
        verdicts.add(advice.close)
    assert verdicts == {True, False}


def test_the_next_best_is_the_play_that_lasted_longest_and_a_lead_within_the_noise_is_close():
    moves = first, second, third, _ = play("1/2"), play("1/3"), play("1/4"), Draw()
    values = [[5, 1, 5, 2], [1, 5, 1, 5], [9, 0], [4, 0, 4, 1]]
    assert ranking_of(moves, values) == Ranking(first, second, close=True)
    assert ranking_of(moves[::3], values[::3]) == Ranking(first, Draw(), close=False)
    assert isinstance(ranking_of(moves, values, third).next_best, Play)
