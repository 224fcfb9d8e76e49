"""The list of unfinished games."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from babel.dates import format_date

from pipspeak.engine import PipspeakError
from pipspeak.engine.player import people
from pipspeak.narration import answers
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words
from pipspeak.plain import plain_text
from pipspeak.session.effects import Listed, Notices, ResumeGame, SavedGame
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen

_MOST_SCORES = 4


class ContinueMenu(Menu):
    def __init__(self, session: Session, games: Sequence[Listed]) -> None:
        rows = [
            Row(str(place), partial(self._label, game), partial(self._resume, game))
            for place, game in enumerate(games)
        ]
        super().__init__(session, rows)

    def _label(self, game: Listed) -> str:
        words = self.words
        if isinstance(game, PipspeakError):
            name = PurePath(str(game.details["path"])).name
            return words.phrase("continue-damaged", file=plain_text(name, 100))
        names = Names(words, game.rules, game.players, people(game.players)[0])
        scores = answers.score_list(names, game.scores, names.sides()[:_MOST_SCORES])
        when, players = _when(words, game), len(game.players)
        return words.phrase("continue-game", when=when, players=players, scores=scores)

    def _resume(self, game: Listed) -> None:
        def sit(notices: Notices) -> None:
            session.tell(*notices)
            session.close(self, lambda: session.push(TableScreen(session)))

        session = self.session
        if isinstance(game, PipspeakError):
            session.refuse(game)
        else:
            session.request(ResumeGame(game.id), sit, owner=self)


def _when(words: Words, game: SavedGame) -> str:
    if game.days_ago in (0, 1):
        return words.phrase("when-recent", days=game.days_ago, time=f"{game.when:%H:%M}")
    return format_date(game.when, "long", locale=words.locale)
