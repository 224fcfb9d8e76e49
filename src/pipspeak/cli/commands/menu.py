"""A bare `pipspeak` opens the spoken menu."""

from pipspeak.cli.launch import Launch
from pipspeak.session.friends.effects import SharedTable
from pipspeak.session.screens.language import LanguageQuestion
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    session, home = launch.terminal.session, launch.home
    first_time = "lang" not in launch.flags and "lang" not in launch.settings.values
    has_saved_game = run_now(home.has_unfinished()) or any(
        isinstance(table, SharedTable) for table in run_now(home.friends.unfinished())
    )
    menu = MainMenu(session, first_time=first_time, has_saved_game=has_saved_game)
    first = LanguageQuestion(session, lambda: session.push(menu)) if first_time else menu
    launch.terminal.run(first, when_idle=lambda: session.request(home.library.matches()))
