"""A tab's seat at one of its server's tables. News and orders pass with no socket between."""

from collections.abc import Callable

from pipspeak.net.server.table import ServedTable
from pipspeak.protocol.news import News, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.session.effects import Beside, Table
from pipspeak.table.seating import Member


class TabSeat(Table):
    def __init__(self, table: ServedTable, hello: Hello) -> None:
        self.table, self.hello = table, hello
        self.has_left = False
        self._member: Member | None = None
        self._early: list[News] = []
        self._deliver: Callable[[News], None] = self._early.append

    def admit(self, new_token: str | None = None, heard: tuple[int, int] | None = None) -> Welcome:
        """Gives the first welcome that it ever had."""
        hello = self.hello._replace(heard=heard or self.hello.heard)
        before, self._member = self._member, self.table.admit(hello, self, new_token)
        if before and before is not self._member:
            self.table.drop(before, self)
        return next(news for news in self._early if isinstance(news, Welcome))

    def note_heard(self, at: int, chat: int) -> None:
        if self._member:
            self.table.note_heard(self._member, self, at, chat)

    def pause(self) -> None:
        if self._member:
            self.table.drop(self._member, self)

    # As the table's recipient.

    def sit(self, send: Callable[[Order], bool]) -> None:
        self._send = send

    def tell(self, news: News) -> None:
        if isinstance(news, Welcome) and news.token:
            self.hello = self.hello._replace(token=news.token)
        self._deliver(news)

    # As the tab's table.

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        self._deliver = deliver
        for news in self._early:
            deliver(news)

    def send(self, order: Order, now: float) -> None:
        self._send(order)

    def close(self) -> None:
        self.has_left = True
        if self._member and self.table.holds(self._member, self):
            self.table.note_kept(self._member.digest, self.table.room.at)
        self._send(Order(Ask.LEAVE))
        self.pause()
