"""`pipspeak tutorial` teaches the game by playing it."""

from pipspeak.cli.call import Call
from pipspeak.cli.seated import open_terminal
from pipspeak.session.screens.tutorial import Tutorial


def run(call: Call) -> None:
    terminal, _ = open_terminal(call)
    terminal.run(Tutorial(terminal.session))
