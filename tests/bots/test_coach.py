import re
from functools import cache
from itertools import permutations
from random import Random

import pytest

from pipspeak.bots import choose_move
from pipspeak.bots.coach import Advice, advise
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.bots.ideas import Idea
from pipspeak.bots.judges import judge_for
from pipspeak.bots.ranking import Ranking, ranking_of
from pipspeak.bots.reasons import contrasts, explain
from pipspeak.bots.reasons.contrast import IDEAS
from pipspeak.bots.study import find_advice, find_lesson, judge_of
from pipspeak.controls.hints import hint, name_idea
from pipspeak.engine import Draw, Match, Play, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from tests.bots.hint_checks import EVERY_CLAIM, NAMES, check_hint
from tests.bots.positions import SMALL_TABLES, some_turns, turns
from tests.support.recorded import position_in
from tests.support.tables import after, dealt, play

FIVES = [Match(2, rules_for(2, game="fives", limit=30)), Match(3, rules_for(3, game="fives"))]
TRAIN = [Match(2, rules_for(2, game="train")), Match(3, rules_for(3, game="train", set=6, hand=6))]
OTHER_TABLES = [
    Match(2, rules_for(2, hand=14, limit=30)),
    Match(8, rules_for(8, hand=3, limit=20)),
    Match(4, rules_for(4, game="fives", teams=2, hand=7)),
    Match(2, rules_for(2, game="fives", free_draw=True, draw="one", copies=2, hand=4)),
    Match(2, rules_for(2, game="train", set=6, hand=13)),
]


@cache
def names_for(rules, players, seat, lang):
    return Names(words_for(lang), rules, [Player(name) for name in NAMES[:players]], seat)


def said(match, advice=None, lang="en"):
    view, names = match.view(match.turn), names_for(match.rules, match.players, match.turn, lang)
    return hint(names, view, advice or find_advice(view)).text


def compared(match, move, other):
    """As a hint would be, had the search preferred this move."""
    return said(match, Advice(move, explain(match.view(match.turn), move, other), other))


def has_a_choice(match):
    view = match.view(match.turn)
    return len(judge_of(view).moves) > 1 and len(view.hand) > 1


def every_reason(match):
    """As advice: each thing that could be said for any move against any other."""
    view = match.view(match.turn)
    moves = [*distinct_plays(view)[-3:], *(move for move in view.moves if move == Draw())]
    for move, other in permutations(moves, 2):
        for reason in contrasts(view, move, other):
            yield Advice(move, reason, other)


def test_every_reason_that_can_be_given_is_true_of_the_real_tiles_and_is_worded_in_persian():
    heard, given = set(), set()
    spread = [*SMALL_TABLES, *FIVES, TRAIN[1], TRAIN[1], *OTHER_TABLES]
    for seed in range(4 * len(spread)):
        for match in turns(spread[seed % len(spread)], seed):
            for advice in every_reason(match):
                text = said(match, advice)
                given.add(advice.reason.id)
                if (pattern := check_hint(match, text)) not in heard:
                    heard.add(pattern)
                    persian = said(match, advice, "fa")
                    assert set(re.findall("[A-Za-z]+", persian)) <= set(NAMES)
                    assert set(re.findall(r"\d+", text)) <= set(re.findall(r"\d+", persian))
    assert (heard, given) == (set(EVERY_CLAIM), set(IDEAS))


@pytest.mark.parametrize("table", [Match(2), SMALL_TABLES[3], FIVES[0], TRAIN[1]])
def test_a_real_hint_has_one_true_reason_or_none(table):
    positions = [m for seed in range(3) for m in some_turns(table, seed, 3) if has_a_choice(m)]
    advised = [(match, find_advice(match.view(match.turn))) for match in positions]
    reasoned = [(match, advice) for match, advice in advised if advice.reason]
    assert len(reasoned) > 2
    assert all(check_hint(match, said(match, advice)) for match, advice in reasoned)


@pytest.mark.parametrize(
    "wrong",
    [
        "keeps you 2 tiles that fit, not 1",
        "blocks Bo, who has no 5",
        "keeps you a play at each end",
    ],
)
def test_the_check_refuses_a_reason_that_is_false_or_true_of_both(wrong):
    match = after(dealt("6/6 2/5 5/5 2/4 4/5", "0/1 1/1 0/0 0/3 4/4", pile="0/4"), play("2/5"))
    match = after(match, Draw())
    assert check_hint(match, "2/4 beats 4/5: opens an end for your double, 5/5.")
    with pytest.raises(AssertionError):
        check_hint(match, f"5/5 beats 2/4: {wrong}.")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_idea_has_a_reason_and_a_short_name_of_its_own(lang):
    spoken = {name_idea(words_for(lang), idea) for idea in IDEAS.values()}
    assert len(spoken) == len(Idea)
    assert max(len(name.split()) for name in spoken) <= 6


