"""How the tests share the processors when several workers run them, as in .ci/run."""

import gc
import os
import sys

import pytest

# The longest files go first, so that none is left to run alone at the end.
_FIRST = (
    "bots",
    "real",
    "offline",
    "net",
    "stores",
    "club",
    "release",
    "terminal",
    "output",
    "cli",
)
_ONLY_COMPUTE = ("bots", "engine", "narration", "oracles", "records", "session")
_NICENESS = 5
# Only root may take a priority back.
_CAN_GIVE_WAY = sys.platform == "linux" and os.geteuid() == 0


def _place(item):
    folder = item.path.parent.name
    return _FIRST.index(folder) if folder in _FIRST else len(_FIRST)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays with one worker, which then starts its browser or its server only once."""
    items.sort(key=_place)
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))


def pytest_collection_finish():
    """Searching all that is loaded for garbage would stall a test's server, time after time."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A test that only computes gives way to those that drive a program in real time."""
    if not (_CAN_GIVE_WAY and item.path.parent.name in _ONLY_COMPUTE):
        return (yield)
    usual = os.getpriority(os.PRIO_PROCESS, 0)
    os.setpriority(os.PRIO_PROCESS, 0, usual + _NICENESS)
    try:
        return (yield)
    finally:
        os.setpriority(os.PRIO_PROCESS, 0, usual)
