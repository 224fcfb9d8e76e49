"""`pipspeak tutorial` teaches the game by playing it."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.seated import open_terminal
from pipspeak.controls.house_rules import game_of
from pipspeak.session.screens.tutorial import Tutorial


def run(launch: Launch) -> None:
    terminal, _ = open_terminal(launch)
    terminal.run(Tutorial(terminal.session, game=game_of(launch.flags)))
