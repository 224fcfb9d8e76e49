"""For a command that goes straight to a shared table."""

from collections.abc import Callable

from pipspeak.cli.launch import Launch
from pipspeak.cli.main import REFUSED
from pipspeak.narration.online_words import refusal
from pipspeak.protocol.news import Refused
from pipspeak.session.friends.effects import Admission


def play_at(launch: Launch, connect: Callable[[], Admission]) -> int:
    """A refusal goes to standard error."""
    terminal = launch.terminal
    if isinstance(admission := connect(), Refused):
        launch.warn(refusal(launch.words, admission))
        return REFUSED
    table = terminal.run_at(admission)
    ended = table.refusal and table.refusal.error.reason
    return 0 if ended in (None, "table-closed") else REFUSED
