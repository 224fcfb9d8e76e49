"""One person's place at a table: what they know of it, and the way to send it an order."""

from collections.abc import Callable

from pipspeak.engine import Rules
from pipspeak.narration.message import Cue
from pipspeak.narration.online_words import refusal
from pipspeak.protocol.news import (
    Change,
    Chat,
    Lost,
    MatchRecord,
    News,
    Notice,
    Refused,
    Saving,
    Step,
    Welcome,
)
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Person, Roster
from pipspeak.session.effects import OwnMatch, Seated
from pipspeak.session.session import Session
from pipspeak.session.tasks import Effect

_UNANSWERED = frozenset({Ask.SKIP, Ask.LISTEN, Ask.HEARD, Ask.PACE})
_UNASKED = frozenset(
    {Change.DROPPED, Change.LEFT, Change.ARRIVED, Change.RETURNED, Change.DEALING, Change.WARNED}
    | {Change.LOBBY, Change.TALLY, Change.PACE, Change.NOT_SAVING, Change.SAVING_AGAIN}
    | {Change.CLAIM, Change.RENAMED, Change.NOT_COMING}
)

MoveTo = Callable[[Callable[[], Effect[Seated]]], None]
"""Leaves this table for the one that an effect leads to."""


class Seat:
    def __init__(
        self, session: Session, link: str | None, move_to: MoveTo, *, hosts: bool = False
    ) -> None:
        self._session = session
        self.move_to = move_to
        self.own = OwnMatch()
        self.link = link
        """The invitation, or None at a local table."""
        self.hosts = hosts
        """The table is served by this program, and closes with it."""
        self.from_a_menu = bool(session.screens)
        self.unsaved = False
        """This player's own record is behind the game."""
        self.table_unsaved = False
        """The server has said that it cannot save the shared table."""
        self.code, self.you, self.roster = "", 0, Roster(Rules(), 0, (), 0)
        self.at = self.last_chat = 0
        self.connected = True
        self.awaiting = False
        """An order has gone, and its answer has not come."""
        self.unsent = 0
        """Lines of chat that the table has yet to take."""
        self.muted = False
        self.keep_muted: Callable[[bool], None] | None = None
        self._pace = session.preferences.pace
        self.awaited = ""
        """The rival whom this table was opened for, until they arrive."""
        self.suggested = ""
        """What the player has just been told that the table menu offers."""

    @property
    def shared(self) -> bool:
        return self.link is not None

    @property
    def me(self) -> Person:
        return self.roster.person(self.you) or Person(self.you, "", None)

    @property
    def is_master(self) -> bool:
        return self.you == self.roster.master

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
                self.link, self.table_unsaved = news.link or self.link, False
                self._note_taken(*news.chat)
            case Step():
                self.at = news.at
            case Notice():
                self.roster = news.roster
                if news.change in (Change.NOT_SAVING, Change.SAVING_AGAIN):
                    self.table_unsaved = news.change is Change.NOT_SAVING
            case Chat():
                self.last_chat = max(self.last_chat, news.number)
                self._note_taken(news)
            case Refused(error) if error.reason == "too-much-unsent":
                self.unsent -= 1
            case Lost():
                self.connected = False
            case Saving(failure):
                self.unsaved = failure is not None

    def send(self, order: Order) -> None:
        # The connection keeps a line of chat until the table has it.
        if self.connected or order.ask is Ask.CHAT:
            self.awaiting |= self.connected and order.ask not in _UNANSWERED
            self.unsent += order.ask is Ask.CHAT
            self._session.request(self._session.device.send(order._replace(at=self.at)))
        elif order.ask not in _UNANSWERED:
            self.say_offline()

    def take_suggestion(self) -> str:
        suggested, self.suggested = self.suggested, ""
        return suggested

    def follow_pace(self) -> None:
        """The master's own pace is the table's, from the moment that they change it."""
        pace = self._session.preferences.pace
        if pace != self._pace and self.connected:
            self._pace = pace
            if self.is_master:
                self.send(Order(Ask.PACE, pace=pace))

    def say_offline(self) -> None:
        self._session.prompt("online-offline", "leave", cue=Cue.REFUSED)

    def _note_taken(self, *lines: Chat) -> None:
        self.unsent = max(0, self.unsent - sum(line.who == self.you for line in lines))

    def _answers(self, news: News) -> bool:
        if isinstance(news, Chat) or (isinstance(news, Notice) and news.change is Change.READY):
            return news.who == self.you
        return not isinstance(news, Saving | MatchRecord) and not (
            isinstance(news, Notice) and news.change in _UNASKED
        )


def tell_refusal(session: Session, refused: Refused) -> None:
    if refused.text:
        session.recount(lambda: [refusal(session.preferences.words, refused)])
    else:
        session.refuse(refused.error)
