"""A page that says hello on a table's own socket. Its session holds that table alone."""

from collections.abc import Awaitable, Callable
from typing import Any

from pipspeak.net.web.driver import PageDriver
from pipspeak.net.web.kept_settings import read_preferences
from pipspeak.net.wire.news import news_json
from pipspeak.protocol.fields import Json, field, whole
from pipspeak.protocol.news import Lost, News, Refused, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.session import effects
from pipspeak.session.table.screen import TableScreen


class OneTablePage(PageDriver):
    def __init__(
        self,
        hello: Hello,
        page: Json,
        origin: str,
        put: Callable[[Json], None],
        hang_up: Callable[[], None],
        run_on_worker: Callable[[Callable[[], Any]], Awaitable[Any]],
        seconds_to_say: Callable[[str], float],
    ) -> None:
        kept = {name: field(page, name, bool, False) for name in ("brief", "voice")}
        volume = whole({"volume": 70} | page, "volume", range(101))
        preferences = read_preferences(kept | {"volume": volume}, hello.lang)
        super().__init__(preferences, run_on_worker, seconds_to_say)
        self._table = TableScreen(self.session, origin, returning=hello.heard is not None)
        self._origin, self._put, self._hang_up = origin, put, hang_up
        self.handlers |= {
            effects.LeaveTable: lambda _: self._leave(),
            effects.Adjust: lambda change: self.extras.update([change]),
            effects.SaveSettings: lambda _: None,
        }
        self.session.push(self._table)

    def put(self, frame: Json) -> None:
        self._put(frame)

    def sit(self, send: Callable[[Order], bool]) -> None:
        self.obey = send

    def tell(self, news: News) -> None:
        if isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
            self._put(news_json(news, self.session.preferences.words))
            self._hang_up()
            return
        if isinstance(news, Welcome):
            self.extras["table"] = {"code": news.code, "token": news.token}
            self._table.seat.link = f"{self._origin}/{news.code}"
            self.session.preferences.values["pace"] = news.roster.pace
        self.news.append(news)
        self.wake()

    def _leave(self) -> None:
        seat = self._table.seat
        said = self.say(self.session.teller.take().messages)
        frame = {"type": "page", "heard": [seat.at, seat.last_chat], "say": said, "answer": True}
        self._put(frame | {"show": {}, "act": "leave"})
        self.obey(Order(Ask.LEAVE))
