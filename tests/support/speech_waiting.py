"""Waiting on conditions, and skipping without a part, for the tests of speech and keys."""

import shutil
import time

import pytest


def wait_until(condition, what="a condition", seconds=60):
    """Poll until `condition()` is true, and return its value. `what` may be a function."""
    deadline, worked = time.monotonic() + seconds, time.thread_time()
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"timed out waiting for {what() if callable(what) else what}")
        worked = rest(worked)
    return value


def rest(worked):
    """Longer after a costly look, which would otherwise take a core from what is awaited."""
    time.sleep(min(0.2, max(0.01, 4 * (time.thread_time() - worked))))
    return time.thread_time()


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")
