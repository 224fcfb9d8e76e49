"""Whether PulseAudio, or PipeWire in its place, is away.

Speech Dispatcher 0.11 hangs for good, for every program, if its first message finds no audio
server. So it is given no words until there is one.
"""

import ctypes
import os
import subprocess
import sys
from glob import glob

_PLAYBACK, _SIGNED_16_BIT = 1, 3
_PATIENCE_SECONDS = 2
_ANSWERED, _AWAY, _NO_LIBRARY = 0, 3, 4


class _SampleFormat(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


class AudioServer:
    """Some computers have none and need none, so only one that is expected can be away."""

    def __init__(self) -> None:
        self._has_answered = False

    def is_away(self) -> bool:
        return self._is_expected() and self.answers() is False

    def answers(self) -> bool | None:
        """None if that cannot be found out.

        A process of its own asks, since the library cannot be unloaded, and waits long for a
        frozen server.
        """
        command = [sys.executable, "-I", "-S", __file__]
        try:
            asked = subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS)
        except (OSError, subprocess.TimeoutExpired):
            return None
        self._has_answered |= asked.returncode == _ANSWERED
        return {_ANSWERED: True, _AWAY: False}.get(asked.returncode)

    def _is_expected(self) -> bool:
        if self._has_answered or os.environ.get("PULSE_SERVER"):
            return True
        # With no sound card, this computer's own speech server has no other way to be heard.
        return not os.environ.get("SPEECHD_ADDRESS") and not glob("/dev/snd/pcm*p")


def _connect() -> int:
    """As Speech Dispatcher does."""
    try:
        library = ctypes.CDLL("libpulse-simple.so.0")
    except OSError:
        return _NO_LIBRARY
    library.pa_simple_new.restype = ctypes.c_void_p
    samples = ctypes.byref(_SampleFormat(_SIGNED_16_BIT, 22_050, 1))
    name = b"Pipspeak"
    stream = library.pa_simple_new(None, name, _PLAYBACK, None, name, samples, None, None, None)
    return _ANSWERED if stream else _AWAY


if __name__ == "__main__":
    sys.exit(_connect())
