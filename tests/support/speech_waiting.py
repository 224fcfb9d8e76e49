"""Waiting on conditions, and skipping without a part, for the tests of speech and keys."""

import shutil
import time

import pytest


def wait_until(condition, what="a condition", seconds=60):
    """Poll until `condition()` is true, and return its value. `what` may be a function."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"timed out waiting for {what() if callable(what) else what}")
        time.sleep(0.01)
    return value


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")
