"""The sound device, through pygame's mixer. Use it on one thread."""

import atexit
import math
import os
import sys
import threading
import warnings
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from pipspeak.narration.message import Cue
from pipspeak.output.cue_files import cue_path

if TYPE_CHECKING:
    from ctypes import CDLL

    from pygame.mixer import Sound

_HANDOVER_SECONDS = 3.0
_SDL_DEVICES = range(1, 17)
# Left and right gains of equal power. The far ear is 14 dB down, for those who hear with one.
_GAINS = {-1: (0.981, 0.196), 0: (0.707, 0.707), 1: (0.196, 0.981)}
# Optional parts of pygame that would import numpy and pkg_resources.
_HEAVY_MODULES = ("pygame.surfarray", "pygame.sndarray", "pygame.pkgdata")
_THE_MIXER = threading.Lock()


class Mixer:
    def __init__(self) -> None:
        self._loaded: dict[tuple[Cue, int], Sound] = {}
        self._is_open = False

    def open(self) -> bool:
        """Whether a device works now. One that has gone, or was never there, is opened anew."""
        if self._is_open and _device_works():
            return True
        self.close()
        # No device, or a broken pygame: the game goes on without sound.
        with suppress(Exception):
            _import_pygame()
            import pygame

            # Its exit handler would race with this thread, and wait for ever on a stuck device.
            atexit.unregister(pygame.quit)
            # With no changes allowed, SDL converts from this format to whatever the device takes.
            pygame.mixer.init(frequency=48_000, size=-16, channels=2, buffer=1024, allowedchanges=0)
            self._is_open = True
            _keep_to_this_driver()
        return self._is_open

    def close(self) -> None:
        self._loaded.clear()
        if self._is_open:
            import pygame

            self._is_open = False
            with suppress(pygame.error):
                pygame.mixer.quit()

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
        if not (self._is_open and _device_works()):
            return False
        from pygame import mixer

        return mixer.get_busy()


@cache
def _sdl() -> "CDLL":
    """The copy of SDL that pygame has loaded."""
    import ctypes

    from pygame import mixer

    library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else mixer.__file__)
    library.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
    return library


def _device_works() -> bool:
    """SDL goes on mixing for a device that has gone, and pygame has no call that shows it."""
    try:
        return any(map(_sdl().SDL_GetAudioDeviceStatus, _SDL_DEVICES))
    except (OSError, AttributeError):
        return True  # A pygame that hides its SDL must still play.


def _keep_to_this_driver() -> None:
    """While the audio server restarts, SDL would take the bare sound card, and lock it out."""
    _sdl().SDL_SetHint(b"SDL_AUDIODRIVER", _sdl().SDL_GetCurrentAudioDriver())


@contextmanager
def sole_use_of_mixer() -> Iterator[None]:
    """A process has one mixer, and an earlier `Sounds` may still be closing it."""
    if not _THE_MIXER.acquire(timeout=_HANDOVER_SECONDS):
        raise TimeoutError("the mixer is in use")
    try:
        yield
    finally:
        _THE_MIXER.release()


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
def native_errors_hidden() -> Iterator[None]:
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
