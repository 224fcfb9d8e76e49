"""`pipspeak play` deals at once."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.seated import open_terminal
from pipspeak.session.table.screen import TableScreen


def run(launch: Launch) -> None:
    terminal, games = open_terminal(launch)
    games.start(launch.chosen_table())
    terminal.run(TableScreen(terminal.session))
