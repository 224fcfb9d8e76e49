"""Takes up any screen reader or voice that fails or comes late, and tells it what was missed."""

import threading
import time
from typing import Protocol

from pipspeak.output import detect, finder
from pipspeak.output.delivery import Delivery
from pipspeak.output.finder import Finder, Found
from pipspeak.output.missed import Missed
from pipspeak.output.modes import Mode, OutputNotice

SECONDS_IN_SILENCE = 0.25
SECONDS_WHILE_HEARD = 2.0
# Trying a voice may start its server, so in a silence only every so many looks do it.
_LOOKS_A_VOICE = 4
# A voice stands in for NVDA or JAWS only when that is not merely being restarted.
RESTART_SECONDS = 5.0


class RecoveryListener(Protocol):
    """Called from any thread, with the lock held."""

    def take_up(self, found: Found | None, missed: Delivery) -> None:
        """With no backend, the words go to the terminal, for a screen reader to read there."""

    def screen_reader_seen(self, runs: bool) -> None: ...
    def tell_silence(self, why: OutputNotice) -> None: ...


class _Silence:
    """It lasts until a backend has been heard, so one that fails again is not told again."""

    def __init__(
        self, why: OutputNotice | None, voice_from: float = 0.0, *, is_confirmed: bool = True
    ) -> None:
        self.why, self.voice_from = why, voice_from
        self.is_retried = is_confirmed
        """False until one more try has failed, since a server may be back at once."""
        self.is_confirmed = is_confirmed
        """False until a try has failed that began after words were missed."""
        self.is_told = False


class Recovery:
    """Call it with `lock` held."""

    def __init__(self, listener: RecoveryListener, backends: Finder, lock: threading.RLock) -> None:
        self._listener, self._finder, self._lock = listener, backends, lock
        self._missed = Missed()
        self._silence: _Silence | None = None
        self._stopped = threading.Event()
        self._stopped.set()
        self._wanted = self._mode = Mode.TEXT

    def want(self, mode: Mode) -> None:
        """The player's own choice, which outlasts any fall back to text."""
        self._wanted, self._silence = mode, None
        self._missed.take()

    def speech_lost(self, why: OutputNotice, mode: Mode, cut_short: Delivery) -> None:
        if self._silence is None:
            voice_from = time.monotonic() + RESTART_SECONDS if mode is Mode.READER else 0.0
            is_confirmed = why is not OutputNotice.SPEECH_FAILED
            self._silence = _Silence(why, voice_from, is_confirmed=is_confirmed)
        else:
            self._silence.is_retried = self._silence.is_confirmed = True
        self._missed.add(cut_short)
        self.tell_if_due()

    def printed(self, delivery: Delivery) -> None:
        """For each delivery that no backend is given."""
        # In `auto`, the screen reader that reads the terminal may have quit since the last look.
        if self._silence is not None or self._wanted is Mode.AUTO:
            self._missed.add(delivery)
            self.tell_if_due()

    def speech_heard(self) -> bool:
        """True if this ends a silence that the player was told of."""
        silence, self._silence = self._silence, None
        return silence is not None and silence.is_told

    def tell_if_due(self, *, leaving: bool = False) -> None:
        silence = self._silence
        if silence is None or silence.why is None or silence.is_told:
            return
        # A failure that has cost no words is not worth any, and nothing is written while idle.
        matters = self._missed or silence.why is not OutputNotice.SPEECH_FAILED
        if matters and (silence.is_confirmed or leaving):
            silence.is_told = True
            self._listener.tell_silence(silence.why)

    def watch(self, mode: Mode, *, is_terminal: bool) -> None:
        """Until `stop`, look out for a better listener than `mode` has."""
        if mode is self._wanted and not is_terminal:
            return  # Nothing has failed, and no screen reader reads a pipe.
        # The speaker itself notices when NVDA or JAWS quits.
        if self._stopped.is_set() and mode is not Mode.READER:
            self._mode, self._stopped = mode, threading.Event()
            threading.Thread(target=self._run, args=[self._stopped], daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, stopped: threading.Event) -> None:
        looks = 0
        while True:
            silence = self._silence if self._mode is Mode.TEXT else None
            at_once = silence is not None and not silence.is_retried
            pause = SECONDS_WHILE_HEARD if silence is None else SECONDS_IN_SILENCE
            if stopped.wait(0 if at_once else pause):
                return
            looks, has_missed = looks + 1, bool(self._missed)
            found = self._open_reader()
            if found is None and (at_once or silence is None or looks % _LOOKS_A_VOICE == 0):
                found = self._look_further(stopped, silence)
            with self._lock:
                if stopped.is_set():
                    if found is not None:
                        found.thread.close()
                elif found is not None:
                    self._listener.take_up(found, self._missed.take())
                elif silence is not None:
                    silence.is_retried = True
                    silence.is_confirmed |= has_missed
                    self.tell_if_due()

    def _open_reader(self) -> Found | None:
        if self._wanted in (Mode.AUTO, Mode.READER) and detect.reader_may_run():
            return self._finder.open(Mode.READER, was_absent=True)
        return None

    def _look_further(self, stopped: threading.Event, silence: _Silence | None) -> Found | None:
        """Sees who reads the terminal, and opens a voice if one is called for."""
        unreachable = detect.reader_process_runs()
        reads_terminal = not unreachable and detect.terminal_reader() is not None
        is_auto = self._wanted is Mode.AUTO
        if is_auto and reads_terminal and (silence or self._mode is Mode.VOICE):
            stopped.wait(finder.STARTING_SECONDS)
        with self._lock:
            if stopped.is_set():
                return None
            self._listener.screen_reader_seen(unreachable or reads_terminal)
            if is_auto:
                self._follow_screen_reader(unreachable=unreachable, reads_terminal=reads_terminal)
            silence = self._silence
            if stopped.is_set() or silence is None or self._mode is not Mode.TEXT:
                return None
        if is_auto:
            waits = time.monotonic() < silence.voice_from or self._finder.is_stuck(Mode.READER)
            return None if unreachable or waits else self._finder.open(Mode.VOICE)
        return self._finder.open(Mode.VOICE) if self._wanted is Mode.VOICE else None

    def _follow_screen_reader(self, *, unreachable: bool, reads_terminal: bool) -> None:
        """In `auto`, a screen reader replaces the voice, and the voice one that has quit."""
        if reads_terminal:
            was_heard = self._mode is Mode.TEXT and self._silence is None
            missed, self._silence = self._missed.take(), None
            if not was_heard:
                self._listener.take_up(None, missed)
        elif self._mode is Mode.VOICE:
            if unreachable:
                self._silence = _Silence(None)
                self._listener.take_up(None, self._missed.take())
        elif self._silence is None:
            self._silence = _Silence(OutputNotice.SPEECH_FAILED, is_confirmed=False)
