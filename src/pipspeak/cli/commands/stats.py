"""`pipspeak stats` prints the player's statistics."""

import gc
import json

from pipspeak.cli.launch import Launch
from pipspeak.narration.past_games import statistics_lines
from pipspeak.narration.problems import explain
from pipspeak.records.survey import Survey
from pipspeak.results.statistics import GameStatistics, Statistics, Trend, statistics
from pipspeak.results.summary import Summary

_SECONDS_BEFORE_PROGRESS, _SECONDS_BETWEEN_PROGRESS = 2, 5


def run(launch: Launch) -> None:
    # A summary for each match is made and kept, so a search for garbage would find none.
    gc.disable()
    words, survey = launch.words, Survey(launch.shelf)
    for problem in launch.settings_problems():
        launch.warn(problem)
    games, unread = survey.games(_SECONDS_BEFORE_PROGRESS)
    while unread:
        launch.warn(words.say("games-reading", count=unread))
        games, unread = survey.games(_SECONDS_BETWEEN_PROGRESS)
    for game in games:
        if not isinstance(game, Summary):
            launch.warn(explain(words, game))
    figures = statistics(game for game in games if isinstance(game, Summary))
    if launch.flags.get("json"):
        print(json.dumps(_as_json(figures)))
    else:
        for line in statistics_lines(figures):
            print(words.message(line(words)).text)


def _as_json(figures: Statistics) -> dict[str, object]:
    games = {name: _game_json(game) for name, game in figures.games.items()}
    return {**figures.tally._asdict(), "games": games}


def _game_json(game: GameStatistics) -> dict[str, object]:
    met = {
        kind: {
            opponent.name: tally._asdict()
            for opponent, tally in game.opponents.items()
            if opponent.is_bot == is_bot
        }
        for kind, is_bot in (("bots", True), ("people", False))
    }
    return {**game.tally._asdict(), **met, "mistakes": game.trend and _trend_json(game.trend)}


def _trend_json(trend: Trend) -> dict[str, object]:
    rates = {"recent": trend.recent._asdict(), "earlier": trend.earlier and trend.earlier._asdict()}
    return trend._asdict() | rates
