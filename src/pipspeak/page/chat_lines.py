"""A page keeps each line of chat, and sends it again until it is told that the table has it."""

from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.plain import plain_text
from pipspeak.protocol.fields import Json, field
from pipspeak.protocol.news import Chat, News, Refused, Welcome
from pipspeak.protocol.orders import LONGEST_CHAT, LONGEST_KEY, Ask, Order
from pipspeak.session.session import Session


class ChatLines:
    """`extras` are the fields of the page's next frame."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._key = self._delayed_key = ""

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
        match news:
            case Refused(error) if error.reason == "chat-too-fast":
                is_told, self._delayed_key = self._delayed_key == self._key, self._key
                return None if is_told else Refused(PipspeakError("chat-waits"))
            case Welcome(chat_key=key) | Chat(key=key) if key:
                extras["taken"] = key
        return news

    def _send(self, order: Order) -> None:
        self._session.request(self._session.device.send(order))
