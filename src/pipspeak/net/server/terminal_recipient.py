"""A terminal runs its own session, so news and orders pass as they are."""

from collections.abc import Callable

from pipspeak.narration.words import words_for
from pipspeak.net.server.outbox import Outbox
from pipspeak.net.wire.news import news_json
from pipspeak.net.wire.orders import read_order
from pipspeak.protocol.fields import Json
from pipspeak.protocol.news import Lost, MatchRecord, News, Refused, Step, Welcome
from pipspeak.protocol.orders import Order


class TerminalRecipient:
    def __init__(self, outbox: Outbox, lang: str) -> None:
        self._outbox = outbox
        self._words = words_for(lang)
        self._mid_round_at: int | None = None

    def sit(self, send: Callable[[Order], bool]) -> None:
        self._send = send

    def tell(self, news: News) -> None:
        # The frame for `Lost` says that the table is saved, so without that it only hangs up.
        if not isinstance(news, Lost) or news.closed:
            self._outbox.put(news_json(news, self._words), large=isinstance(news, MatchRecord))
        if isinstance(news, Step | Welcome):
            self._mid_round_at = news.at if news.view and not news.view.is_lead else None
        elif isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
            self._outbox.finish()

    def take(self, frame: Json) -> bool:
        return self._send(read_order(frame, may_lead=frame.get("at") != self._mid_round_at))
