"""The player's statistics, a line at a time."""

from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration.past_games import Phrasing, statistics_lines
from pipspeak.narration.problems import clause
from pipspeak.narration.words import Words
from pipspeak.results.statistics import statistics
from pipspeak.results.summary import Summary
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Screen


def offer_statistics(asker: Screen) -> None:
    def offer(listing: GameList) -> None:
        figures = statistics(game for game in listing.games if isinstance(game, Summary))
        damaged = [partial(_damaged, error=e) for e in listing.games if not isinstance(e, Summary)]
        lines: list[Phrasing] = [*statistics_lines(figures), *damaged]
        if figures.games or damaged:
            rows = [Row(str(at), partial(word, line)) for at, line in enumerate(lines)]
            menu = Menu(session, rows)
            menu.of_account = True
            session.push(menu)
        else:
            session.say("stats-none")

    def word(line: Phrasing) -> str:
        return line(session.preferences.words)

    session = asker.session
    with_games(asker, offer)


def _damaged(words: Words, error: PipspeakError) -> str:
    return words.phrase("stats-damaged", problem=clause(words, error, flags=False))
