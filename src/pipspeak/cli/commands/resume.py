"""`pipspeak resume` continues a saved game."""

from pipspeak.cli.app import open_app
from pipspeak.cli.call import Call
from pipspeak.cli.home import user_path
from pipspeak.cli.saved_games import cut_notice, reopen
from pipspeak.cli.solo_game import play_matches
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record
from pipspeak.table.table import Table


def run(call: Call) -> None:
    passed_over: list[RecordError] = []
    if "file" in call.flags:
        table, record = reopen(user_path(call.flags["file"]))
    else:
        table, record = _latest(call, passed_over)
    notices = [explain(call.words, error) for error in passed_over] + cut_notice(call.words, record)
    with open_app(call) as app:
        play_matches(app, table, record, notices)


def _latest(call: Call, passed_over: list[RecordError]) -> tuple[Table, Record]:
    for saved in call.shelf.unfinished():
        try:
            if isinstance(saved, RecordError):
                raise saved
            return reopen(saved.path)
        except RecordError as error:
            passed_over.append(error)
    raise passed_over[0] if passed_over else PipspeakError("nothing-to-resume")
