"""The club's news, held until the player can hear it, and the key that accepts an invitation."""

from collections import deque
from functools import partial
from itertools import dropwhile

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
from pipspeak.protocol.news import Change, News, Notice, Refused, Welcome
from pipspeak.session.club.club_list import ClubList
from pipspeak.session.club.offers import Offer, is_listening, offers_of, table_in
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.session import Screen, Session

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
        self._offers = offers_of(session)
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
        else:
            self._offers.withdraw(invited.invitation.code)

    def change_account(
        self, name: str, *, gone: bool, elsewhere: bool, ending: PipspeakError | None
    ) -> None:
        """`name` is empty for a guest. Nothing of an account that has `gone` may be heard."""
        session, before = self.session, self.preferences.account_name
        is_told, self._table_told_of_ending = self._table_told_of_ending and not name, False
        self.preferences.account_name = name
        self._offers.withdraw()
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

    def tick(self) -> None:
        if self._must_leave_account:
            self._leave_account()
        while self._untold and self._is_free():
            self._tell(*self._untold.popleft())

    def hear(self, news: News) -> None:
        """A rated match is told before the deal, so that the turn is the last thing heard."""
        if isinstance(news, Refused) and news.error.reason in ENDINGS:
            self._table_told_of_ending = True
        if isinstance(news, Welcome):
            self._offers.withdraw(news.code)
        if (table := table_in(self.session)) is None or not table.seat.roster.rated:
            return
        self._has_played = True
        deals = isinstance(news, Notice) and news.change is Change.DEALING
        if deals and (table.view is None or table.view.winners):
            self.session.report(lambda: [self.words.say("club-is-rated")])

    def accept(self, origin: str, invitation: Invitation) -> None:
        """The player stays where they are until the friend's table has taken them."""
        joining = self.session.home.friends.join(f"{origin}/{invitation.code}")
        self.session.push(Connecting(self.session, joining, table_in(self.session)))

    def decline(self, origin: str, invitation: Invitation) -> None:
        def declined(_: object) -> None:
            session.say("club-declined", name=invitation.name)
            self.receive(origin, Withdrawn(invitation, 0))

        session = self.session
        if not session.jobs.awaited(self):
            session.request(session.home.club.ask(Dismiss(invitation.name)), declined, owner=self)

    def _is_free(self) -> bool:
        view = table.view if (table := table_in(self.session)) else None
        has_turn = view is not None and view.turn is not None and view.turn == view.seat
        return not has_turn and is_listening(self.session)

    def _tell(self, origin: str, news: _Told) -> None:
        if isinstance(news, Invited):
            table, invitation = table_in(self.session), news.invitation
            if table and table.seat.code == invitation.code:
                return
            accept, decline = (
                partial(act, origin, invitation) for act in (self.accept, self.decline)
            )
            offer = Offer(invitation.name, accept, decline)
            lapses_at = self.session.now + INVITATION_SECONDS
            self._offers.put(invitation.code, offer._replace(lapses_at=lapses_at))
        self.session.report(partial(self._word, news))

    def _word(self, news: _Told) -> list[Message]:
        if isinstance(news, Befriending):
            return [self.words.say("club-related", Cue.CHAT, **news.contact._asdict())]
        if isinstance(news, Rated):
            way = "up" if news.change > 0 else "down" if news.change else "same"
            return [self.words.say("club-rated", rating=news.rating, way=way, by=abs(news.change))]
        name = news.invitation.name
        return [self.preferences.say_keys("club-invites", "accept", cue=Cue.ARRIVE, name=name)]
