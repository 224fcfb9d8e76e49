"""`pipspeak stats` prints the player's statistics."""

import gc
import json

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.narration.past_games import statistics_lines
from pipspeak.narration.problems import explain
from pipspeak.results.statistics import GameStatistics, Statistics, Trend, statistics
from pipspeak.results.summary import Summary
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    # A summary for each match is made and kept, so a search for garbage would find none.
    gc.disable()
    words = launch.words
    launch.warn(*launch.settings_problems())
    games = run_now(launch.home.library.every_game(Progress(launch)))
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
    reviews = {
        "mistakes": game.trend and _trend_json(game.trend),
        "costliest_idea": game.costliest and game.costliest._asdict(),
    }
    return {**game.tally._asdict(), **met, **reviews}


def _trend_json(trend: Trend) -> dict[str, object]:
    rates = {"recent": trend.recent._asdict(), "earlier": trend.earlier and trend.earlier._asdict()}
    return trend._asdict() | rates
