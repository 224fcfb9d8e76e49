"""One person's place at a table: what they know of it, and the way to send it an order."""

from pipspeak.engine import Rules
from pipspeak.narration.message import Cue
from pipspeak.protocol.news import Change, Chat, Lost, News, Notice, Saving, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Person, Roster
from pipspeak.session.effects import Send
from pipspeak.session.session import Session

_UNANSWERED = frozenset({Ask.SKIP, Ask.LISTEN, Ask.HEARD})
_UNASKED = frozenset(
    {Change.DROPPED, Change.LEFT, Change.ARRIVED, Change.RETURNED, Change.DEALING, Change.WARNED}
)


class Seat:
    def __init__(self, session: Session, link: str | None, *, hosts: bool = False) -> None:
        self._session = session
        self.link = link
        """The invitation, or None at a local table."""
        self.hosts = hosts
        """The table is served by this program, and closes with it."""
        self.unsaved = False
        self.code, self.you, self.roster = "", 0, Roster(Rules(), 0, (), 0)
        self.at = self.last_chat = 0
        self.connected = True
        self.awaiting = False
        """An order has gone, and its answer has not come."""

    @property
    def shared(self) -> bool:
        return self.link is not None

    @property
    def me(self) -> Person:
        return self.roster.person(self.you) or Person(self.you, "", None)

    @property
    def leads(self) -> bool:
        return self.roster.leader == self.me

    @property
    def alone(self) -> bool:
        return not any(person.here and person.id != self.you for person in self.roster.seated)

    def follow(self, news: News) -> None:
        self.awaiting &= not self._answers(news)
        match news:
            case Welcome():
                self.code, self.you, self.roster = news.code, news.you, news.roster
                self.at, self.last_chat, self.connected = news.at, news.last_chat, True
            case Step():
                self.at = news.at
            case Notice():
                self.roster = news.roster
            case Chat():
                self.last_chat = max(self.last_chat, news.number)
            case Lost():
                self.connected = False
            case Saving(failure):
                self.unsaved = failure is not None

    def send(self, order: Order) -> None:
        if self.connected:
            self.awaiting |= order.ask not in _UNANSWERED
            self._session.request(Send(order._replace(at=self.at)))
        elif order.ask not in _UNANSWERED:
            self.say_offline()

    def say_offline(self) -> None:
        self._session.prompt("online-offline", "leave", cue=Cue.REFUSED)

    def _answers(self, news: News) -> bool:
        if isinstance(news, Chat) or (isinstance(news, Notice) and news.change is Change.READY):
            return news.who == self.you
        return not isinstance(news, Saving) and not (
            isinstance(news, Notice) and news.change in _UNASKED
        )
