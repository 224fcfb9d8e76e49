"""`pipspeak play` deals at once."""

from pipspeak.cli.call import Call
from pipspeak.cli.seated import open_terminal
from pipspeak.session.table.screen import TableScreen


def run(call: Call) -> None:
    terminal, games = open_terminal(call)
    games.start(call.chosen_table())
    terminal.run(TableScreen(terminal.session))
