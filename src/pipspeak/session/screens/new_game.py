"""Sets up a game against bots."""

from functools import partial

from pipspeak.bots import LADDER
from pipspeak.controls.table_choice import Chosen
from pipspeak.session.screens.menu import Row, named_row
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.session import Session
from pipspeak.session.table.screen import sit_down


class NewGame(TableForm):
    levels = LADDER

    def __init__(self, session: Session, chosen: Chosen) -> None:
        super().__init__(session, chosen, "new-start", self._deal, ("seed", "record"))

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))

    def _main_rows(self, session: Session) -> list[Row]:
        return [
            *super()._main_rows(session),
            named_row(session, "tables-yours", self._offer_tables),
            named_row(session, "ladder-rivals", self._offer_rivals),
        ]

    def _deal(self, chosen: Chosen) -> None:
        sit_down(self.session, partial(self.session.home.games.start, chosen), self)

    def _offer_tables(self) -> None:
        from pipspeak.session.screens.saved_tables import offer_tables

        self._fit_bots_to_seats()
        offer_tables(self, self._chosen)

    def _offer_rivals(self) -> None:
        from pipspeak.session.screens.ladder import offer_rivals

        offer_rivals(self)
