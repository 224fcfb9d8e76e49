"""A seat at another's table. Its ticket says how it was left, and it follows the sign-in."""

from collections.abc import Callable
from contextlib import suppress

from pipspeak.engine import PipspeakError
from pipspeak.home.base import HomeBase
from pipspeak.home.library import Library
from pipspeak.home.network import Connected
from pipspeak.home.tickets import Tickets
from pipspeak.protocol.club import ENDINGS
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Person
from pipspeak.protocol.ticket import Ticket
from pipspeak.session.effects import Beside, Table

NO_WAY_BACK = ("no-table", "removed", "table-closed", "no-longer-open", "parted-by-block")


class TicketedTable(Table):
    def __init__(
        self, home: HomeBase, library: Library, connected: Connected, key: str, ticket: Ticket
    ) -> None:
        self.key, self._ticket, self._kept = key, ticket, ticket
        self._home, self._library, self._tickets = home, library, Tickets(home)
        self._table, _, welcome, self._rejoin = connected
        self._release = home.store.hold(key)
        self._shown = self._sign_in
        """The sign-in that the table was last shown."""
        self._ending = ""
        self._unsent: tuple[Order, float] | None = None
        self._follow(welcome)

    def account(self) -> str:
        """The id of the account that has the seat, if one does."""
        # A sign-in from an earlier release learns its id only once it has reached its club.
        return (self._shown.id or self._sign_in.id) if self._me.account else ""

    def keep_ticket(self) -> None:
        """Until it is left in good order, a table counts as unfinished."""
        self._kept = self._ticket = self._now()._replace(unfinished=True)
        self._tickets.keep(self.key, self._ticket)

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        def pass_on(news: News) -> None:
            if isinstance(news, Refused) and news.error.reason in ENDINGS and self._sit_again():
                return
            self._follow(news)
            if not isinstance(news, Step) and _gist(self._now()) != _gist(self._kept):
                with suppress(PipspeakError):
                    self.keep_ticket()
            deliver(news)
            if isinstance(news, Welcome) and (unsent := self._unsent):
                self._unsent = None
                self._table.send(*unsent)
            elif isinstance(news, Notice):
                self._sign_in_as_guest()

        self._library.account_at_table = self.account
        self._table.open(pass_on, beside, now)

    def send(self, order: Order, now: float) -> None:
        if order.ask is Ask.READY and self._sign_in_as_guest():
            self._unsent = order, now
        else:
            self._table.send(order, now)

    def keep_muted(self, muted: bool) -> None:
        self._ticket = self._ticket._replace(muted=muted)
        with suppress(PipspeakError):
            self.keep_ticket()

    def close(self) -> None:
        self._table.close()
        # Otherwise the ticket is now the other window's.
        if self._ending != "opened-elsewhere":
            with suppress(PipspeakError):
                self._tickets.keep(self.key, self._now())
        if self._release:
            self._release()

    @property
    def _sign_in(self) -> Credential:
        return self._home.sign_ins.at(self._ticket.link.origin)

    @property
    def _me(self) -> Person:
        return self._roster.person(self._you) or Person(self._you, "", None)

    def _now(self) -> Ticket:
        roster, view, stands = self._roster, self._view, self._ending not in NO_WAY_BACK
        plays = view is not None and view.seat is not None and not view.winners
        return self._ticket._replace(
            others=tuple(person.name for person in roster.seated if person.id != self._you),
            unfinished=plays and stands,
            company=stands and roster.goes_on_without(self._you),
            account=self.account() or self._ticket.account,
            watch=not self._me.wants_seat,
        )

    def _sign_in_as_guest(self) -> bool:
        """Between matches, a guest whose device has since signed in becomes that account."""
        if self._me.account or self._roster.in_play or self._ending:
            return False
        now = self._sign_in
        if now.token in ("", self._shown.token):
            return False
        self._shown = now
        if any(each.account and each.name == now.name for each in self._roster.people):
            return False
        self._rejoin(now.token)
        return True

    def _sit_again(self) -> bool:
        """After the table has refused a sign-in, unless the player's own has ended with it."""
        now, before = self._sign_in, self._shown
        if not self._me.account:
            self._rejoin("")
        elif now.token not in ("", before.token) and now.id == before.id:
            # The password was changed on this device.
            self._shown = now
            self._rejoin(now.token)
        else:
            return False
        return True

    def _follow(self, news: News) -> None:
        if isinstance(news, Welcome):
            self._you, self._roster, self._view = news.you, news.roster, news.view
            self._ticket = self._ticket._replace(token=news.token or self._ticket.token)
        elif isinstance(news, Step):
            self._view = news.view
        elif isinstance(news, Notice):
            self._roster = news.roster
            self._view = self._view if news.roster.players else None
        elif isinstance(news, Refused) and news.final:
            self._ending = news.error.reason


def _gist(ticket: Ticket) -> tuple[object, ...]:
    """What must be stored at once, since a program that is killed needs it to come back."""
    return ticket.token, ticket.account, ticket.watch
