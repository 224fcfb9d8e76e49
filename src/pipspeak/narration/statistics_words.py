"""A player's statistics, in words."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple, Protocol

from pipspeak.engine.games import LINE
from pipspeak.narration import daily_words, ladder_words
from pipspeak.narration.past_games import in_game, level_name, person_name
from pipspeak.narration.words import Words
from pipspeak.protocol.setup import RIVAL_NAMES
from pipspeak.results.daily import streak
from pipspeak.results.statistics import (
    GameStatistics,
    Group,
    IdeaCost,
    MistakeRate,
    Opponent,
    Statistics,
    Tally,
    Trend,
    opponents_of,
)
from pipspeak.results.summary import Lineup

_FROM_STRONGEST = tuple(reversed(RIVAL_NAMES))


class Phrasing(Protocol):
    def __call__(self, words: Words, /) -> str: ...


class CostliestIdeaLine(NamedTuple):
    """A `Phrasing` that a menu can tell from the rest, to offer practice beside it."""

    cost: IdeaCost
    game: str
    named: bool

    def __call__(self, words: Words) -> str:
        idea, points, mistakes = self.cost
        line = words.phrase(
            "stats-costliest",
            idea=words.phrase(f"idea-{idea}"),
            cost=words.phrase("lesson-points", count=max(1, round(points))),
            count=mistakes,
        )
        return in_game(words, self.game, line, named=self.named)


def statistics_lines(statistics: Statistics, today: date) -> Iterator[Phrasing]:
    """A game is named only where more than the usual one has been played."""
    games = statistics.games
    named = list(games) != [LINE]
    ladders = [game.ladder for game in games.values() if game.ladder]
    for phrase in (ladder_words.rating_trend, ladder_words.progress):
        for ladder in ladders:
            yield partial(_of_game, partial(phrase, now=ladder), ladder.game, named)
    if statistics.daily_days:
        yield partial(daily_words.streak_line, streak=streak(statistics.daily_days, today))
    # A total that only one line makes up would say that line twice.
    if sum(bool(game.whole.tally.matches) for game in games.values()) > 1:
        yield partial(_line, "stats-all", (), statistics.tally)
    for name, game in games.items():
        for line in (*_tallies(game), *([partial(_trend, game.trend)] if game.trend else [])):
            yield partial(_of_game, line, name, named)
        if game.costliest:
            yield CostliestIdeaLine(game.costliest, name, named)
    if not any(game.trend for game in games.values()):
        yield lambda words: words.phrase("stats-no-reviews" if games else "stats-none")


def after_match(words: Words, statistics: Statistics, lineup: Lineup) -> str | None:
    """The score so far against the first person at the table, or else its strongest bot."""
    opponent = min(opponents_of(lineup), key=_weakness)
    if (game := statistics.games.get(lineup.game)) is None:
        return None
    if (tally := (game.duels if lineup.is_duel else game.bigger).against(opponent)) is None:
        return None
    # A run of losses is there for those who ask. It is not pressed on a player who has just lost.
    short = tally._replace(streak=max(tally.streak, 0), best_streak=0)
    title = "stats-against" if lineup.is_duel else "stats-bigger-against"
    line = _line(title, (opponent,), short, words)
    return in_game(words, lineup.game, line, named=lineup.game != LINE)


def _weakness(opponent: Opponent) -> int:
    known = opponent.is_bot and opponent.name in _FROM_STRONGEST
    return _FROM_STRONGEST.index(opponent.name) if known else -1


def _of_game(line: Phrasing, game: str, named: bool, words: Words) -> str:
    return in_game(words, game, line(words), named=named)


def _tallies(game: GameStatistics) -> Iterator[Phrasing]:
    if game.duels.tally.matches and game.bigger.tally.matches:
        yield partial(_line, "stats-all", (), game.whole.tally)
    yield from _of_group(game.duels, "stats-duels", "stats-against")
    yield from _of_group(game.bigger, "stats-bigger", "stats-bigger-against")


def _of_group(group: Group, title: str, title_against: str) -> Iterator[Phrasing]:
    if group.tally.matches and group.tally not in group.opponents.values():
        yield partial(_line, title, (), group.tally)
    for opponents, tally in group.opponents.items():
        yield partial(_line, title_against, opponents, tally)


def _line(title: str, opponents: tuple[Opponent, ...], tally: Tally, words: Words) -> str:
    names = words.listing((_name(words, each) for each in opponents), "and")
    heading = words.phrase(title, names=names)
    return words.phrase("stats-line", title=heading, figures=_figures(words, tally))


def _name(words: Words, opponent: Opponent) -> str:
    if opponent.is_bot:
        return words.phrase("stats-bot", level=level_name(words, opponent.name))
    return person_name(words, opponent.name)


def _figures(words: Words, tally: Tally) -> str:
    parts = [words.phrase("stats-wins", wins=tally.wins, matches=tally.matches)]
    if abs(tally.streak) > 1:
        message = "stats-streak" if tally.streak > 0 else "stats-losing-streak"
        parts.append(words.phrase(message, count=abs(tally.streak)))
    if tally.best_streak > max(1, tally.streak):
        parts.append(words.phrase("stats-best-streak", count=tally.best_streak))
    return words.listing(parts)


def _trend(trend: Trend, words: Words) -> str:
    recent = _rate(words, trend.recent)
    if trend.earlier is None:
        return words.phrase("stats-one-review", rate=recent)
    return words.phrase(
        "stats-trend",
        verdict=words.phrase(f"stats-{trend.direction}"),
        count=trend.recent.matches,
        recent=recent,
        earlier=_rate(words, trend.earlier),
    )


def _rate(words: Words, rate: MistakeRate) -> str:
    return words.phrase("stats-rate", mistakes=rate.mistakes, choices=rate.choices)
