"""`pipspeak stats` prints the player's statistics."""

import gc
import json
from datetime import date

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.narration.problems import explain
from pipspeak.narration.statistics_words import statistics_lines
from pipspeak.results.daily import streak
from pipspeak.results.statistics import GameStatistics, Statistics, Trend, statistics
from pipspeak.results.summary import Summary
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    # A summary for each match is made and kept, so a search for garbage would find none.
    gc.disable()
    words = launch.words
    launch.warn(*launch.settings_problems())
    listing = run_now(launch.home.library.every_game(Progress(launch)))
    for game in listing.games:
        if not isinstance(game, Summary):
            launch.warn(explain(words, game))
    figures, today = statistics(listing.summaries), listing.now.date()
    if launch.flags.get("json"):
        print(json.dumps(_as_json(figures, today)))
    else:
        for line in statistics_lines(figures, today):
            print(words.message(line(words)).text)


def _as_json(figures: Statistics, today: date) -> dict[str, object]:
    games = {name: _game_json(game) for name, game in figures.games.items()}
    days = streak(figures.daily_days, today).days
    return {**figures.tally._asdict(), "daily_streak": days, "games": games}


def _game_json(game: GameStatistics) -> dict[str, object]:
    met = {
        kind: {
            opponent.name: tally._asdict()
            for opponents, tally in game.whole.opponents.items()
            for opponent in opponents
            if opponent.is_bot == is_bot
        }
        for kind, is_bot in (("bots", True), ("people", False))
    }
    reviews = {
        "mistakes": game.trend and _trend_json(game.trend),
        "costliest_idea": game.costliest and game.costliest._asdict(),
    }
    ladder = {
        "rating": game.ladder and game.ladder.ratings[-1].points,
        "beaten": game.ladder.beaten if game.ladder else (),
    }
    return {**game.whole.tally._asdict(), **met, **reviews, **ladder}


def _trend_json(trend: Trend) -> dict[str, object]:
    rates = {"recent": trend.recent._asdict(), "earlier": trend.earlier and trend.earlier._asdict()}
    return trend._asdict() | rates
