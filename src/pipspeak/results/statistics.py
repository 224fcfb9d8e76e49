"""A player's statistics, as pure functions of summaries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player
from pipspeak.results.daily import days_kept, tries_by_day
from pipspeak.results.ladder import Standing, ladder_matches, standing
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


class Group(NamedTuple):
    """Matches of one game: all of them, its duels, or its bigger tables."""

    tally: Tally
    opponents: dict[tuple[Opponent, ...], Tally]
    """The most often met first. Those who were always met together stand together."""

    def against(self, opponent: Opponent) -> Tally | None:
        return next((each for met, each in self.opponents.items() if opponent in met), None)


class GameStatistics(NamedTuple):
    whole: Group
    duels: Group
    bigger: Group
    trend: Trend | None
    costliest: IdeaCost | None
    ladder: Standing | None
    """None before a first ladder match."""


class Statistics(NamedTuple):
    tally: Tally
    games: dict[str, GameStatistics]
    """The most often played first."""
    daily_days: frozenset[date]
    """Those that count for a streak."""


class _Results:
    """Gathers a group's wins and losses, oldest first."""

    def __init__(self) -> None:
        self.whole: list[bool] = []
        self._against: dict[Opponent, list[bool]] = defaultdict(list)
        self._met_in: dict[Opponent, list[int]] = defaultdict(list)

    def lists_for(self, lineup: Lineup) -> list[list[bool]]:
        for opponent in (met := opponents_of(lineup)):
            self._met_in[opponent].append(id(lineup))
        return [self.whole, *(self._against[opponent] for opponent in met)]

    def group(self) -> Group:
        together: dict[tuple[int, ...], list[Opponent]] = defaultdict(list)
        for opponent in sorted(self._against, key=lambda each: (-len(self._against[each]), each)):
            together[tuple(self._met_in[opponent])].append(opponent)
        tallies = {tuple(met): tally(self._against[met[0]]) for met in together.values()}
        return Group(tally(self.whole), tallies)


def statistics(summaries: Iterable[Summary]) -> Statistics:
    """Only the player's own matches count, once won or lost. A review counts before that."""
    own = _that_count(summaries)
    overall: list[bool] = []
    whole, duels, bigger = (defaultdict[str, _Results](_Results) for _ in range(3))
    reviews: dict[str, list[Findings]] = defaultdict(list)
    # Keyed by identity, since hashing a lineup costs more than all else that a match needs.
    counted_in: dict[int, list[list[bool]]] = {}
    for summary in own:
        lineup = summary.lineup
        if summary.findings and summary.findings.choices:
            reviews[lineup.game].append(summary.findings)
        if summary.is_decided:
            if id(lineup) not in counted_in:
                groups = whole[lineup.game], (duels if lineup.is_duel else bigger)[lineup.game]
                lists = (results for group in groups for results in group.lists_for(lineup))
                counted_in[id(lineup)] = [overall, *lists]
            won = summary.won
            for results in counted_in[id(lineup)]:
                results.append(won)
    climbed, games = ladder_matches(own), {}
    for game in sorted({*whole, *reviews}, key=lambda game: (-len(whole[game].whole), game)):
        ladder = standing(climbed, game)
        games[game] = GameStatistics(
            whole=whole[game].group(),
            duels=duels[game].group(),
            bigger=bigger[game].group(),
            trend=trend(reviews[game]),
            costliest=costliest_idea(reviews[game]),
            ladder=ladder if ladder.ratings else None,
        )
    return Statistics(tally(overall), games, days_kept(own))


def _that_count(summaries: Iterable[Summary]) -> list[Summary]:
    """The oldest first, with no practice and no second try at a daily deal."""
    own = [each for each in summaries if each.counts and each.lineup.seat is not None]
    repeats = {each.id for tries in tries_by_day(own).values() for each in tries[1:]}
    counted = (e for e in own if e.kind is not MatchKind.PRACTICE and e.id not in repeats)
    return sorted(counted, key=Summary.order)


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
