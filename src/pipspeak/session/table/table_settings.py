"""The player's own settings, over a game. In local play this is the whole table menu."""

from pipspeak.controls.commands import Command
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.screens.menu import GameMenu
from pipspeak.session.screens.settings import settings_menu
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat

_FIRST = ("pace", "verbosity", "others", "first_fit")
# Neither could change this game.
_LEFT_OUT = ("name", "settings-rules")


class TableSettings(GameMenu):
    closing = "online-menu-closed"
    title = "menu-settings"

    def __init__(self, session: Session, seat: Seat) -> None:
        rows = {row.id: row for row in settings_menu(session).rows if row.id not in _LEFT_OUT}
        first = [rows.pop(name) for name in _FIRST if name in rows]
        super().__init__(session, [*first, *rows.values()])
        self._seat = seat
        self._pace = self.preferences.pace

    def open(self) -> None:
        if not self._seat.shared:
            self.session.say("online-menu")
        super().open()

    def handle(self, command: Command) -> bool:
        return super().handle(command) or (command.by_key and command.name == "table")

    def takes(self, command: Command) -> bool:
        if command.name == "play":
            self.choose()
        elif command.name == "number" and not self.jump(command):
            self.session.prompt("menu-keys", "next", "play", "leave")
        return command.name in ("play", "number") or self.browse(command)

    def tick(self) -> None:
        seat, pace = self._seat, self.preferences.pace
        if pace != self._pace and seat.connected:
            self._pace = pace
            if seat.is_master:
                seat.send(Order(Ask.PACE, pace=pace))
