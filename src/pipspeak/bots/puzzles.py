"""Positions from seeded games in which one play is clearly the best."""

from collections.abc import Callable, Iterator
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

from pipspeak.bots.games.worth import distinct_plays
from pipspeak.bots.ideas import Idea
from pipspeak.bots.judges import Judge
from pipspeak.bots.levels import choose_move
from pipspeak.bots.puzzle_ideas import table_for
from pipspeak.bots.reasons import explain
from pipspeak.bots.review import Lesson, lesson_from
from pipspeak.engine import Match, Move, Play, Rules, View
from pipspeak.engine.deal import shuffle
from pipspeak.protocol.choice import FirstRound

# In points: by how much the answer beats each other move, and how much its reason weighs.
_LEAST_LEAD = 1.5
_LEAST_WEIGHT = 1
# By ear, a position with more than these is a test of memory.
_MOST_PLAYS = 5
_MOST_TILES = 10
# One search plays and judges at most so many, which takes about a second.
_MOST_ROUNDS = 40
_MOST_JUDGED = 6


class Puzzle(NamedTuple):
    lesson: Lesson
    """Its `played` is the next best play."""
    round: FirstRound


def search(
    game: str, rng: Random, idea: Idea | None, judge_of: Callable[[View], Judge]
) -> Puzzle | None:
    for view, round in islice(_candidates(game, rng, idea), _MOST_JUDGED):
        if lesson := _as_puzzle(judge_of(view), idea):
            return Puzzle(lesson, round)
    return None


def _candidates(game: str, rng: Random, idea: Idea | None) -> Iterator[tuple[View, FirstRound]]:
    """At most one from each round, so that every stage has its share."""
    seats, rules = table_for(game, idea)
    for _ in range(_MOST_ROUNDS):
        choices = list(_small_choices(seats, rules, rng))
        rng.shuffle(choices)
        yield from islice((each for each in choices if _may_teach(each[0], idea)), 1)


def _small_choices(seats: int, rules: Rules, rng: Random) -> Iterator[tuple[View, FirstRound]]:
    """Those of seat 0, in one round between normal bots."""
    match, moves = Match(seats, rules), list[Move]()
    deal = shuffle(rules, seats, match.out, rng, 1)
    match, _ = match.deal(deal)
    while match.turn is not None:
        view = match.view(match.turn)
        is_small = view.seat == 0 and len(view.hand) <= _MOST_TILES
        if is_small and 1 < len(distinct_plays(view)) <= _MOST_PLAYS:
            yield view, FirstRound(deal, tuple(moves))
        moves.append(choose_move("normal", view, rng))
        match, _ = match.apply(moves[-1])


def _may_teach(view: View, idea: Idea | None) -> bool:
    """It costs far less to ask than which play is the best."""
    return any(_teaches(view, *pair, idea) for pair in permutations(distinct_plays(view), 2))


def _teaches(view: View, move: Move, other: Move, idea: Idea | None) -> bool:
    reason = explain(view, move, other)
    return reason is not None and reason.weight >= _LEAST_WEIGHT and idea in (None, reason.idea)


def _as_puzzle(judge: Judge, idea: Idea | None) -> Lesson | None:
    best, next_best, close, _ = judge.ranking
    if close or not isinstance(best, Play) or not _teaches(judge.view, best, next_best, idea):
        return None
    others = sorted(set(judge.moves) - {best}, key=lambda move: move != next_best)
    if all(judge.clear_lead(move) >= _LEAST_LEAD for move in others):
        return lesson_from(judge, next_best)
    return None
