import os
import subprocess

import pytest

from tests.support.commands import EXAMPLES
from tests.support.pty_game import PIPSPEAK

RECORD = EXAMPLES / "ends-3-5.jsonl"
SIMULATE = ("simulate", "--bots", "easy,easy", "--matches", "1")


@pytest.mark.parametrize(
    ("arguments", "unbuffered"),
    [(["--help"], ""), (["--version"], "1"), (["replay", RECORD], "1"), (SIMULATE, "")],
)
def test_output_to_a_full_disk_is_refused_in_one_sentence(arguments, unbuffered):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*PIPSPEAK, *arguments],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    sentence = "The output cannot be written, as the disk is full: send it elsewhere.\n"
    assert (done.returncode, done.stderr.endswith(sentence)) == (2, True)
    assert "Traceback" not in done.stderr


def test_a_refusal_that_cannot_be_written_keeps_its_exit_status():
    with open("/dev/full", "w") as full:
        assert subprocess.run([*PIPSPEAK, "dance"], stderr=full).returncode == 2
