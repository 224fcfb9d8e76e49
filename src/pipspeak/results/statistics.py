"""A player's statistics, as pure functions of summaries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from pipspeak.engine.player import Player
from pipspeak.results.summary import Findings, Lineup, Summary

MOST_COMPARED = 10
"""The latest reviews, up to this many, are set against as many before them."""
# In standard errors. A smaller change in the share of mistakes may well be luck.
_CLEAR_CHANGE = 1.64


class Opponent(NamedTuple):
    """All bots of one level, or one person."""

    name: str
    is_bot: bool


class Tally(NamedTuple):
    matches: int
    wins: int
    streak: int
    """The latest wins in a row. Losses in a row are below zero."""
    best_streak: int


class MistakeRate(NamedTuple):
    matches: int
    choices: int
    mistakes: int


class Trend(NamedTuple):
    reviewed: int
    recent: MistakeRate
    earlier: MistakeRate | None
    direction: str | None
    """ "shrinking", "growing" or "unclear". None with nothing to compare."""


class IdeaCost(NamedTuple):
    idea: str
    points: float
    mistakes: int


class GameStatistics(NamedTuple):
    tally: Tally
    opponents: dict[Opponent, Tally]
    """The most often met first."""
    trend: Trend | None
    costliest: IdeaCost | None


class Statistics(NamedTuple):
    tally: Tally
    games: dict[str, GameStatistics]
    """The most often played first."""


def statistics(summaries: Iterable[Summary]) -> Statistics:
    """Only the player's own matches count, once won or lost. A review counts before that."""
    own = [each for each in summaries if each.counts and each.lineup.seat is not None]
    own.sort(key=Summary.order)
    overall: list[bool] = []
    by_game: dict[str, list[bool]] = defaultdict(list)
    by_opponent: dict[str, dict[Opponent, list[bool]]] = defaultdict(lambda: defaultdict(list))
    reviews: dict[str, list[Findings]] = defaultdict(list)
    # Keyed by identity, since hashing a lineup costs more than all else that a match needs.
    counted_in: dict[int, list[list[bool]]] = {}
    for summary in own:
        lineup = summary.lineup
        if summary.findings and summary.findings.choices:
            reviews[lineup.game].append(summary.findings)
        if summary.winners or summary.out:
            if id(lineup) not in counted_in:
                met = [by_opponent[lineup.game][each] for each in opponents_of(lineup)]
                counted_in[id(lineup)] = [overall, by_game[lineup.game], *met]
            won = summary.won
            for results in counted_in[id(lineup)]:
                results.append(won)
    games = {
        game: GameStatistics(
            tally(by_game[game]),
            _ranked(by_opponent[game]),
            trend(reviews[game]),
            costliest_idea(reviews[game]),
        )
        for game in sorted({*by_game, *reviews}, key=lambda game: (-len(by_game[game]), game))
    }
    return Statistics(tally(overall), games)


def opponents_of(lineup: Lineup) -> list[Opponent]:
    return list(dict.fromkeys(map(_opponent, lineup.rivals)))


def tally(results: Sequence[bool]) -> Tally:
    """From wins and losses, oldest first."""
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(results)] or [0]
    return Tally(len(results), sum(results), runs[-1], max(0, *runs))


def trend(reviews: Sequence[Findings]) -> Trend | None:
    """From reviews, oldest match first."""
    if len(reviews) < 2:
        return Trend(1, _rate(reviews), None, None) if reviews else None
    span = min(MOST_COMPARED, len(reviews) // 2)
    recent, earlier = _rate(reviews[-span:]), _rate(reviews[-2 * span : -span])
    change = recent.mistakes / recent.choices - earlier.mistakes / earlier.choices
    share = (recent.mistakes + earlier.mistakes) / (recent.choices + earlier.choices)
    error = sqrt(share * (1 - share) * (1 / recent.choices + 1 / earlier.choices))
    direction = "shrinking" if change < 0 else "growing"
    is_clear = abs(change) > _CLEAR_CHANGE * error
    return Trend(len(reviews), recent, earlier, direction if is_clear else "unclear")


def costliest_idea(reviews: Sequence[Findings]) -> IdeaCost | None:
    """In the latest reviews alone, so that an idea which has been learnt gives way."""
    costs: dict[str, list[float]] = defaultdict(list)
    for review in reviews[-MOST_COMPARED:]:
        for _, cost, idea in review.mistakes:
            if idea:
                costs[idea].append(cost)
    totals = (IdeaCost(idea, round(sum(each), 2), len(each)) for idea, each in costs.items())
    return max(totals, key=lambda total: (total.points, total.mistakes), default=None)


def _rate(reviews: Sequence[Findings]) -> MistakeRate:
    choices = sum(review.choices for review in reviews)
    return MistakeRate(len(reviews), choices, sum(len(review.mistakes) for review in reviews))


def _opponent(player: Player) -> Opponent:
    return Opponent(player.bot or player.name, player.bot is not None)


def _ranked(results: dict[Opponent, list[bool]]) -> dict[Opponent, Tally]:
    order = sorted(results, key=lambda opponent: (-len(results[opponent]), opponent))
    return {opponent: tally(results[opponent]) for opponent in order}
