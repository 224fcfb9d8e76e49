"""A game against bots on a page. Its record is in the browser, so the server holds no table."""

from collections.abc import Callable
from typing import Any

from pipspeak.engine import PipspeakError
from pipspeak.net.web.visit import Visit
from pipspeak.protocol.fields import Json
from pipspeak.protocol.orders import Order
from pipspeak.records.lines import Header
from pipspeak.records.reader import Record
from pipspeak.records.writer import Writer
from pipspeak.table.local import LocalTable


class OwnTable:
    path = "/"

    def __init__(self, page: Visit, header: Header, writer: Writer, so_far: Record | None) -> None:
        self._page = page
        pace = page.session.preferences["pace"]
        self.room = LocalTable(
            header, writer, so_far, page.games, pace, page.news.append, self._think
        )

    @property
    def place(self) -> Json:
        return {"game": self._page.games.open_key}

    @property
    def record(self) -> tuple[str, str]:
        return self._page.games.open_key, self._page.games.open_text

    def open(self) -> None:
        self._page.sit_at(self)
        self.room.open(self._page.clock())

    def send(self, order: Order) -> None:
        self.room.send(order, self._page.clock())

    def advance(self) -> float | None:
        return self.room.advance(self._page.clock())

    def take(self, frame: Json) -> None:
        """Nobody else is here."""

    def pause(self) -> None:
        """It moves only when it is advanced."""

    def go_on(self) -> None:
        session = self._page.session
        session.teller.mention(*session.screens[-1].state())

    def leave(self) -> None:
        self.room.close()

    def _think(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        self._page.beside(
            work, lambda move: done(None if isinstance(move, PipspeakError) else move)
        )
