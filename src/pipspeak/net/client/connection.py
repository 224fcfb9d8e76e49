"""A terminal's way to one shared table, with all that must be closed after it."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from pipspeak.home.network import Connected
from pipspeak.net.client.client import Client
from pipspeak.net.faults import LogFile, logging_to
from pipspeak.net.loop_thread import LoopThread
from pipspeak.protocol.news import News, Refused
from pipspeak.protocol.orders import Order
from pipspeak.session.effects import Beside, Table


class Connection(Table):
    """Making and connecting it are slow. The rest is for the key loop."""

    def __init__(
        self,
        log: Path,
        call_soon: Callable[[Callable[[], None]], None],
        closers: list[threading.Thread],
    ) -> None:
        """It closes on a thread, which it adds to `closers`."""
        self._call_soon, self._closers = call_soon, closers
        self.closing = ExitStack()
        self.closing.enter_context(logging_to(LogFile(log)))
        self.thread = self.closing.enter_context(LoopThread())

    def connect(self, client: Client, *, hosts: bool = False) -> Connected | Refused:
        """After a refusal or an error, the connection has already closed."""
        with self.closing:
            self.closing.callback(lambda: self.thread.run(client.close(on_purpose=not hosts)))
            if isinstance(answer := self.thread.run(client.connect()), Refused):
                return answer._replace(final=True)
            self._client, self._welcome, self.closing = client, answer, self.closing.pop_all()
        return Connected(self, client.link, answer, self._rejoin)

    def open(self, deliver: Callable[[News], None], beside: Beside, now: float) -> None:
        deliver(self._welcome)
        self.thread.loop.call_soon_threadsafe(
            self._client.listen, lambda news: self._call_soon(partial(deliver, news))
        )

    def send(self, order: Order, now: float) -> None:
        self.thread.loop.call_soon_threadsafe(self._client.send, order)

    def _rejoin(self, account: str) -> None:
        self.thread.loop.call_soon_threadsafe(self._client.rejoin, account)

    def close(self) -> None:
        self._closers.append(closer := threading.Thread(target=self.closing.close, daemon=True))
        closer.start()
