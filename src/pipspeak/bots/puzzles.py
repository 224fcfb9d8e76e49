"""Positions from seeded games in which one play is clearly the best."""

from collections.abc import Iterator
from random import Random

from pipspeak.bots.games.worth import distinct_plays
from pipspeak.bots.judges import Judge
from pipspeak.bots.levels import choose_move
from pipspeak.bots.reasons import contrasts
from pipspeak.bots.review import Lesson, lesson_from
from pipspeak.engine import Match, Play, Rules, View

# In points: by how much the answer beats each other move, and how much its reason weighs.
_LEAST_LEAD = 1.5
_LEAST_WEIGHT = 1
# By ear, a position with more than these is a test of memory.
_MOST_PLAYS = 5
_MOST_TILES = 10


def seeded_choices(rules: Rules, rng: Random) -> Iterator[View]:
    """For seat 0 of two: one from each of endless rounds, so that every stage has its share."""
    while True:
        views, (match, _) = [], Match(2, rules).deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            is_small = view.seat == 0 and len(view.hand) <= _MOST_TILES
            if is_small and 1 < len(distinct_plays(view)) <= _MOST_PLAYS:
                views.append(view)
            match, _ = match.apply(choose_move("normal", view, rng))
        if views:
            yield rng.choice(views)


def as_puzzle(judge: Judge) -> Lesson | None:
    """A lesson whose `played` is the next best play, or None if no play is clearly the best."""
    best, next_best, close, _ = judge.ranking
    if close or not isinstance(best, Play):
        return None
    if not any(each.weight >= _LEAST_WEIGHT for each in contrasts(judge.view, best, next_best)):
        return None
    others = sorted(set(judge.moves) - {best}, key=lambda move: move != next_best)
    if all(judge.clear_lead(move) >= _LEAST_LEAD for move in others):
        return lesson_from(judge, next_best)
    return None
