"""Plays sound cues through pygame's mixer, on a thread that the keyboard never waits for."""

import atexit
import math
import os
import sys
import threading
import time
import warnings
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from pipspeak.narration.message import Cue
from pipspeak.output.cue_files import cue_path

if TYPE_CHECKING:
    from pygame.mixer import Sound

MAX_WAITING = 6
MAX_LATE_SECONDS = 2.0

# The next cue starts in this one's dying tail, but never so soon that two clicks fuse.
_SHARE_HEARD_ALONE = 0.7
_MIN_SPACING_SECONDS = 0.16
_DEVICE_LAG_SECONDS = 0.1
_EXIT_SECONDS = 1.0
_HANDOVER_SECONDS = 3.0
_DRAIN_STEP_SECONDS = 0.02
# Left and right gains of equal power. The far ear is 14 dB down, for those who hear with one.
_GAINS = {-1: (0.981, 0.196), 0: (0.707, 0.707), 1: (0.196, 0.981)}
# Optional parts of pygame that would import numpy and pkg_resources.
_HEAVY_MODULES = ("pygame.surfarray", "pygame.sndarray", "pygame.pkgdata")
_THE_MIXER = threading.Lock()


class _Waiting(NamedTuple):
    cue: Cue
    pan: int
    since: float


class Sounds:
    """Cues, played in order. Any thread may call any method, and only `close` can wait."""

    def __init__(self, volume: int, on_ready: Callable[[bool], None]) -> None:
        """`on_ready` is told once, on the sound thread, whether the device opened."""
        self._volume = volume
        self._on_ready = on_ready
        self._waiting: deque[_Waiting] = deque(maxlen=MAX_WAITING)
        self._changed = threading.Condition()
        self._next_start = 0.0
        self._interrupted = False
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
                stack.enter_context(_sole_use_of_mixer())
                stack.enter_context(_native_errors_hidden())
                mixer = stack.enter_context(_open_mixer())
            except Exception:  # No device, or a broken pygame: the game goes on without sound.
                stack.close()
                self._on_ready(False)
                return
            self._on_ready(True)
            self._play_until_closed(mixer)

    def _play_until_closed(self, mixer: "_Mixer") -> None:
        opened = time.monotonic()
        while waiting := self._take_next(opened):
            # A cue says nothing that words do not, so one that cannot be played is left out.
            with suppress(Exception):
                seconds = mixer.play(waiting.cue, waiting.pan, self._volume)
                spacing = max(_MIN_SPACING_SECONDS, seconds * _SHARE_HEARD_ALONE)
                self._next_start = time.monotonic() + spacing
        silent_at = time.monotonic() + _DEVICE_LAG_SECONDS
        while (now := time.monotonic()) < min(silent_at, self._close_by):
            if mixer.is_busy():
                silent_at = now + _DEVICE_LAG_SECONDS
            time.sleep(_DRAIN_STEP_SECONDS)

    def _take_next(self, opened: float) -> _Waiting | None:
        """Sleep until a cue is due. None means that there will be no more."""
        with self._changed:
            while (now := time.monotonic()) < self._close_by:
                if not self._waiting:
                    if self._close_by < math.inf:
                        break
                    self._changed.wait()
                elif now < self._next_start and not self._interrupted:
                    self._changed.wait(min(self._next_start, self._close_by) - now)
                else:
                    waiting = self._waiting.popleft()
                    late = now - max(waiting.since, opened) > MAX_LATE_SECONDS
                    if not (late and self._waiting):
                        self._interrupted = False
                        return waiting
        return None


class _Mixer:
    """The open device, with the sounds loaded so far."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[Cue, int], Sound] = {}

    def play(self, cue: Cue, pan: int, volume: int) -> float:
        """Start a cue and return its length in seconds."""
        from pygame import mixer

        if volume <= 0:
            return 0
        if (cue, pan) not in self._loaded:
            # Panning a channel takes hold a moment after it starts, which can miss a whole click.
            frames = array("h", mixer.Sound(cue_path(cue)).get_raw())
            for side, gain in enumerate(_GAINS[pan]):
                frames[side::2] = array("h", [round(value * gain) for value in frames[side::2]])
            self._loaded[cue, pan] = mixer.Sound(buffer=frames.tobytes())
        sound = self._loaded[cue, pan]
        # Half the number sounds half as loud, which is 10 dB. The mixer has only 128 steps.
        sound.set_volume(math.ceil(128 * (min(volume, 100) / 100) ** (5 / 3)) / 128)
        mixer.find_channel(True).play(sound)
        return sound.get_length()

    def is_busy(self) -> bool:
        from pygame import mixer

        return mixer.get_busy()


@contextmanager
def _sole_use_of_mixer() -> Iterator[None]:
    """A process has one mixer, and an earlier `Sounds` may still be closing it."""
    if not _THE_MIXER.acquire(timeout=_HANDOVER_SECONDS):
        raise TimeoutError("the mixer is in use")
    try:
        yield
    finally:
        _THE_MIXER.release()


@contextmanager
def _open_mixer() -> Iterator[_Mixer]:
    _import_pygame()
    import pygame

    # pygame's own exit handler would race with this thread, and wait for ever on a stuck device.
    atexit.unregister(pygame.quit)
    # With no changes allowed, SDL converts from this format to whatever the device takes.
    pygame.mixer.init(frequency=48_000, size=-16, channels=2, buffer=1024, allowedchanges=0)
    try:
        yield _Mixer()
    finally:
        with suppress(pygame.error):
            pygame.mixer.quit()


def _import_pygame() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    warnings.filterwarnings("ignore", module="pygame")
    warnings.filterwarnings("ignore", message=".*pygame")
    # None in sys.modules makes an import fail, and pygame does without the part.
    blocked = [name for name in _HEAVY_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in blocked:
            sys.modules.pop(name, None)


@contextmanager
def _native_errors_hidden() -> Iterator[None]:
    """Discard what C libraries write to file descriptor 2, while `sys.stderr` still gets through.

    ALSA complains there when it has no device, and on every underrun, such as after Ctrl+Z.
    A screen reader would read it all aloud.
    """
    stderr = sys.stderr
    if sys.platform == "win32" or sys.__stderr__ is None:
        yield
        return
    # Never closed, since another thread may hold the stand-in stream when this one is done.
    real = os.dup(2)
    stand_in = open(real, "w", 1, sys.__stderr__.encoding, "backslashreplace", closefd=False)  # noqa: SIM115
    if stderr is sys.__stderr__:
        sys.stderr = stand_in
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(real, 2)
        if sys.stderr is stand_in:
            sys.stderr = stderr
