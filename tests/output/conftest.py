import sys

import pytest

from pipspeak.output import backend_thread, detect
from tests.support.speech_stand_ins import Listening, StandIn


@pytest.fixture
def bare_machine(monkeypatch, tmp_path):
    """No screen reader, no voice and no SSH, whatever this machine has."""
    for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("nvda", "jaws", "sapi5"):
        monkeypatch.delitem(sys.modules, f"accessible_output2.outputs.{name}", raising=False)
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/no-server")
    monkeypatch.setenv("SPEECHD_CMD", str(tmp_path / "no-program"))
    monkeypatch.setattr(detect, "SPEAKUP_SYNTH", str(tmp_path / "synth"))
    monkeypatch.setattr(detect, "_process_names", lambda: iter(()))
    if sys.platform != "linux":
        pytest.skip("this machine's own voice would answer")


@pytest.fixture
def stand_in(bare_machine, monkeypatch):
    installed = []

    def install(name, **options):
        backend = StandIn(name, **options)
        monkeypatch.setitem(sys.modules, backend.module.__name__, backend.module)
        installed.append(backend)
        return backend

    yield install
    for backend in installed:
        backend.thaw.set()


@pytest.fixture
def listen(bare_machine):
    started = []

    def start(mode, **options):
        started.append(Listening(mode, **options))
        return started[-1]

    yield start
    for listening in started:
        listening.output.close()


@pytest.fixture
def impatient(monkeypatch):
    """Call it just before a backend hangs, so that no healthy call is mistaken for one."""

    def shorten():
        monkeypatch.setattr(backend_thread, "CALL_SECONDS", 0.5)

    return shorten
