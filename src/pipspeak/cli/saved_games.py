"""Finds and reopens a game against bots."""

from pathlib import Path

from pipspeak.bots import LEVELS
from pipspeak.engine.player import people
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record
from pipspeak.records.writer import Reopened, Writer


def reopen(path: Path) -> tuple[Record, Writer]:
    """The file is changed only once it is known to be playable."""
    reopened = Reopened(path)
    record = reopened.record
    if refusal := why_not_resumable(record):
        reopened.close()
        raise refusal
    return record, reopened.writer()


def why_not_resumable(record: Record) -> RecordError | None:
    seats = people(record.header.players)
    if record.match.winners:
        return RecordError("already-finished", record.path)
    if len(seats) != 1:
        return RecordError("several-people" if seats else "no-person", record.path)
    for _, level in record.header.players:
        if level is not None and level not in LEVELS:
            return RecordError("unknown-level", record.path, value=level, allowed=LEVELS)
    return None


def cut_notice(words: Words, record: Record) -> list[Message]:
    return [words.say("cut-line", line=record.cut_line)] if record.cut_line else []
