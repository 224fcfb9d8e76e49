"""Plays sound cues through pygame's mixer, on a thread that the keyboard never waits for."""

import atexit
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from pipspeak.narration.message import Cue
from pipspeak.output.mixer import Mixer, native_errors_hidden, sole_use_of_mixer

MAX_WAITING = 6
MAX_LATE_SECONDS = 2.0

# The next cue starts in this one's dying tail, but never so soon that two clicks fuse.
_SHARE_HEARD_ALONE = 0.7
_MIN_SPACING_SECONDS = 0.16
_DEVICE_LAG_SECONDS = 0.1
_EXIT_SECONDS = 1.0
_DRAIN_STEP_SECONDS = 0.02


class _Waiting(NamedTuple):
    cue: Cue
    pan: int
    since: float


class Sounds:
    """Cues, played in order. Any thread may call any method, and only `close` can wait."""

    def __init__(self, volume: int, on_ready: Callable[[bool], None]) -> None:
        """`on_ready` is told, on the sound thread, each time that the device opens or is lost."""
        self._volume = volume
        self._on_ready = on_ready
        self._waiting: deque[_Waiting] = deque(maxlen=MAX_WAITING)
        self._changed = threading.Condition()
        self._next_start = 0.0
        self._interrupted = False
        self._works: bool | None = None
        self._is_asked = False
        self._close_by = math.inf
        self._thread = threading.Thread(target=self._run, name="sounds", daemon=True)

    def start(self) -> None:
        atexit.register(self._release_device)
        self._thread.start()

    def play(self, cues: Sequence[tuple[Cue, int]], *, interrupt: bool) -> None:
        """Queue cues, each with its pan. `interrupt` first drops those that have not begun."""
        with self._changed:
            if self._close_by < math.inf:
                return
            if interrupt:
                self._waiting.clear()
                self._interrupted = bool(cues)
            now = time.monotonic()
            self._waiting.extend(_Waiting(cue, pan, now) for cue, pan in cues)
            self._changed.notify()

    def try_device(self) -> None:
        """Tell `on_ready` afresh, without waiting for a cue."""
        with self._changed:
            self._is_asked = True
            self._changed.notify()

    def set_volume(self, volume: int) -> None:
        """From 0 to 100, for the cues that have not begun."""
        self._volume = volume

    def close(self, wait: float = 0) -> None:
        """Stop for good, after at most `wait` seconds for the cues to finish."""
        with self._changed:
            self._close_by = min(self._close_by, time.monotonic() + wait)
            self._changed.notify()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(wait)

    def _release_device(self) -> None:
        # The mixer calls into Python as each sound ends, so it must stop before Python does.
        self.close()
        if self._thread.is_alive():
            self._thread.join(_EXIT_SECONDS)

    def _run(self) -> None:
        with ExitStack() as stack:
            try:
                stack.enter_context(sole_use_of_mixer())
            except TimeoutError:
                self._on_ready(False)
                return
            stack.enter_context(native_errors_hidden())
            mixer = Mixer()
            stack.callback(mixer.close)
            self._open(mixer)
            self._play_until_closed(mixer)

    def _open(self, mixer: Mixer) -> bool:
        works = mixer.open()
        if works is not self._works:
            self._works = works
            self._on_ready(works)
        return works

    def _play_until_closed(self, mixer: Mixer) -> None:
        opened = time.monotonic()
        while self._wait_for_work():
            if self._is_asked:
                self._is_asked, self._works = False, None
                self._open(mixer)
            # A cue says nothing that words do not, so one that cannot be played is left out.
            elif (waiting := self._take_next(opened)) and self._open(mixer):
                with suppress(Exception):
                    seconds = mixer.play(waiting.cue, waiting.pan, self._volume)
                    spacing = max(_MIN_SPACING_SECONDS, seconds * _SHARE_HEARD_ALONE)
                    self._next_start = time.monotonic() + spacing
        silent_at = time.monotonic() + _DEVICE_LAG_SECONDS
        while (now := time.monotonic()) < min(silent_at, self._close_by):
            if mixer.is_busy():
                silent_at = now + _DEVICE_LAG_SECONDS
            time.sleep(_DRAIN_STEP_SECONDS)

    def _wait_for_work(self) -> bool:
        """Sleep until a cue is due, or the device is asked after. False means no more of either."""
        with self._changed:
            while (now := time.monotonic()) < self._close_by:
                is_due = self._interrupted or now >= self._next_start
                if self._is_asked or (self._waiting and is_due):
                    return True
                if self._waiting:
                    self._changed.wait(min(self._next_start, self._close_by) - now)
                elif self._close_by < math.inf:
                    break
                else:
                    self._changed.wait()
        return False

    def _take_next(self, opened: float) -> _Waiting | None:
        with self._changed:
            while self._waiting:
                waiting = self._waiting.popleft()
                late = time.monotonic() - max(waiting.since, opened) > MAX_LATE_SECONDS
                if not (late and self._waiting):
                    self._interrupted = False
                    return waiting
        return None
