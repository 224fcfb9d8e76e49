"""A page's seat at one of its server's tables."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.net.web.kept_seats import keep_token
from pipspeak.net.web.visit import Visit
from pipspeak.net.wire.orders import read_heard
from pipspeak.plain import plain_text
from pipspeak.protocol.fields import Json, field
from pipspeak.protocol.news import Chat, Lost, MatchRecord, News, Refused, Welcome
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.session.effects import Send

if TYPE_CHECKING:
    from pipspeak.net.server.table import ServedTable
    from pipspeak.table.seating import Member

_LONGEST_KEY = 32


class SharedSeat:
    def __init__(self, page: Visit, table: "ServedTable", hello: Hello) -> None:
        self.code = table.room.seating.code
        self.path, self.link = f"/{self.code}", f"{page.origin}/{self.code}"
        self.place: Json = {"name": hello.name, "watch": hello.watch}
        self._page, self._table, self._hello = page, table, hello
        self.record: tuple[str, str] | None = None
        self._member: Member | None = None
        self._send: Callable[[Order], bool] = lambda _: False
        self._chat_key = self._delayed_key = ""

    def join(self, new_token: str | None = None, member: "Member | None" = None) -> None:
        """Raises the table's refusal, and then leaves the page as it was."""
        self._member = self._table.admit(self._hello, self, new_token, member)
        self._page.sit_at(self)

    # What the table asks of it.

    def sit(self, send: Callable[[Order], bool]) -> None:
        self._send = send

    def tell(self, news: News) -> None:
        page = self._page
        match news:
            case Lost():
                page.restart({"type": "closing"})
                return
            case Refused(error) if error.reason == "chat-too-fast":
                # The page sends it again, so that is told once for each line.
                if self._delayed_key == self._chat_key:
                    return
                self._delayed_key, news = self._chat_key, Refused(PipspeakError("chat-waits"))
            case Welcome(token=token, chat_key=key):
                if token:
                    self._hello = self._hello._replace(token=token)
                    keep_token(page, self.code, self._hello.name, token)
                self.place = self.place | {"token": self._hello.token}
                page.extras |= {"taken": key} if key else {}
            case MatchRecord(name, text):
                self.record = name, text
            case Chat(key=key) if key:
                page.extras["taken"] = key
        page.news.append(news)
        page.wake()

    # What the page asks of it.

    def send(self, order: Order) -> bool:
        return self._send(order)

    def advance(self) -> None:
        """The server's own clock moves it."""

    def take(self, frame: Json) -> bool:
        if frame.get("type") == "chat":
            self._chat(field(frame, "text", str), field(frame, "key", str)[:_LONGEST_KEY])
        elif self._member:
            self._table.note_heard(self._member, self, *read_heard(frame))
        return False

    def pause(self) -> None:
        if member := self._member:
            self._table.drop(member, self)

    def go_on(self) -> None:
        page, code = self._page, self.code
        hello = self._hello._replace(heard=tuple(page.heard))
        try:
            if page.site.tables.by_code.get(code) is not self._table:
                raise PipspeakError("no-table")
            self._member = self._table.admit(hello, self)
        except PipspeakError as error:
            page.news.append(Refused(error, final=True))

    def leave(self) -> None:
        self._send(Order(Ask.LEAVE))
        self.pause()

    def _chat(self, typed: str, key: str) -> None:
        page, again, self._chat_key = self._page, key == self._chat_key, key
        order = Order(Ask.CHAT, text=plain_text(typed, LONGEST_CHAT), key=key)
        if not order.text:
            page.extras["taken"] = key
            page.session.say("cancelled", Cue.REFUSED)
        elif again:
            self._send(order)
        else:
            page.session.use(key, partial(page.session.request, Send(order)), page.clock())
