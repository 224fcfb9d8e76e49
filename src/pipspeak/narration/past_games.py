"""Kept matches and their statistics, in words."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple, Protocol

from pipspeak.engine.games import LINE
from pipspeak.engine.player import Player
from pipspeak.narration import answers, dates
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words
from pipspeak.results.statistics import (
    IdeaCost,
    MistakeRate,
    Opponent,
    Statistics,
    Tally,
    Trend,
    opponents_of,
)
from pipspeak.results.summary import Lineup, Summary

_MOST_SCORES = 4
_MOST_NAMES = 3
_LEVELS_FROM_STRONGEST = ("hard", "normal", "easy")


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
        return _in_game(words, self.game, line, named=self.named)


def game_label(words: Words, game: Summary, now: datetime, *, all_unfinished: bool) -> str:
    """The result first, unless the whole list shares it. Then what tells it from the others."""
    rules, players, seat = game.lineup
    names = Names(words, rules, players, seat)
    if seat is None:
        winners = names.of_all(game.winners)
        state = "others-won" if game.winners else "others-unfinished"
        facts = {"winners": winners, "count": len(game.winners)} if game.winners else {}
    elif all_unfinished and not game.out:
        state, facts = "waiting", {}
    else:
        is_lost = game.winners or game.out
        state, facts = "won" if game.won else "lost" if is_lost else "unfinished", {}
    head = words.phrase(
        f"game-{state}", rivals=_company(words, game.lineup), round=game.round, **facts
    )
    scores = answers.score_list(names, game.scores, names.sides()[:_MOST_SCORES])
    label = words.phrase("game-label", head=head, scores=scores, when=_when(words, game, now))
    label = label if game.counts else words.phrase("game-other-copy", label=label)
    return _in_game(words, game.lineup.game, label, named=game.lineup.game != LINE)


def statistics_lines(statistics: Statistics) -> Iterator[Phrasing]:
    """A game is named only where more than the usual one has been played."""
    several = len(statistics.games) > 1
    if several:
        yield partial(_total, tally=statistics.tally, name=None)
    for name, game in statistics.games.items():
        named = several or name != LINE
        if game.tally.matches:
            yield partial(_total, tally=game.tally, name=name if named else None)
        for opponent, tally in game.opponents.items():
            yield partial(_against, opponent=opponent, tally=tally, game=name, named=named)
        if game.trend:
            yield partial(_trend, trend=game.trend, game=name, named=named)
        if game.costliest:
            yield CostliestIdeaLine(game.costliest, name, named)
    if not any(game.trend for game in statistics.games.values()):
        yield lambda words: words.phrase("stats-no-reviews" if statistics.games else "stats-none")


def after_match(words: Words, statistics: Statistics, lineup: Lineup) -> str | None:
    """The score so far against the first person at the table, or else its strongest bot."""
    game = statistics.games.get(lineup.game)
    opponent = min(opponents_of(lineup), key=_weakness)
    if game is None or (tally := game.opponents.get(opponent)) is None:
        return None
    # A run of losses is there for those who ask. It is not pressed on a player who has just lost.
    short = tally._replace(streak=max(tally.streak, 0), best_streak=0)
    return _against(words, opponent, short, lineup.game, named=lineup.game != LINE)


def _weakness(opponent: Opponent) -> int:
    known = opponent.is_bot and opponent.name in _LEVELS_FROM_STRONGEST
    return _LEVELS_FROM_STRONGEST.index(opponent.name) if known else -1


def _total(words: Words, tally: Tally, name: str | None) -> str:
    title = words.phrase("stats-all") if name is None else _game_name(words, name)
    return words.phrase("stats-line", title=title, figures=_figures(words, tally))


def _against(words: Words, opponent: Opponent, tally: Tally, game: str, named: bool) -> str:
    name = _level(words, opponent.name) if opponent.is_bot else _person(words, opponent.name)
    message = "stats-against-bots" if opponent.is_bot else "stats-against"
    line = words.phrase(
        "stats-line", title=words.phrase(message, name=name), figures=_figures(words, tally)
    )
    return _in_game(words, game, line, named=named)


def _figures(words: Words, tally: Tally) -> str:
    parts = [words.phrase("stats-wins", wins=tally.wins, matches=tally.matches)]
    if abs(tally.streak) > 1:
        message = "stats-streak" if tally.streak > 0 else "stats-losing-streak"
        parts.append(words.phrase(message, count=abs(tally.streak)))
    if tally.best_streak > max(1, tally.streak):
        parts.append(words.phrase("stats-best-streak", count=tally.best_streak))
    return words.listing(parts)


def _trend(words: Words, trend: Trend, game: str, named: bool) -> str:
    recent = _rate(words, trend.recent)
    if trend.earlier is None:
        line = words.phrase("stats-one-review", rate=recent)
    else:
        line = words.phrase(
            "stats-trend",
            verdict=words.phrase(f"stats-{trend.direction}"),
            count=trend.recent.matches,
            recent=recent,
            earlier=_rate(words, trend.earlier),
        )
    return _in_game(words, game, line, named=named)


def _rate(words: Words, rate: MistakeRate) -> str:
    return words.phrase("stats-rate", mistakes=rate.mistakes, choices=rate.choices)


def _in_game(words: Words, game: str, line: str, *, named: bool) -> str:
    return words.phrase("in-game", game=_game_name(words, game), line=line) if named else line


def _game_name(words: Words, game: str) -> str:
    name = words.phrase(f"value-game-{game}") if words.has(f"value-game-{game}") else game
    return name[:1].upper() + name[1:]


def _level(words: Words, level: str) -> str:
    return words.phrase(f"value-bots-{level}") if level in _LEVELS_FROM_STRONGEST else level


def _person(words: Words, name: str) -> str:
    return name or words.phrase("default-name")


def _company(words: Words, lineup: Lineup) -> str:
    """People by name, and bots by their level."""
    rivals: list[Player] = lineup.rivals
    parts = [_person(words, rival.name) for rival in rivals if rival.bot is None]
    if len(parts) > _MOST_NAMES + 1:
        parts[_MOST_NAMES:] = [words.phrase("game-more-people", count=len(parts) - _MOST_NAMES)]
    for level, count in Counter(rival.bot for rival in rivals if rival.bot).items():
        parts.append(words.phrase("game-bots", count=count, level=_level(words, level)))
    return words.listing(parts, "and")


def _when(words: Words, game: Summary, now: datetime) -> str:
    when = datetime.fromtimestamp(min(max(game.started, 86_400), 4e9), now.tzinfo)
    return dates.moment(words, when, (now.date() - when.date()).days)
