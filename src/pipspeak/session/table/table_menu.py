"""The table menu: the invitation, and what this person may do about the table."""

from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.narration import online_words
from pipspeak.narration.message import Cue
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import is_pressing, powers
from pipspeak.session.effects import Copy
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.menu import GameMenu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat


class TableMenu(GameMenu):
    """Its rows hold still while it is open, so that Enter does what was just heard."""

    closing = "online-menu-closed"

    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session, ())
        self._seat = seat
        orders = list(powers(seat.roster, seat.me))
        pressing = [order for order in orders if is_pressing(seat.roster, order)]
        acts = {"who": self._who, "spell": self._spell, "link": self._link, "copy": self._copy}
        self.rows = [
            *map(self._power_row, pressing),
            *(named_row(session, f"power-{id}", act)._replace(id=id) for id, act in acts.items()),
            *(self._power_row(order) for order in orders if order not in pressing),
        ]

    def open(self) -> None:
        self.session.say("online-menu")
        super().open()

    def act_on(self, id: str) -> bool:
        """For a row's own key or button, with the menu shut. False if there is no such row."""
        row = next((row for row in self.rows if row.id == id), None)
        if row:
            row.act()
        return row is not None

    def handle(self, command: Command) -> bool:
        return super().handle(command) or (command.by_key and command.name == "table")

    def takes(self, command: Command) -> bool:
        if command.name == "play":
            self.rows[self.place].act()
            if not self.session.intent.is_asking:
                self.session.close(self)
        elif command.name == "number" and not self.jump(command):
            self.session.prompt("menu-keys", "next", "play", "leave")
        return command.name in ("play", "number") or self.browse(command)

    def _power_row(self, order: Order) -> Row:
        roster, me = self._seat.roster, self._seat.me
        # The clock's row stays the same row as it steps through its values.
        return Row(
            f"{order.ask}-{order.who}-{order.seat}",
            lambda: online_words.name_power(self.words, roster, me, order),
            partial(self._use, order),
        )

    def _use(self, order: Order) -> None:
        send = partial(self._seat.send, order)
        if order.ask is Ask.REMOVE and (person := self._seat.roster.person(order.who)):
            question = self.words.say("online-remove-again", name=person.name)
            self.session.intent.confirm(order, question, send, DOUBLE_CLICK)
        else:
            send()

    def _who(self) -> None:
        seat = self._seat
        self.session.recount(lambda: [online_words.who_is_here(self.words, seat.roster, seat.you)])

    def _spell(self) -> None:
        self.session.recount(lambda: [online_words.spelled(self.words, self._seat.code)])

    def _link(self) -> None:
        self.session.say("online-link", link=self._seat.link)

    def _copy(self) -> None:
        def tell(copied: bool | None) -> None:
            if copied:
                self.session.say("online-copied")
            elif copied is not None:
                self.session.say("online-not-copied", Cue.REFUSED, link=link)

        link = self._seat.link or ""
        self.session.request(Copy(link), tell)
