"""`pipspeak ladder` deals against the player's next rival."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.results.ladder import unfinished_match
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    home, game, level = launch.home, launch.flags.get("game"), launch.flags.get("bots")
    matches = run_now(home.library.every_game(Progress(launch))).summaries
    if (unfinished := unfinished_match(matches)) is None:
        launch.terminal.run_at(run_now(home.ladder.start(game, level)))
        return
    from pipspeak.session.screens.ladder import UnfinishedMatch

    # A rung that is not open is refused before anything is resigned for it.
    game = run_now(home.ladder.standing(game, level)).game
    launch.terminal.run(UnfinishedMatch(launch.terminal.session, unfinished, game, level))
