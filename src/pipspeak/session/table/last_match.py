"""The shared match that has just ended: its record is kept, and can be reviewed until the next."""

from collections.abc import Callable
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.protocol.abilities import RECORD
from pipspeak.protocol.news import MatchRecord
from pipspeak.protocol.roster import Roster
from pipspeak.session.friends.effects import KeepMatch
from pipspeak.session.game_effects import ListChoicesOf
from pipspeak.session.screens.review import Choices, Review
from pipspeak.session.session import Session

_LONGEST_WAIT = 3


class LastMatch:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.game: str | None = None
        """Its id among the player's games."""
        self.due_by: float | None = None
        """While its record is on the way: when to stop waiting for it."""
        self._review: Review | None = None
        self._unkept: list[MatchRecord] = []

    @property
    def is_under_review(self) -> bool:
        return self._review in self._session.screens

    def is_kept_from(self, roster: Roster) -> bool:
        return RECORD in roster.can and self._session.can(KeepMatch)

    def expect(self) -> None:
        self.due_by = self._session.now + _LONGEST_WAIT

    def tick(self) -> float | None:
        if self.due_by is not None and self._session.now >= self.due_by:
            self.due_by = None
        return self.due_by

    def keep(self, record: MatchRecord, then: Callable[[], None]) -> None:
        def kept(game: str) -> None:
            self.game = game
            then()

        def failed(error: PipspeakError) -> None:
            self._unkept.append(record)
            self._session.refuse(error)

        self.due_by = None
        if self._session.can(KeepMatch):
            self._session.request(KeepMatch(record), kept, failed)

    def review(self) -> None:
        session = self._session
        if self.due_by is not None or session.jobs.awaited(self):
            session.say("one-moment")
        elif self.game is not None:
            session.request(ListChoicesOf(self.game), partial(self._open, self.game), owner=self)
        elif self._unkept:
            self.keep(self._unkept.pop(), self.review)
        else:
            session.say("online-no-record")

    def forget(self) -> None:
        """A record that the disk refused gets another try, and its failure has been told."""
        self._stop_review()
        self.game, unkept, self._unkept = None, self._unkept, []
        for record in unkept:
            self._session.request(KeepMatch(record), failed=partial(self._keep_for_later, record))

    def _keep_for_later(self, record: MatchRecord, _: PipspeakError) -> None:
        self._unkept.append(record)

    def _stop_review(self) -> None:
        self._session.jobs.abandon(self)
        if self._review is not None and self.is_under_review:
            self._session.close(self._review)

    def _open(self, game: str, choices: Choices) -> None:
        self._stop_review()
        self._review = Review(self._session, choices, over_match=True, game=game)
        self._session.push(self._review)
