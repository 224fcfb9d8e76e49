"""`pipspeak resume` continues a saved game."""

from pipspeak.cli.call import Call
from pipspeak.cli.home import user_path
from pipspeak.cli.local_games import LocalGames
from pipspeak.cli.seated import open_terminal
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.records.errors import RecordError
from pipspeak.session.effects import Notices
from pipspeak.session.table.screen import TableScreen


def run(call: Call) -> None:
    terminal, games = open_terminal(call)
    file = call.flags.get("file")
    notices = _resume_latest(call, games) if file is None else games.resume(user_path(file))
    terminal.session.teller.mention(*notices)
    terminal.run(TableScreen(terminal.session))


def _resume_latest(call: Call, games: LocalGames) -> Notices:
    passed_over: list[RecordError] = []
    for saved in call.shelf.unfinished():
        try:
            if isinstance(saved, RecordError):
                raise saved
            notices = games.resume(saved.path)
        except RecordError as error:
            passed_over.append(error)
        else:
            return [*(explain(call.words, error) for error in passed_over), *notices]
    raise passed_over[0] if passed_over else PipspeakError("nothing-to-resume")
