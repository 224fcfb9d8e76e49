"""`pipspeak replay` narrates a record, or prints its final state."""

import json
import sys
from collections.abc import Iterator

from pipspeak.cli.launch import Launch
from pipspeak.controls.commentary import Commentary
from pipspeak.controls.preferences import Preferences
from pipspeak.folder.files import user_path
from pipspeak.narration import answers, table_rules
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.problems import cut_notice
from pipspeak.output.transcript import Transcript
from pipspeak.protocol.roster import Roster
from pipspeak.records.reader import Record, read_record
from pipspeak.records.state import state_of
from pipspeak.records.summarising import each_moment, lineup_of


def run(launch: Launch) -> None:
    record = read_record(user_path(launch.flags["file"]))
    launch.warn(*launch.settings_problems(), *cut_notice(launch.words, record.cut_line))
    if launch.flags.get("json"):
        print(json.dumps(state_of(record.match)))
        return
    transcript = Transcript(sys.stdout)
    for message in _story(launch.preferences, record):
        print(transcript.to_be_read(message))


def _story(preferences: Preferences, record: Record) -> Iterator[Message]:
    rules, players, seat = lineup_of(record.header)
    names = Names(preferences.words, record.match.rules, players, seat)
    roster = Roster(rules, len(players), (), 0, players)
    yield from table_rules.opening(names, record.header.kind, record.header.rounds)
    for view, events in each_moment(record):
        yield from Commentary(preferences, roster, view).of_events(events)
    view = record.match.view(seat)
    yield from Commentary(preferences, roster, view).standing()
    if view.turn is not None:
        yield answers.turn(names, view)
