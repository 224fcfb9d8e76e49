"""Opens a screen reader or a voice that works, and remembers which ones to be wary of."""

import threading
import time
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pipspeak.output import detect
from pipspeak.output.backend_thread import BackendThread, StuckError
from pipspeak.output.modes import Mode, OutputNotice

if TYPE_CHECKING:
    from pipspeak.output.backends import SpeechBackend

# NVDA answers calls before it can speak, and its first focus then cancels all speech. It cannot
# be asked when that is over, so this is a guess, which still brings speech back within 3 seconds.
STARTING_SECONDS = 2.3
_LONGEST_START_SECONDS = 30.0


class Found(NamedTuple):
    mode: Mode
    thread: BackendThread
    speaks_at: float
    """By `time.monotonic`. Words sent sooner would be lost."""


class Finder:
    """Its calls can take seconds, so keep them off the keyboard's thread."""

    def __init__(self) -> None:
        self._stuck: dict[type[SpeechBackend], threading.Event] = {}
        self._braille_failed: set[type[SpeechBackend]] = set()
        self.failed_on = ""
        """The last phrase that a backend raised an error for."""

    def first_choice(self, wanted: Mode) -> Found | OutputNotice | None:
        """A working backend, or why there is none. None means that text is the right choice."""
        for mode in (Mode.READER, Mode.VOICE):
            if wanted not in (mode, Mode.AUTO):
                continue
            if mode is Mode.VOICE and wanted is Mode.AUTO:
                # A screen reader that we cannot reach still reads the terminal.
                if detect.reader_process_runs():
                    return OutputNotice.NO_READER
                if detect.terminal_reader():
                    return None
            if found := self.open(mode):
                return found
            # A frozen screen reader will read the terminal again, and a voice would double it.
            if self.is_stuck(mode):
                return OutputNotice.SPEECH_FAILED
        return OutputNotice.NO_READER if wanted is Mode.READER else OutputNotice.NO_VOICE

    def open(self, mode: Mode, *, was_absent: bool = False) -> Found | None:
        """One that `was_absent` has only now begun to answer, however slow its process was."""
        # A frozen NVDA still says that it runs, and would take the stuck words after newer ones.
        for backend in (each for each in _backends(mode) if not self._hangs(each)):
            try:
                thread = BackendThread(partial(self._build, backend))
            except StuckError as error:
                self._stuck[backend] = error.freed
            except Exception:  # Backends raise anything at all.
                continue
            else:
                started, now = thread.backend.started_at, time.monotonic()
                is_new = now - started < _LONGEST_START_SECONDS
                answers_since = now if was_absent and is_new else started
                return Found(mode, thread, answers_since + STARTING_SECONDS)
        return None

    def is_stuck(self, mode: Mode) -> bool:
        return any(map(self._hangs, _backends(mode)))

    def note_failure(self, backend: "SpeechBackend", error: Exception, *, in_braille: bool) -> None:
        from pipspeak.output.backends import UnavailableError

        if isinstance(error, StuckError):
            self._stuck[type(backend)] = error.freed
        elif in_braille and not isinstance(error, UnavailableError):
            self._braille_failed.add(type(backend))

    def _hangs(self, backend: "type[SpeechBackend]") -> bool:
        return backend in self._stuck and not self._stuck[backend].is_set()

    def _build(self, kind: "type[SpeechBackend]") -> "SpeechBackend":
        backend = kind()
        if kind in self._braille_failed:
            # Braille follows speech, so each real try would say the missed words once more.
            try:
                backend.braille(" ")
            except Exception:
                backend.close()
                raise
            self._braille_failed.discard(kind)
        return backend


def _backends(mode: Mode) -> "tuple[type[SpeechBackend], ...]":
    from pipspeak.output.backends import READERS, VOICES

    return READERS if mode is Mode.READER else VOICES
