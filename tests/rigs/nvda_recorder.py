"""A recorder that NVDA's real client library talks to under Wine. It is not NVDA."""

import subprocess
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple
from xml.etree import ElementTree

import pexpect
import pyte
import pytest

from tests.rigs.wine import QUIET, RIG
from tests.support.speech_waiting import wait_until

PROGRAM = RIG / "nvda/nvda.exe"
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


class Call(NamedTuple):
    time: float
    """By `time.time`."""
    kind: str
    """cancel, ssml, speak or braille."""
    text: str

    @property
    def voices(self):
        """Each run of speech, with the language that it names."""
        if self.kind == "ssml":
            return [(voice.get(_LANG), voice.text) for voice in ElementTree.fromstring(self.text)]
        return [(None, self.text)] if self.kind == "speak" else []

    @property
    def words(self):
        return "".join(text for _, text in self.voices)


class Recorder:
    """Use it in a `with` block. `calls` goes on across restarts."""

    def __init__(self, wine, folder):
        if not PROGRAM.exists():
            pytest.skip("the NVDA recorder is not built: run tests/rigs/wine.sh")
        self.wine, self.folder = wine, folder
        folder.mkdir()
        self._log = folder / "heard.log"
        self._log.touch()
        self._process = None
        self._read, self._starts, self._calls = 0, 0, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self, *, old=False):
        """`old` is an NVDA from before 2024.1. Gives the recorder, once it listens."""
        starts = self._starts
        (self.folder / "stop").unlink(missing_ok=True)
        with self.fault("old" if old else "none"):
            self._process = subprocess.Popen(
                ["wine", PROGRAM], env=self.wine.env, cwd=self.folder, **QUIET
            )
            wait_until(lambda: self.calls is not None and self._starts > starts, "the recorder")
        return self

    def start_slowly(self, seconds):
        """As NVDA does, it answers calls for a while before it can speak."""
        with self.fault("starting"):
            self.start()
            time.sleep(max(0, self.listening_since + seconds - time.time()))

    def stop(self):
        if self._process is not None:
            (self.folder / "stop").touch()
            self._process.wait(60)
            self._process = None

    @contextmanager
    def fault(self, name):
        """The names are in recorder.c."""
        (self.folder / name).touch()
        try:
            yield
        finally:
            (self.folder / name).unlink()

    @property
    def calls(self):
        with self._log.open("rb") as log:
            log.seek(self._read)
            lines, end, _ = log.read().rpartition(b"\n")
        self._read += len(lines + end)
        for line in lines.decode().split("\n") if end else ():
            microseconds, kind, text = line.split(" ", 2)
            if kind == "listening":
                self._starts += 1
                self.listening_since = int(microseconds) / 1e6
            else:
                self._calls.append(Call(int(microseconds) / 1e6, kind, text))
        return self._calls

    def said(self, since=0):
        return [call.words for call in self.calls[since:] if call.voices]


class HeardGame:
    """A program in a Windows console, followed by what the recorder is sent."""

    def __init__(self, recorder, *command):
        self.recorder = recorder
        self.console = recorder.wine.open_console(*command)
        self.mark = len(recorder.calls)
        self._drawn = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.console.close(force=True)

    @property
    def drawn(self):
        """All that Wine has drawn. A console that nobody reads would stop the game."""
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                self._drawn += self.console.read_nonblocking(65536, 0)
        return self._drawn

    @property
    def screen(self):
        screen = pyte.Screen(*reversed(self.console.getwinsize()))
        pyte.Stream(screen).feed(self.drawn)
        return screen

    def fall_quiet(self, seconds=0.1):
        """Wait until the last burst is whole, and nothing has followed it for a while."""
        state = None
        while state != (state := (len(self.recorder.calls), len(self.drawn))):
            time.sleep(seconds)
            self.wait_for(lambda: self.recorder.said() and self._burst_is_whole(), "braille")
        self.mark = len(self.recorder.calls)

    def _burst_is_whole(self):
        return self.recorder.calls[-1].kind == "braille"

    def wait_for(self, condition, what):
        def explain():
            shown = [line.rstrip() for line in self.screen.display if line.strip()]
            return f"{what}, after {self.recorder.said()[-8:]} and {shown[-8:]}"

        return wait_until(lambda: self.drawn is not None and condition(), explain)

    def answer(self, keys=""):
        """Press, and give the calls from the next cancel to the braille line that ends a burst."""
        self.mark = len(self.recorder.calls) if keys else self.mark
        self.console.send(keys)

        def burst():
            kinds = [call.kind for call in self.recorder.calls]
            with suppress(ValueError):
                start = kinds.index("cancel", self.mark)
                self.mark = kinds.index("braille", start) + 1
                return self.recorder.calls[start : self.mark]

        return self.wait_for(burst, f"an answer to {keys!r}")

    def hear(self, words):
        """Wait for speech that holds these words, since the last key or answer."""

        def found():
            calls = enumerate(self.recorder.calls[self.mark :], self.mark + 1)
            return next(((at, call) for at, call in calls if words in call.words), None)

        self.mark, call = self.wait_for(found, repr(words))
        return call

    def finish(self, keys=""):
        self.console.send(keys)
        self.wait_for(lambda: not self.console.isalive(), "the end")
        return self.console.exitstatus
