"""`pipspeak tutorial` teaches the game by playing it."""

from pipspeak.cli.launch import Launch
from pipspeak.controls.house_rules import game_of
from pipspeak.session.screens.tutorial import Tutorial


def run(launch: Launch) -> None:
    launch.terminal.run(Tutorial(launch.terminal.session, game=game_of(launch.flags)))
