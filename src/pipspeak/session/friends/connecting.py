"""The wait for a table, which a key can cancel."""

from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.protocol.news import Refused
from pipspeak.session.effects import Seated
from pipspeak.session.friends.effects import Admission
from pipspeak.session.screens.waiting import Waiting
from pipspeak.session.session import PATIENCE, Screen, Session
from pipspeak.session.table.screen import table_screen
from pipspeak.session.table.seat import tell_refusal
from pipspeak.session.tasks import Effect

_QUICK = PATIENCE * 0.8
"""An answer within this many seconds needs no word before it."""


class Connecting(Waiting):
    """A refusal leaves the screen beneath as it was. A seat closes any `menu` and all above."""

    closing = "cancelled"

    def __init__(
        self, session: Session, effect: Effect[Admission], menu: Screen | None = None
    ) -> None:
        super().__init__(session)
        self._effect = effect
        self._menu = menu or self
        self._tells_at = None if session.piped else session.now + _QUICK

    def open(self) -> None:
        self.session.request(self._effect, self._answered, self._failed, owner=self)

    def tick(self) -> float | None:
        if self._tells_at is not None and self.session.now >= self._tells_at:
            self._tells_at = None
            self.session.teller.mention(self.words.say("friends-connecting"))
        return self._tells_at

    def state(self) -> list[Message]:
        return [self.preferences.say_keys("friends-still-connecting", "leave")]

    def handle(self, command: Command) -> bool:
        self._tells_at = None
        return super().handle(command)

    def _answered(self, answer: Admission) -> None:
        session = self.session
        if isinstance(answer, Seated):
            session.close(self._menu, lambda: session.push(table_screen(session, answer)))
        else:
            session.dismiss(self)
            tell_refusal(session, answer)

    def _failed(self, error: PipspeakError) -> None:
        self._answered(Refused(error))
