"""Chat lines that the table does not have yet. They go one at a time, and so keep their order."""

import secrets
from collections import deque

from pipspeak.protocol.abilities import EVENING
from pipspeak.protocol.news import Chat, Welcome
from pipspeak.protocol.orders import Order

MOST_UNSENT = 50


class UnsentChat:
    def __init__(self) -> None:
        self.lines: deque[Order] = deque()
        self._on_its_way = False
        self._you = 0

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
        if self.lines and chat.who == self._you and chat.key in ("", self.lines[0].key):
            self._arrived()

    def note_welcome(self, welcome: Welcome, heard_chat: int) -> None:
        """For the first welcome on a connection."""
        self._you = welcome.you
        if self.lines and EVENING in welcome.roster.can:
            if welcome.chat_key == self.lines[0].key:
                self._arrived()
        # The first release has no keys, but leaves one's own lines out of those that were missed.
        elif self._on_its_way and welcome.last_chat - heard_chat == len(welcome.chat) + 1:
            self._arrived()
        self._on_its_way = False

    def _arrived(self) -> None:
        self.lines.popleft()
        self._on_its_way = False
