"""The shared match that has just ended: its record is kept, and can be reviewed until the next."""

from collections.abc import Callable
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import MatchRecord
from pipspeak.session.jobs import STORING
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
        self._earlier: set[str] = set()
        self._asked_at: int | None = None
        """The press that asked for a review before the record was stored."""

    @property
    def is_under_review(self) -> bool:
        return self._review in self._session.screens

    def expect(self) -> None:
        self.due_by = self._session.now + _LONGEST_WAIT

    def tick(self) -> float | None:
        if self.due_by is not None and self._session.now >= self.due_by:
            self.due_by = None
        if self._asked_at == self._session.intent.presses and not self._is_coming():
            self._asked_at = None
            self.review()
        return self.due_by

    def _is_coming(self) -> bool:
        return self.due_by is not None or self._session.jobs.storing

    def keep(self, record: MatchRecord, then: Callable[[], None]) -> None:
        def kept(game: str) -> None:
            self.game = game
            then()

        self.due_by, failed = None, partial(self._fail_to_keep, record)
        self._session.request(self._session.home.library.keep_match(record), kept, failed, STORING)

    def keep_earlier(self, record: MatchRecord) -> None:
        def kept(_: str) -> None:
            if record.name not in self._earlier:
                self._earlier.add(record.name)
                tell = partial(self._session.preferences.say_keys, outcome=record.missed)
                self._session.report(lambda: [tell("online-missed-match")])

        keeping = self._session.home.library.keep_match(record)
        self._session.request(keeping, kept, partial(self._fail_to_keep, record), STORING)

    def _fail_to_keep(self, record: MatchRecord, error: PipspeakError) -> None:
        self._asked_at = None
        self._unkept.append(record)
        self._session.refuse(error)

    def review(self) -> None:
        session = self._session
        if self._is_coming() or session.jobs.awaited(self):
            self._asked_at = session.intent.presses if self._is_coming() else None
            session.say("one-moment")
        elif self.game is not None:
            choices = session.home.library.choices(self.game)
            session.request(choices, partial(self._open, self.game), owner=self)
        elif self._unkept:
            self.keep(self._unkept.pop(), self.review)
        else:
            session.say("online-no-record")

    def forget(self) -> None:
        """A record that the disk refused gets another try, and its failure has been told."""
        self._stop_review()
        self.game, self._asked_at, unkept, self._unkept = None, None, self._unkept, []
        for record in unkept:
            keeping = self._session.home.library.keep_match(record)
            self._session.request(keeping, None, partial(self._keep_for_later, record), STORING)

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
