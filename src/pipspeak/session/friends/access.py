"""The one question before a table opens: who may join?"""

from collections.abc import Callable
from functools import partial

from pipspeak.narration.online_words import server_name
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import Admission, Answers
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Screen, Session
from pipspeak.session.tasks import Effect

LONGEST_INVITATION = 500


class WhoMayJoin(Menu):
    def __init__(
        self,
        session: Session,
        answers: Answers,
        menu: Screen,
        here: Callable[[bool], Effect[Admission]],
        on_server: Callable[[str], Effect[Admission]] | None = None,
    ) -> None:
        """`here` is given whether the network may join."""
        self._menu = menu
        self._damage = answers.damage
        rows = [
            named_row(session, "friends-computer", lambda: self._connect(here(False))),
            named_row(session, "friends-network", lambda: self._connect(here(True))),
        ]
        if on_server and (server := answers.server):
            label = partial(self._server_label, server)
            rows.append(Row("friends-server", label, lambda: self._connect(on_server(server))))
        if on_server:
            message = "friends-other-server" if answers.server else "friends-first-server"
            rows.append(named_row(session, message, partial(self._ask_for_server, on_server)))
        ids, last = [row.id for row in rows], f"friends-{answers.access}"
        super().__init__(session, rows, ids.index(last) if last in ids else 0)

    def open(self) -> None:
        if self._damage:
            self.session.refuse(self._damage)
        self.session.say("friends-who")
        super().open()

    def _server_label(self, server: str) -> str:
        return self.words.phrase("friends-server", server=server_name(server))

    def _ask_for_server(self, on_server: Callable[[str], Effect[Admission]]) -> None:
        def accept(text: str) -> None:
            if text:
                self._connect(on_server(text))
            else:
                session.say("friends-type-server")

        session = self.session
        session.say("friends-type-server")
        session.push(Entry(session, LONGEST_INVITATION, accept))

    def _connect(self, effect: Effect[Admission]) -> None:
        self.session.push(Connecting(self.session, effect, self._menu))
