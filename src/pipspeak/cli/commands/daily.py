"""`pipspeak daily` plays a day's deal, or gives its result if it is done."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.session.day_result import day_result
from pipspeak.session.screens.daily import DoneDay, is_done
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    home, listing = launch.home, run_now(launch.home.library.every_game(Progress(launch)))
    if is_done(listing, day := launch.flags.get("date", home.today())):
        result = day_result(listing, day, run_now(home.daily.par(day)))
        launch.terminal.run(DoneDay(launch.terminal.session, listing, result))
    else:
        launch.terminal.run_at(run_now(home.daily.play(day)))
