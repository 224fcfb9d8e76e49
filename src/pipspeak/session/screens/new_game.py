"""Sets up a game against bots."""

from pipspeak.controls.table_choice import Chosen
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen


class NewGame(TableForm):
    def __init__(self, session: Session, chosen: Chosen) -> None:
        super().__init__(session, chosen, "new-start", self._deal, ("seed", "record"))

    def _deal(self, chosen: Chosen) -> None:
        def sit(_: object) -> None:
            session.close(self, lambda: session.push(TableScreen(session)))

        session = self.session
        session.request(session.home.games.start(chosen), sit, owner=self)
