"""The table menu: the invitation, and what this person may do about the table."""

from collections.abc import Iterator, Sequence
from functools import partial

from pipspeak.narration import online_words, table_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import is_pressing, powers
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.listening import speed_rows
from pipspeak.session.screens.menu import ChoosingMenu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.table.changing import ChangeTable
from pipspeak.session.table.seat import Seat
from pipspeak.session.table.table_settings import TableSettings

# With a row for each person, these would bury the rest.
_GATHERED = (Ask.PLACE, Ask.MASTER, Ask.HAND_OVER)
_IRREVERSIBLE = (Ask.REMOVE, Ask.MASTER, Ask.HAND_OVER, Ask.DEVICE, Ask.CLAIM)


class _Powers(ChoosingMenu):
    """Its rows hold still while it is open, so that Enter does what was just heard."""

    def __init__(self, session: Session, seat: Seat, orders: Sequence[Order] = ()) -> None:
        super().__init__(session, ())
        self._seat = seat
        self.rows = [*map(self._power_row, orders)]

    def choose(self) -> None:
        """It closes, unless the row asks a question or is pressed many times running."""
        (row := self.rows[self.place]).act()
        if not (self.session.intent.is_asking or row.answers):
            self.session.dismiss(self)

    def _power_row(self, order: Order) -> Row:
        roster, me = self._seat.roster, self._seat.me
        # The clock's row stays the same row as it steps through its values.
        return Row(
            f"{order.ask}-{order.who}-{order.seat}",
            lambda: online_words.name_power(self.words, roster, me, order),
            partial(self._use, order),
        )

    def _use(self, order: Order) -> None:
        session, seat = self.session, self._seat
        send, person = partial(seat.send, order), seat.roster.person(order.who)
        if order.ask is Ask.SETUP:
            session.push(ChangeTable(session, seat))
        elif order.ask in _IRREVERSIBLE and person != seat.me:
            question = self.words.say(f"online-{order.ask}-again", name=person and person.name)
            session.intent.confirm(order, question, send, DOUBLE_CLICK)
        else:
            send()


class TableMenu(_Powers):
    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session, seat)
        orders = list(powers(seat.roster, seat.me))
        pressing = [order for order in orders if is_pressing(seat.roster, order)]
        first = {"who": self._who, "spell": self._spell, "link": self._link, "copy": self._copy}
        last = {"tally": self._tally} if seat.roster.matches else {}
        last["settings"] = lambda: session.push(TableSettings(session, seat))
        asking, others = (
            [named_row(session, f"power-{id}", act)._replace(id=id) for id, act in acts.items()]
            for acts in (first, last)
        )
        rest = self._gathered([order for order in orders if order not in pressing])
        self.rows = [*map(self._power_row, pressing), *asking, *rest, *speed_rows(session), *others]
        if seat.shared:
            # Here, since local play should not wait for it to load.
            from pipspeak.session.club.at_table import club_rows

            self.rows = [*self.rows, *club_rows(session, seat)]
        self._is_pressed = bool(pressing)

    def open(self) -> None:
        """Opens on the row that was last offered to the player."""
        offered = self._seat.take_suggestion()
        if not self._is_pressed:
            self.go_to_row(f"{offered}-0-0")
        self.session.say("online-menu")
        super().open()

    def act_on(self, id: str) -> bool:
        """For a row's own key or button, with the menu shut. False if there is no such row."""
        row = next((row for row in self.rows if row.id == id), None)
        if row:
            row.act()
        return row is not None

    def _gathered(self, orders: list[Order]) -> Iterator[Row]:
        session = self.session
        for order in orders:
            alike = [other for other in orders if other.ask is order.ask]
            if order.ask not in _GATHERED or len(alike) == 1:
                yield self._power_row(order)
            elif order == alike[0]:
                menu = _Powers(session, self._seat, alike)
                yield named_row(session, f"powers-{order.ask}", partial(session.push, menu))

    def _who(self) -> None:
        def tell() -> list[Message]:
            words = self.words
            company = [] if roster.players else table_words.company(words, roster, you)
            here = online_words.who_is_here(words, roster, you)
            return [here, *company, table_words.master(words, roster, you)]

        roster, you = self._seat.roster, self._seat.you
        self.session.recount(tell)

    def _tally(self) -> None:
        seat = self._seat
        self.session.recount(lambda: [table_words.tally(self.words, seat.roster, seat.you)])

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
        self.session.request(self.session.device.copy(link), tell)
