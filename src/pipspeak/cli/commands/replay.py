"""`pipspeak replay` narrates a record, or prints its final state."""

import json
from collections.abc import Iterator

from pipspeak.cli.home import user_path
from pipspeak.cli.launch import Launch
from pipspeak.cli.saved_games import cut_notice
from pipspeak.engine import seen_by
from pipspeak.engine.player import people
from pipspeak.narration import answers, table_rules
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words
from pipspeak.records.reader import Record, read_record, steps
from pipspeak.records.state import state_of


def run(launch: Launch) -> None:
    record = read_record(user_path(launch.flags["file"]))
    for notice in launch.settings_problems() + cut_notice(launch.words, record):
        launch.warn(notice)
    if launch.flags.get("json"):
        print(json.dumps(state_of(record.match)))
        return
    for message in _story(launch.words, record):
        print(message.text)


def _story(words: Words, record: Record) -> Iterator[Message]:
    """As its one player heard it, or else as a spectator would: a replay is no way to peek."""
    seats = people(record.header.players)
    seat = seats[0] if len(seats) == 1 else None
    names = Names(words, record.header.rules, record.header.players, seat)
    yield from table_rules.opening(names)
    for _, _, events in steps(record.header, record.entries):
        yield from narrate(names, [seen_by(event, seat) for event in events])
    view = record.match.view(seat)
    yield answers.standing(names, view)
    if view.turn is not None:
        yield answers.turn(names, view)
