"""A seat at another's table, whose ticket says how it was left."""

from collections.abc import Callable
from contextlib import suppress

from pipspeak.engine import PipspeakError
from pipspeak.home.network import Connected
from pipspeak.home.tickets import Ticket
from pipspeak.protocol.news import News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Order
from pipspeak.session.effects import Beside, Table

NO_WAY_BACK = ("no-table", "removed", "table-closed")


class TicketedTable(Table):
    def __init__(
        self,
        connected: Connected,
        key: str,
        ticket: Ticket,
        keep: Callable[[Ticket], None],
        release: Callable[[], object] | None,
    ) -> None:
        """`release` lets the ticket go, for another window to take."""
        self.key, self._ticket, self._keep, self._release = key, ticket, keep, release
        self._table, _, welcome = connected
        self._has_ended = False
        self._follow(welcome)

    @property
    def is_an_accounts(self) -> bool:
        return bool((me := self._roster.person(self._you)) and me.account)

    def ticket(self) -> Ticket:
        view = self._view
        others = tuple(person.name for person in self._roster.seated if person.id != self._you)
        plays = view is not None and view.seat is not None and not view.winners
        return self._ticket._replace(others=others, unfinished=plays and not self._has_ended)

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        def pass_on(news: News) -> None:
            token = self._ticket.token
            self._follow(news)
            if token != self._ticket.token:
                self._keep_quietly(self.ticket()._replace(unfinished=True))
            deliver(news)

        self._table.open(pass_on, beside, now)

    def send(self, order: Order, now: float) -> None:
        self._table.send(order, now)

    def keep_muted(self, muted: bool) -> None:
        self._ticket = self._ticket._replace(muted=muted)
        self._keep_quietly(self.ticket()._replace(unfinished=True))

    def close(self) -> None:
        self._table.close()
        self._keep_quietly(self.ticket())
        if self._release:
            self._release()

    def _keep_quietly(self, ticket: Ticket) -> None:
        with suppress(PipspeakError):
            self._keep(ticket)

    def _follow(self, news: News) -> None:
        if isinstance(news, Welcome):
            self._you, self._roster, self._view = news.you, news.roster, news.view
            self._ticket = self._ticket._replace(token=news.token or self._ticket.token)
        elif isinstance(news, Step):
            self._view = news.view
        elif isinstance(news, Notice):
            self._roster = news.roster
        elif isinstance(news, Refused) and news.final:
            self._has_ended = news.error.reason in NO_WAY_BACK
