"""`pipspeak play` deals at once."""

from pipspeak.cli.launch import Launch
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    launch.terminal.run_at(run_now(launch.home.games.start(launch.chosen_table())))
