"""Positions from seeded games in which one play is clearly the best."""

from collections.abc import Callable, Iterator
from random import Random

from pipspeak.bots.levels import choose_move
from pipspeak.bots.reasons import contrasts
from pipspeak.bots.review import Lesson, judge
from pipspeak.bots.search import Search, candidates
from pipspeak.engine import Match, Play, Rules, View

# In points: by how much the answer beats each other move, and how much its reason weighs.
_LEAST_LEAD = 1.5
_LEAST_WEIGHT = 1
_MOST_MOVES = 5


def puzzle(rules: Rules, rng: Random, generator_for: Callable[[View], Random]) -> Lesson:
    """For seat 0 of two. Its `played` is the next best play."""
    views = _choices(rules, rng)
    return next(filter(None, (_as_puzzle(view, generator_for) for view in views)))


def _choices(rules: Rules, rng: Random) -> Iterator[View]:
    """One from each of endless rounds, so that every stage of a round has its share."""
    while True:
        views, (match, _) = [], Match(2, rules).deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            plays = [move for move in candidates(view) if isinstance(move, Play)]
            if view.seat == 0 and 1 < len(plays) <= _MOST_MOVES:
                views.append(view)
            match, _ = match.apply(choose_move("normal", view, rng))
        if views:
            yield rng.choice(views)


def _as_puzzle(view: View, generator_for: Callable[[View], Random]) -> Lesson | None:
    moves = candidates(view)
    best, next_best, close = Search(view, generator_for(view)).rank(moves)
    if close or not isinstance(best, Play):
        return None
    if not any(reason.weight >= _LEAST_WEIGHT for reason in contrasts(view, best, next_best)):
        return None
    lessons = []
    for move in sorted(moves, key=lambda move: move != next_best):
        if move != best:
            lesson = judge(view, move, generator_for(view))
            if lesson is None or lesson.cost < _LEAST_LEAD:
                return None
            lessons.append(lesson)
    return lessons[0]
