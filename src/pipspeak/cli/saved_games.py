"""Finds and reopens a game against bots."""

from pathlib import Path

from pipspeak.bots import LEVELS
from pipspeak.engine.player import Player, people
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record
from pipspeak.records.writer import Reopened, Writer


def reopen(path: Path) -> tuple[Record, Writer]:
    """The file is changed only once it is known to be playable."""
    reopened = Reopened(path)
    record = reopened.record
    finished = RecordError("already-finished", path) if record.match.winners else None
    if refusal := finished or why_not_resumable(path, record.header.players):
        reopened.close()
        raise refusal
    return record, reopened.writer()


def why_not_resumable(path: Path, players: tuple[Player, ...]) -> RecordError | None:
    seats = people(players)
    if len(seats) != 1:
        return RecordError("several-people" if seats else "no-person", path)
    for _, level in players:
        if level is not None and level not in LEVELS:
            return RecordError("unknown-level", path, value=level, allowed=LEVELS)
    return None


def cut_notice(words: Words, record: Record) -> list[Message]:
    return [words.say("cut-line", line=record.cut_line)] if record.cut_line else []
