"""`pipspeak resume` continues a saved game."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import user_path
from pipspeak.narration.problems import explain
from pipspeak.session.effects import Seated
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    if file := launch.flags.get("file"):
        seated = run_now(launch.home.games.resume(str(user_path(file).absolute())))
    else:
        seated = _resume_latest(launch)
    launch.terminal.run_at(seated)


def _resume_latest(launch: Launch) -> Seated:
    """Any that cannot be continued may be the one that was meant, so it is named."""
    games = run_now(launch.home.library.every_game(Progress(launch), unfinished=True)).games
    passed_over = [game for game in games if isinstance(game, PipspeakError)]
    for game in games:
        try:
            if not isinstance(game, PipspeakError):
                seated = run_now(launch.home.games.resume(game.id))
                told = [explain(launch.words, error) for error in passed_over]
                return seated._replace(notices=[*told, *seated.notices])
        except PipspeakError as error:
            passed_over.insert(0, error)
    raise next(iter(passed_over), PipspeakError("nothing-to-resume"))
