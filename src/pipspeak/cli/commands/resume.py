"""`pipspeak resume` continues a saved game."""

from pipspeak.cli.home import user_path
from pipspeak.cli.launch import Launch
from pipspeak.cli.local_games import LocalGames
from pipspeak.cli.seated import open_terminal
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.records.errors import RecordError
from pipspeak.session.effects import Notices
from pipspeak.session.table.screen import TableScreen


def run(launch: Launch) -> None:
    terminal, games = open_terminal(launch)
    file = launch.flags.get("file")
    notices = _resume_latest(launch, games) if file is None else games.resume(user_path(file))
    terminal.session.teller.mention(*notices)
    terminal.run(TableScreen(terminal.session))


def _resume_latest(launch: Launch, games: LocalGames) -> Notices:
    passed_over: list[RecordError] = []
    for saved in launch.shelf.unfinished():
        try:
            if isinstance(saved, RecordError):
                raise saved
            notices = games.resume(saved.path)
        except RecordError as error:
            passed_over.append(error)
        else:
            return [*(explain(launch.words, error) for error in passed_over), *notices]
    raise passed_over[0] if passed_over else PipspeakError("nothing-to-resume")
