"""Waits for the list of kept games, which is slow only while an index is being rebuilt."""

from collections.abc import Callable
from functools import partial

from pipspeak.narration.message import Message
from pipspeak.session.library_effects import GameList
from pipspeak.session.screens.waiting import Waiting
from pipspeak.session.session import Screen, Session

_AT_FIRST = 0.15
_SECONDS_BETWEEN_PROGRESS = 4

Then = Callable[[GameList], None]


def with_games(asker: Screen, then: Then, *, unfinished: bool = False) -> None:
    session = asker.session

    def take(listing: GameList) -> None:
        if session.screens[-1] is not asker:
            return
        if listing.unread:
            session.push(Reading(session, listing.unread, then, unfinished=unfinished))
        else:
            if listing.more_coming:
                session.say("games-more-coming")
            then(listing)

    session.jobs.abandon(asker)
    session.request(
        session.home.library.list_games(_AT_FIRST, unfinished=unfinished), take, owner=asker
    )


class Reading(Waiting):
    def __init__(self, session: Session, unread: int, then: Then, *, unfinished: bool) -> None:
        super().__init__(session)
        self._unread, self._then = unread, then
        self._read_on = partial(session.home.library.list_games, 1, unfinished=unfinished)
        self._told_at = session.now

    def state(self) -> list[Message]:
        return [self.words.say("games-reading", count=self._unread)]

    def open(self) -> None:
        # A script's transcript is the same at any speed.
        if not self.session.piped:
            super().open()
        self.session.request(self._read_on(), self._take, self.fail, owner=self)

    def _take(self, listing: GameList) -> None:
        session, self._unread = self.session, listing.unread
        if not listing.unread:
            return session.close(self, lambda: self._then(listing))
        if session.now - self._told_at >= _SECONDS_BETWEEN_PROGRESS and not session.piped:
            self._told_at = session.now
            session.recount(self.state)
        return session.request(self._read_on(), self._take, self.fail, owner=self)
