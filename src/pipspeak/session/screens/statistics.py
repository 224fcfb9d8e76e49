"""The player's statistics, a line at a time."""

from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import clause
from pipspeak.narration.statistics_words import CostliestIdeaLine, Phrasing, statistics_lines
from pipspeak.narration.words import Words
from pipspeak.results.statistics import statistics
from pipspeak.results.summary import Summary
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.listing import with_games
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Screen, Session


def offer_statistics(asker: Screen) -> None:
    def offer(listing: GameList) -> None:
        figures = statistics(listing.summaries)
        damaged = [partial(_damaged, error=e) for e in listing.games if not isinstance(e, Summary)]
        lines: list[Phrasing] = [*statistics_lines(figures, listing.now.date()), *damaged]
        if figures.games or damaged:
            rows = []
            for at, line in enumerate(lines):
                rows.append(Row(str(at), partial(word, line)))
                if isinstance(line, CostliestIdeaLine):
                    rows.append(_practice_row(session, line.game, line.cost.idea))
            menu = Menu(session, rows)
            menu.of_account = True
            session.push(menu)
        else:
            session.say("stats-none")

    def word(line: Phrasing) -> str:
        return line(session.preferences.words)

    session = asker.session
    with_games(asker, offer)


def _practice_row(session: Session, game: str, idea: str) -> Row:
    def label() -> str:
        words = session.preferences.words
        return words.phrase("stats-practise", idea=words.phrase(f"idea-{idea}"))

    def practise() -> None:
        from pipspeak.bots.ideas import Idea
        from pipspeak.session.screens.practice import Practice

        session.push(Practice(session, game, Idea(idea)))

    return Row(f"practise-{game}", label, practise)


def _damaged(words: Words, error: PipspeakError) -> str:
    return words.phrase("stats-damaged", problem=clause(words, error, flags=False))
