"""The club's news, held until the player can hear it, and the key that accepts an invitation."""

from collections import deque
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.controls.history import History
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.club import INVITATION_SECONDS, ClubNews, Dismiss, Invitation, Invited, Rated
from pipspeak.protocol.news import Change, News, Notice
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control
from pipspeak.session.table.screen import TableScreen

_OFFER = "club-invitation"
_MOST_KEPT = 100


def inbox_of(session: Session) -> "Inbox":
    if not any(isinstance(each, Inbox) for each in session.background):
        session.background.append(Inbox(session))
    return next(each for each in session.background if isinstance(each, Inbox))


class Inbox(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._received: deque[ClubNews] = deque(maxlen=_MOST_KEPT)
        self._untold: deque[tuple[str, ClubNews]] = deque(maxlen=_MOST_KEPT)
        self._latest: tuple[str, Invitation] | None = None
        self._lapses_at = 0.0
        self._has_played = False
        """A new rating is told only on the device where it was earned."""

    def receive(self, origin: str, news: ClubNews) -> None:
        """It is told at the next tick that allows it."""
        if news not in self._received and (self._has_played or not isinstance(news, Rated)):
            self._received.append(news)
            self._untold.append((origin, news))

    def change_account(self, name: str, *, gone: bool, elsewhere: bool) -> None:
        """`name` is empty for a guest. Nothing of an account that has `gone` may be heard."""
        session, self.preferences.account_name = self.session, name
        self.forget()
        if elsewhere:
            session.say("club-signed-in" if name else "club-signed-out", name=name)
            if shown := next((each for each in session.screens if each.of_account), None):
                # A table's parting words are for the account that sat there.
                with session.teller.muted():
                    session.close(shown)
        if gone:
            self._untold.clear()
            self._received.clear()
            session.history = History()

    def forget(self) -> None:
        self._latest = None
        self.session.offers.pop(_OFFER, None)

    def tick(self) -> float | None:
        while self._untold and self._is_free():
            self._tell(*self._untold.popleft())
        if self._latest and self.session.now >= self._lapses_at:
            self.forget()
        return self._lapses_at if self._latest else None

    def hear(self, news: News) -> None:
        """Before the deal, so that the turn is still the last thing heard."""
        if (table := self._table()) is None or not table.seat.roster.rated:
            return
        self._has_played = True
        deals = isinstance(news, Notice) and news.change is Change.DEALING
        if deals and (table.view is None or table.view.winners):
            self.session.report(lambda: [self.words.say("club-is-rated")])

    def handle(self, command: Command) -> bool:
        if command.name == "accept":
            self._accept_latest()
        return command.name == "accept"

    def accept(self, origin: str, invitation: Invitation) -> None:
        def join() -> None:
            session.push(Connecting(session, session.home.friends.join(link)))

        session, link = self.session, f"{origin}/{invitation.code}"
        self.forget()
        session.request(session.home.club.ask(Dismiss(invitation.name)), failed=lambda _: None)
        if table := self._table():
            session.close(table, join)
        else:
            join()

    def _table(self) -> TableScreen | None:
        return next((s for s in self.session.screens if isinstance(s, TableScreen)), None)

    def _is_free(self) -> bool:
        session, table = self.session, self._table()
        view = table.view if table else None
        has_turn = view is not None and view.turn is not None and view.turn == view.seat
        if has_turn or not session.screens or session.teller.unanswered_since is not None:
            return False
        return not isinstance(session.screens[-1], Entry | Connecting)

    def _tell(self, origin: str, news: ClubNews) -> None:
        table = self._table()
        if isinstance(news, Invited):
            if table and table.seat.code == news.invitation.code:
                return
            self._latest = origin, news.invitation
            self._lapses_at = self.session.now + INVITATION_SECONDS
            self.session.offers[_OFFER] = partial(self._offer, news.invitation.name)
        self.session.report(partial(self._word, news))

    def _word(self, news: ClubNews) -> list[Message]:
        if isinstance(news, Rated):
            way = "up" if news.change > 0 else "down" if news.change else "same"
            return [self.words.say("club-rated", rating=news.rating, way=way, by=abs(news.change))]
        name = news.invitation.name
        return [self.preferences.say_keys("club-invites", "accept", cue=Cue.ARRIVE, name=name)]

    def _offer(self, name: str) -> Control:
        return Control(_OFFER, self.words.phrase("club-invitation", name=name), self._accept_latest)

    def _accept_latest(self) -> None:
        """Leaving other people's match, or closing their table, asks first."""
        session, table = self.session, self._table()
        if self._latest is None or isinstance(session.screens[-1], Connecting):
            session.say("club-no-invitation")
            return
        accept = partial(self.accept, *self._latest)
        seat = table.seat if table else None
        if (
            seat
            and seat.shared
            and (seat.hosts or (seat.roster.in_play and seat.me.seat is not None))
        ):
            question = self.preferences.say_keys("club-accept-again", "accept")
            session.intent.confirm(_OFFER, question, accept, DOUBLE_CLICK)
        else:
            accept()
