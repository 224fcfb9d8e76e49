"""The counting key, and the keys that mean something else straight after it."""

from collections.abc import Callable

from pipspeak.controls import counting
from pipspeak.controls.commands import Command
from pipspeak.controls.commentary import Commentary
from pipspeak.controls.digits import Typed, read_digit
from pipspeak.controls.selection import Selection
from pipspeak.narration.message import Message
from pipspeak.session.session import Session

_ENDS, _EVERY_NUMBER = "ends", "every number"


class Counting:
    def __init__(self, session: Session, name_selected: Callable[[], None]) -> None:
        self._session = session
        self._name_selected = name_selected
        self._told: str | Typed | None = None
        self._told_at_press = 0

    def handle(self, command: Command, now: Commentary, selection: Selection) -> bool:
        session = self._session
        before = self._told if session.intent.presses == self._told_at_press + 1 else None
        if command.name == "unseen" and before == _ENDS:
            self._tell(_EVERY_NUMBER, lambda: counting.of_every_number(now.names, now.view))
        elif command.name == "unseen":
            tile = selection.tile if selection.named else None
            self._tell(_ENDS, lambda: counting.of_ends(now.names, now.view, tile))
        elif command.name == "number" and before is not None:
            first = before if isinstance(before, Typed) else None
            typed = read_digit(int(command.argument), first, now.view.rules.set, 0, session.now)
            if first and first.number == typed.number:
                # It has just been counted, so its tile must be what is wanted.
                return False
            self._tell(typed, lambda: counting.of_number(now.names, now.view, typed.number))
        elif command.name == "play" and isinstance(before, Typed) and now.view.moves:
            # The digit may have been meant to select a tile.
            self._name_selected()
        else:
            return False
        return True

    def _tell(self, topic: str | Typed, message: Callable[[], Message]) -> None:
        self._told, self._told_at_press = topic, self._session.intent.presses
        self._session.recount(lambda: [message()])
