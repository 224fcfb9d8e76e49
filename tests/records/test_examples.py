import json

import pytest

from pipspeak.records.reader import read_record
from pipspeak.records.state import state_of
from tests.support.commands import EXAMPLES, state

RECORDS = sorted(EXAMPLES.glob("*.jsonl"))


def expected(path):
    return json.loads(path.with_suffix(".state.json").read_text())


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_each_version_1_example_gives_its_state(path):
    assert state_of(read_record(path).match) == expected(path)


def test_replay_prints_the_state():
    path = EXAMPLES / "sixteen-players.jsonl"
    assert state(path) == expected(path)
