"""The shared match that has just ended: its record is kept, and can be reviewed until the next."""

from collections.abc import Callable
from functools import partial

from pipspeak.protocol.abilities import RECORD
from pipspeak.protocol.news import MatchRecord
from pipspeak.protocol.roster import Roster
from pipspeak.session.friends.effects import KeepMatch
from pipspeak.session.game_effects import ListChoicesOf
from pipspeak.session.screens.review import Choices, Review
from pipspeak.session.session import Session


class LastMatch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.game: str | None = None
        """Its id among the player's games."""
        self._review: Review | None = None

    def is_kept_from(self, roster: Roster) -> bool:
        return RECORD in roster.can and self._session.can(KeepMatch)

    def keep(self, record: MatchRecord, then: Callable[[], None]) -> None:
        def kept(game: str) -> None:
            self.game = game
            then()

        if self._session.can(KeepMatch):
            self._session.request(KeepMatch(record), kept)

    def review(self) -> None:
        session = self._session
        if self.game is None or session.jobs.awaited(self):
            session.say("online-no-record" if self.game is None else "one-moment")
        else:
            session.request(ListChoicesOf(self.game), partial(self._open, self.game), owner=self)

    def stop_review(self) -> None:
        self._session.jobs.abandon(self)
        if self._review is not None and self._review in self._session.screens:
            self._session.close(self._review)

    def forget(self) -> None:
        self.stop_review()
        self.game = None

    def _open(self, game: str, choices: Choices) -> None:
        self.stop_review()
        self._review = Review(self._session, choices, over_match=True, game=game)
        self._session.push(self._review)
