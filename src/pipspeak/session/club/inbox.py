"""The club's news, held until the player can hear it, and the key that accepts an invitation."""

from collections import deque
from functools import partial
from itertools import dropwhile

from pipspeak.controls.commands import Command
from pipspeak.controls.history import History
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.club import (
    ENDINGS,
    INVITATION_SECONDS,
    Befriending,
    ClubNews,
    Dismiss,
    Invitation,
    Invited,
    Rated,
    Withdrawn,
)
from pipspeak.protocol.news import Change, News, Notice, Refused
from pipspeak.session.club.club_list import ClubList
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control
from pipspeak.session.table.screen import TableScreen

_OFFER = "club-invitation"
_MOST_KEPT = 100
_Told = Invited | Rated | Befriending


def inbox_of(session: Session) -> "Inbox":
    if not any(isinstance(each, Inbox) for each in session.background):
        session.background.append(Inbox(session))
    return next(each for each in session.background if isinstance(each, Inbox))


class Inbox(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._received: deque[ClubNews] = deque(maxlen=_MOST_KEPT)
        self._untold: deque[tuple[str, _Told]] = deque(maxlen=_MOST_KEPT)
        self._latest: tuple[str, Invitation] | None = None
        self._lapses_at = 0.0
        self._has_played = False
        """A new rating is told only on the device where it was earned."""
        self._table_told_of_ending = self._must_leave_account = False

    def receive(self, origin: str, news: ClubNews) -> None:
        """It is told at the next tick that allows it."""
        if isinstance(news, Withdrawn):
            self._withdraw(origin, Invited(*news))
        elif news in self._received or (isinstance(news, Rated) and not self._has_played):
            return
        else:
            self._received.append(news)
            self._untold.append((origin, news))
        for screen in self.session.screens:
            if isinstance(screen, ClubList):
                screen.take_news(news)

    def _withdraw(self, origin: str, invited: Invited) -> None:
        if (origin, invited) in self._untold:
            self._untold.remove((origin, invited))
        elif self._latest == (origin, invited.invitation):
            self.forget()

    def change_account(
        self, name: str, *, gone: bool, elsewhere: bool, ending: PipspeakError | None
    ) -> None:
        """`name` is empty for a guest. Nothing of an account that has `gone` may be heard."""
        session, before = self.session, self.preferences.account_name
        is_told, self._table_told_of_ending = self._table_told_of_ending and not name, False
        self.preferences.account_name = name
        self.forget()
        if elsewhere or ending:
            if not is_told:
                self._tell_of_change(before, name, ending)
            self._leave_account()
        if gone:
            self._untold.clear()
            self._received.clear()
            session.history = History()

    def leave_account_soon(self) -> None:
        """After the screen that asked has told of its refusal."""
        self._must_leave_account = True

    def _tell_of_change(self, before: str, name: str, ending: PipspeakError | None) -> None:
        session = self.session
        if self.preferences.buttons:
            # What was said for the last account must not linger in a live region.
            session.request(session.device.hush())
        if name:
            session.say("club-signed-in", name=name)
        elif ending and (ending.details or ending.reason != "signed-out"):
            session.refuse(ending)
        else:
            session.say("club-signed-out-of", name=before)

    def _leave_account(self) -> None:
        """Closes what may show the account's things. The club's menu stays for a guest."""
        session, self._must_leave_account = self.session, False
        shown = [*dropwhile(lambda each: not each.of_account, session.screens)]
        if shown and isinstance(shown[0], ClubList) and not self.preferences.account_name:
            if len(shown) == 1:
                shown[0].show_as_guest()
            del shown[0]
        if shown:
            # A table's parting words are for the account that sat there.
            with session.teller.muted():
                session.close(shown[0])

    def forget(self) -> None:
        self._latest = None
        self.session.offers.pop(_OFFER, None)

    def tick(self) -> float | None:
        if self._must_leave_account:
            self._leave_account()
        while self._untold and self._is_free():
            self._tell(*self._untold.popleft())
        if self._latest and self.session.now >= self._lapses_at:
            self.forget()
        return self._lapses_at if self._latest else None

    def hear(self, news: News) -> None:
        """A rated match is told before the deal, so that the turn is the last thing heard."""
        if isinstance(news, Refused) and news.error.reason in ENDINGS:
            self._table_told_of_ending = True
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

    def _tell(self, origin: str, news: _Told) -> None:
        table = self._table()
        if isinstance(news, Invited):
            if table and table.seat.code == news.invitation.code:
                return
            self._latest = origin, news.invitation
            self._lapses_at = self.session.now + INVITATION_SECONDS
            self.session.offers[_OFFER] = partial(self._offer, news.invitation.name)
        self.session.report(partial(self._word, news))

    def _word(self, news: _Told) -> list[Message]:
        if isinstance(news, Befriending):
            return [self.words.say("club-related", Cue.CHAT, **news.contact._asdict())]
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
