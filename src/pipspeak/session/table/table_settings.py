"""The player's own settings, over a game. In local play this is the whole table menu."""

from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.session.screens.listening import MEASURING_ROW, speed_rows
from pipspeak.session.screens.menu import ChoosingMenu, Row, named_row
from pipspeak.session.screens.settings import settings_rows
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat
from pipspeak.session.table.take_back import allows_take_back

_FIRST = ("verbosity", "others", "first_fit", MEASURING_ROW, "listening", "pace")
# Neither could change this game.
_LEFT_OUT = ("name", "settings-rules")


class TableSettings(ChoosingMenu):
    title = "menu-settings"

    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session, partial(_rows, session, seat))
        self._seat = seat

    def open(self) -> None:
        if not self._seat.shared:
            self.session.say("online-menu")
            self.go_to_row(self._seat.take_suggestion())
        super().open()


def _rows(session: Session, seat: Seat) -> list[Row]:
    def take_back() -> None:
        session.dismiss(session.screens[-1])
        session.obey(Command("undo"))

    rows = {row.id: row for row in settings_rows(session) if row.id not in _LEFT_OUT}
    first = [rows.pop(name) for name in _FIRST]
    # A shared table's own menu has the speed's rows.
    speeds = [] if seat.shared else speed_rows(session)
    undo = [named_row(session, "button-undo", take_back)] if allows_take_back(seat) else []
    return [*speeds, *undo, *first, *rows.values()]