def test_a_move_with_nothing_to_teach_gets_no_reason():
    match = after(dealt("6/6 0/6 1/6 2/3", "4/4 4/5 5/5 3/4", pile="2/2"), play("6/6"), Draw())
    assert compared(match, play("0/6"), play("1/6")) == "0/6, the best move."


def test_an_end_that_is_yours_alone_is_the_reason_to_let_it_wait():
    match = position_in("against-hard", round_number=3, moves=21)
    assert compared(match, Draw(), play("2/2")) == (
        "Drawing beats 2/2: lets the 2 end wait, as it is yours alone."
    )


def test_a_second_end_for_the_same_tile_is_named_without_the_tile():
    hands = "6/6 4/6 4/5 3/4 0/4", "2/6 0/0 0/1 1/1 1/2"
    match = after(dealt(*hands, pile="2/4"), play("6/6"), play("2/6"), Draw(), play("2/4"), Draw())
    assert compared(match, play("4/6", "left"), play("4/6")).startswith("4/6 left beats right: ")


def test_a_partners_lead_is_the_reason_to_leave_it_open():
    hands = "5/5 1/5 0/1", "3/5 2/2 0/0", "2/5 3/4 1/1", "4/4 0/2 0/4"
    match = after(dealt(*hands, teams=2), play("5/5"), play("3/5"))
    assert compared(match, play("3/4"), play("2/5", "left")) == (
        "3/4 beats 2/5: leaves 5 open for your partner Ada, who led it."
    )


def test_cannot_tell_is_not_about_equal():
    match = after(dealt("6/6 0/6 1/6 2/3", "4/4 4/5 5/5 3/4", pile="2/2"), play("6/6"), Draw())
    equal = Advice(play("0/6"), None, play("1/6"), close=True)
    assert said(match, equal) == "0/6, about equal to 1/6."
    assert said(match, equal._replace(unsure=True)) == "0/6 may beat 1/6."


@pytest.mark.parametrize("table", [Match(2), FIVES[0], TRAIN[0]])
def test_the_advice_is_the_hard_bots_move(table):
    for match in some_turns(table, 3, 3):
        view = match.view(match.turn)
        assert advise(judge_for(view, Random(1))).move == choose_move("hard", view, Random(1))


@pytest.mark.parametrize("table", [Match(2), FIVES[0], TRAIN[0]])
def test_a_review_never_blames_a_hint_that_was_followed(table):
    for match in some_turns(table, 4, 2):
        view = match.view(match.turn)
        assert find_lesson(view, find_advice(view).move) is None


def test_a_move_with_no_rival_says_so():
    assert said(after(dealt("6/6 0/0", "0/1 1/2"), play("6/6"))) == "draw: nothing fits."
    assert said(after(dealt("6/6 0/0", "0/6 1/2", draw="none"), play("6/6"))) == (
        "0/6: your only tile that fits."
    )
    match = after(dealt("6/6 4/5", "5/6 3/3"), play("6/6"), play("5/6"))
    assert said(match) == "4/5: your last tile."
    assert said(dealt("1/2 3/3", "5/6 2/2", lead="rotate")) == "3/3: you must play it."


def test_that_the_only_tile_beats_drawing_goes_without_saying():
    match = after(dealt("6/6 5/5 0/1", "5/6 3/3 2/2"), play("6/6"), play("5/6"))
    assert said(match) == "5/5: your only tile that fits."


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


def test_a_rival_who_surely_cannot_play_is_no_reason_to_shed_pips():
    met = 0
    for match in (e for seed in range(60) for e in turns(Match(2, rules_for(2, hand=14)), seed)):
        view, rivals_hand = match.view(match.turn), match.hands[1 - match.turn]
        for moves in permutations(distinct_plays(view), 2):
            ends = {number for move in moves for number in view.open_after(move, None).values()}
            if len(rivals_hand) <= 2 and all(map(ends.isdisjoint, rivals_hand)):
                met += 1
                assert "down to" not in compared(match, *moves)
    assert met > 5
