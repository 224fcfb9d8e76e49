"""Invitations and rivals that wait for an answer. One key accepts the latest, from any screen."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from pipspeak.controls.commands import Command
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Control
from pipspeak.session.table.leaving import risks_rating
from pipspeak.session.table.screen import TableScreen

_ACCEPT, _DECLINE = "club-invitation", "club-decline"


class Offer(NamedTuple):
    name: str
    accept: Callable[[], None]
    decline: Callable[[], None]
    labels: tuple[str, str] = (_ACCEPT, _DECLINE)
    lapses_at: float = inf


def offers_of(session: Session) -> "Offers":
    if not any(isinstance(each, Offers) for each in session.background):
        session.background.append(Offers(session))
    return next(each for each in session.background if isinstance(each, Offers))


def table_in(session: Session) -> TableScreen | None:
    return next((each for each in session.screens if isinstance(each, TableScreen)), None)


def is_listening(session: Session) -> bool:
    """Not while the player types, or waits for an answer."""
    if not session.screens or session.teller.unanswered_since is not None:
        return False
    return not isinstance(session.screens[-1], Entry | Connecting)


class Offers(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._latest: tuple[object, Offer] | None = None

    def put(self, topic: object, offer: Offer) -> None:
        """It replaces any before, which the player might otherwise take it for."""
        self._latest = topic, offer
        accept, decline = offer.labels
        self.session.offers[_ACCEPT] = partial(self._button, _ACCEPT, accept, offer, self._accept)
        self.session.offers[_DECLINE] = partial(
            self._button, _DECLINE, decline, offer, offer.decline
        )

    def withdraw(self, topic: object = None) -> None:
        """With no `topic`, whichever stands."""
        if self._latest and topic in (None, self._latest[0]):
            self._latest = None
            del self.session.offers[_ACCEPT], self.session.offers[_DECLINE]

    def tick(self) -> float | None:
        if self._latest and self.session.now >= self._latest[1].lapses_at:
            self.withdraw()
        lapses_at = self._latest[1].lapses_at if self._latest else inf
        return None if lapses_at == inf else lapses_at

    def handle(self, command: Command) -> bool:
        if command.name == "accept":
            self._accept()
        return command.name == "accept"

    def _button(self, id: str, label: str, offer: Offer, act: Callable[[], None]) -> Control:
        return Control(id, self.words.phrase(label, name=offer.name), act)

    def _accept(self) -> None:
        session = self.session
        if isinstance(session.screens[-1], Connecting):
            session.recount(session.screens[-1].state)
        elif self._latest is None:
            session.say("club-no-invitation")
        elif cost := _cost_of_leaving(table_in(session)):
            question = self.preferences.say_keys(cost, "accept")
            session.intent.confirm(self._latest[0], question, self._latest[1].accept, DOUBLE_CLICK)
        else:
            self._latest[1].accept()


def _cost_of_leaving(table: TableScreen | None) -> str:
    """The message that asks first, if one is called for."""
    if table is None:
        return ""
    seat = table.seat
    if risks_rating(seat, table.view):
        return "club-accept-rated"
    plays = seat.shared and seat.roster.in_play and seat.me.seat is not None
    return "club-accept-again" if plays or seat.hosts or seat.unsaved or seat.unsent else ""
