"""A bare `pipspeak` opens the spoken menu."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import unfinished_tables
from pipspeak.cli.online.tables import SharedTables
from pipspeak.cli.seated import open_terminal
from pipspeak.session.friends.effects import SharedTable
from pipspeak.session.screens.language import LanguageQuestion
from pipspeak.session.screens.main_menu import MainMenu


def run(launch: Launch) -> None:
    terminal, games = open_terminal(launch)
    session = terminal.session
    first_time = "lang" not in launch.flags and "lang" not in launch.settings.values
    tables = unfinished_tables(launch)
    has_table = any(isinstance(table, SharedTable) for table in tables)
    has_saved_game = has_table or games.past.survey.has_unfinished()
    games.past.rebuild_index_soon()
    with SharedTables(launch, terminal):
        menu = MainMenu(session, first_time=first_time, has_saved_game=has_saved_game)
        terminal.run(LanguageQuestion(session, lambda: session.push(menu)) if first_time else menu)
