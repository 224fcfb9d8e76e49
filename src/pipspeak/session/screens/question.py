"""Asks before something that cannot be taken back."""

from collections.abc import Callable

from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.session import Screen, Session


class Question(Menu):
    """It opens on "no", so no number of presses of one key can answer "yes"."""

    closing = "game-kept"

    def __init__(self, session: Session, message: str, act: Callable[[Screen], None]) -> None:
        """It is worded by MESSAGE-ask, -no and -yes. `act` gets it, to own a job and close it."""

        def accept() -> None:
            if not session.jobs.awaited(self):
                act(self)

        self.title = f"{message}-ask"
        no = named_row(session, f"{message}-no", lambda: session.back_out_of(self))
        super().__init__(session, [no, named_row(session, f"{message}-yes", accept)])

    def open(self) -> None:
        self.session.say(self.title)
        super().open()

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))
