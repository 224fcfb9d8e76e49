"""The master's form for the next match: its rules, its seats and its bots."""

from contextlib import suppress

from pipspeak.controls.table_choice import DEFAULT_BOTS, Chosen, setup_for
from pipspeak.engine import RulesError, rules_for
from pipspeak.engine.games import GAMES
from pipspeak.engine.rules import changed_options
from pipspeak.protocol.news import Change, News, Notice
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Roster
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat

# Left unset, these follow the number of seats.
_AUTOMATIC = (("hand",), ("set", "copies"))


class ChangeTable(TableForm):
    """It stays open until the table has changed, so a refusal loses nothing that was typed."""

    closing = "online-same"
    title = "power-setup"

    def __init__(self, session: Session, seat: Seat) -> None:
        people = [person.name for person in seat.roster.seated]
        super().__init__(session, _chosen_at(seat.roster), "online-apply", self._send, (), people)
        self._seat = seat

    def hear(self, news: News) -> None:
        if isinstance(news, Notice) and news.change is Change.SETUP:
            self.session.close(self)
        elif self._seat.roster.in_play or not self._seat.is_master:
            self.session.back_out_of(self)

    def _send(self, chosen: Chosen) -> None:
        setup, roster = setup_for(chosen), self._seat.roster
        if (setup.rules, setup.seats, setup.levels) == (roster.rules, roster.seats, roster.levels):
            self.session.back_out_of(self)
        else:
            self._seat.send(Order(Ask.SETUP, setup=setup))


def _chosen_at(roster: Roster) -> Chosen:
    """The fewest choices that give this table."""
    rules = roster.rules
    named = changed_options(rules)
    automatic = (name for names in _AUTOMATIC for name in names)
    named |= {name: getattr(rules, name) for name in automatic if name in GAMES[rules.game].options}
    for names in _AUTOMATIC:
        fewer = {name: value for name, value in named.items() if name not in names}
        with suppress(RulesError):
            named = fewer if rules_for(roster.seats, **fewer) == rules else named
    return {**named, "players": roster.seats, "bots": roster.levels or DEFAULT_BOTS}
