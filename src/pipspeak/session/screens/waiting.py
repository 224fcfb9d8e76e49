"""A wait that the player can ask about, or give up."""

from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.session.session import Screen


class Waiting(Screen):
    """Any key tells its state, and leaving it abandons its jobs."""

    def handle(self, command: Command) -> bool:
        if command.name == "leave":
            self.session.back_out_of(self)
        else:
            self.session.recount(self.state)
        return True

    def fail(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.session.close(self)
