"""A page's chat: each line is sent until the table has it, and the latest few are shown."""

from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.plain import plain_text
from pipspeak.protocol.fields import Json, field
from pipspeak.protocol.news import Chat, News, Refused, Welcome
from pipspeak.protocol.orders import LONGEST_CHAT, LONGEST_KEY, Ask, Order
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen

_LINES_SHOWN = 4


class ChatLines:
    """`extras` are the fields of the page's next frame."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._key = self._delayed_key = ""
        self._reader: tuple[str, int] = "", 0
        """The table's code, and who the player is there."""
        self._latest: list[Chat] = []

    def shown(self, table: TableScreen | None) -> list[str]:
        if not (self._latest and table and table.seat.shared) or table.seat.muted:
            return []
        text, you = table.words.text, table.seat.you
        return [
            text("online-chat-you" if who == you else "online-chat", name=name, text=line)
            for _, who, name, line, _ in self._latest
        ]

    def send(self, frame: Json, extras: Json, now: float) -> None:
        session, key = self._session, field(frame, "key", str)[:LONGEST_KEY]
        order = Order(Ask.CHAT, text=plain_text(field(frame, "text", str), LONGEST_CHAT), key=key)
        is_again, self._key = key == self._key, key
        if not order.text:
            extras["taken"] = key
            session.say("cancelled", Cue.REFUSED)
        elif is_again:
            self._send(order)
        else:
            session.use(key, partial(self._send, order), now)

    def follow(self, news: News, extras: Json) -> News | None:
        """Gives what the player is to hear of it."""
        self._keep(news)
        match news:
            case Refused(error) if error.reason == "chat-too-fast":
                is_told, self._delayed_key = self._delayed_key == self._key, self._key
                return None if is_told else Refused(PipspeakError("chat-waits"))
            case Welcome(chat_key=key) | Chat(key=key) if key:
                extras["taken"] = key
        return news

    def _keep(self, news: News) -> None:
        if isinstance(news, Welcome):
            before, self._reader = self._reader, (news.code, news.you)
            known = self._latest if before == self._reader else []
            lines = {line.number: line for line in (*known, *news.known_chat, *news.chat)}
            self._latest = sorted(lines.values())[-_LINES_SHOWN:]
        elif isinstance(news, Chat):
            self._latest = [*self._latest, news][-_LINES_SHOWN:]

    def _send(self, order: Order) -> None:
        self._session.request(self._session.device.send(order))
