import json

import pytest

from pipspeak.records.lines import encode, entry_line, header_line
from pipspeak.records.reader import parse_record, read_record
from pipspeak.records.state import state_of
from tests.support.commands import EXAMPLES, state

RECORDS = sorted(EXAMPLES.glob("*.jsonl"))


def expected(path):
    return json.loads(path.with_suffix(".state.json").read_text())


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_each_example_gives_its_state(path):
    assert state_of(read_record(path).match) == expected(path)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_each_example_is_written_back_with_its_version_and_its_rules(path):
    record, first = read_record(path), json.loads(path.read_text().splitlines()[0])
    header = header_line(record.header)
    assert header["pipspeak"] == first["pipspeak"]
    lines = map(encode, [header, *map(entry_line, record.entries)])
    again = parse_record(path, "".join(lines).encode())
    assert (again.header, again.match) == (record.header, record.match)


def test_replay_prints_the_state():
    path = EXAMPLES / "sixteen-players.jsonl"
    assert state(path) == expected(path)
