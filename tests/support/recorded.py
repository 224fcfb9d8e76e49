"""Positions from recorded matches."""

from pathlib import Path

from pipspeak.records.reader import read_record, steps

RECORDS = Path(__file__).parents[1] / "bots" / "records"


def position_in(name, *, round_number, moves):
    """The match once so many moves of that round have been made."""
    record = read_record(RECORDS / f"{name}.jsonl")
    matches = (match for match, _, _ in steps(record.header, record.entries))
    return [match for match in matches if match.round == round_number][moves]
