"""`pipspeak resume` continues a saved game."""

import sys
import time
from collections.abc import Iterator

from pipspeak.cli.home import user_path
from pipspeak.cli.launch import Launch
from pipspeak.cli.local_games import LocalGames
from pipspeak.cli.seated import open_terminal
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record
from pipspeak.records.shelf import File
from pipspeak.session.effects import Notices
from pipspeak.session.table.screen import TableScreen

_SECONDS_BEFORE_PROGRESS, _SECONDS_BETWEEN_PROGRESS = 1, 5


def run(launch: Launch) -> None:
    terminal, games = open_terminal(launch)
    file = launch.flags.get("file")
    notices = _resume_latest(launch, games) if file is None else games.resume(user_path(file))
    terminal.session.teller.mention(*notices)
    terminal.run(TableScreen(terminal.session))


def _resume_latest(launch: Launch, games: LocalGames) -> Notices:
    passed_over: list[RecordError] = []
    for saved in _unfinished(launch, games):
        try:
            if isinstance(saved, RecordError):
                raise saved
            notices = games.resume(saved.path)
        except RecordError as error:
            passed_over.append(error)
        else:
            return [*(explain(launch.words, error) for error in passed_over), *notices]
    raise passed_over[0] if passed_over else PipspeakError("nothing-to-resume")


def _unfinished(launch: Launch, games: LocalGames) -> Iterator[Record | RecordError]:
    """Finished games that no index knows may lie in the way. Each is read once, not in silence."""
    survey, tell_at = games.past.survey, time.monotonic() + _SECONDS_BEFORE_PROGRESS

    def is_finished(file: File) -> bool:
        nonlocal tell_at
        if time.monotonic() > tell_at and sys.stderr.isatty():
            tell_at = time.monotonic() + _SECONDS_BETWEEN_PROGRESS
            launch.warn(launch.words.say("games-searching"))
        return survey.is_finished(file)

    for saved in launch.shelf.unfinished(is_finished):
        survey.save()
        yield saved
    survey.save()
