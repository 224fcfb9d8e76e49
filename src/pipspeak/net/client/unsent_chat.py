"""Chat lines that the table does not have yet. They go one at a time, and so keep their order."""

import secrets
from collections import deque

from pipspeak.protocol.news import Chat, Welcome
from pipspeak.protocol.orders import Order

MOST_UNSENT = 50


class UnsentChat:
    def __init__(self) -> None:
        self.lines: deque[Order] = deque()
        self._on_its_way = False

    def add(self, order: Order) -> None:
        self.lines.append(order._replace(key=secrets.token_hex(8)))

    def take(self) -> Order | None:
        """The line to send now, if there is one."""
        if self._on_its_way or not self.lines:
            return None
        self._on_its_way = True
        return self.lines[0]

    def take_the_rest(self) -> list[Order]:
        """On leaving, when there is no time to wait for each."""
        return list(self.lines)[self._on_its_way :]

    def note_refused(self) -> None:
        self._on_its_way = False

    def note_chat(self, chat: Chat) -> None:
        self._drop_if_arrived(chat.key)

    def note_welcome(self, welcome: Welcome) -> None:
        """For the first welcome on a connection. A line that the table lacks must go again."""
        self._drop_if_arrived(welcome.chat_key)
        self._on_its_way = False

    def _drop_if_arrived(self, key: str) -> None:
        if self.lines and key == self.lines[0].key:
            self.lines.popleft()
            self._on_its_way = False
