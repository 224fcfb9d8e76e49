"""Runs the real program with piped keys."""

import json
import os
import subprocess
from pathlib import Path

from tests.support.pty_game import PIPSPEAK, QUIET

EXAMPLES = Path(__file__).parents[1] / "records" / "examples"


def pipspeak(*arguments, keys="", env=None, **options):
    done = subprocess.run(
        [*PIPSPEAK, *map(str, arguments)],
        input=keys if isinstance(keys, bytes) else keys.encode(),
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=200,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def heard(*arguments, keys="", **options):
    """The lines that a command with a seated player prints, with no pauses."""
    done = pipspeak(*arguments, *QUIET, "--pace", 0, keys=keys, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [line for line in done.stdout.splitlines() if line]


def state(path):
    return json.loads(pipspeak("replay", path, "--json").stdout)


def header(path):
    return json.loads(path.read_text("utf-8").splitlines()[0])


def copy_example(name, folder):
    path = folder / f"{name}.jsonl"
    path.write_bytes((EXAMPLES / path.name).read_bytes())
    return path
