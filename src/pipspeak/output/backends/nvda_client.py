"""NVDA's own client library, called directly.

accessible-output2's copy is too old to name a language, drops every error code, and loads all of
COM before its first word.
"""

import ctypes
import os
import sys
from importlib.util import find_spec

from pipspeak.output import detect
from pipspeak.output.backends.base import UnavailableError
from pipspeak.output.backends.ssml import to_ssml

assert sys.platform == "win32"

_PLAYERS_OWN_SYMBOL_LEVEL = -1
_NORMAL_PRIORITY = 0
# A call that waits for the speech can hang if it is cancelled while queued.
_ASYNCHRONOUS = True
_ASLEEP = (-1, 5)
_SSML_REFUSED = (87, 1717)
_WINE_PIPE = r"\\.\pipe\lrpc\NvdaCtlr.1.Default"

_kernel = ctypes.WinDLL("kernel32")


class NvdaClient:
    def __init__(self) -> None:
        """Raises UnavailableError with no NVDA, and OSError if the library cannot load."""
        self.is_asleep = False
        # The library binds to NVDA as it loads, so a restarted NVDA needs a new client.
        self._library: ctypes.WinDLL | None = ctypes.WinDLL(_library_path())
        # Wine reports a call that reached nobody as a success.
        nobody = detect.on_wine() and not _kernel.WaitNamedPipeW(_WINE_PIPE, 1000)
        if nobody or self._call("testIfRunning"):
            self.close()
            raise UnavailableError
        process = ctypes.c_ulong()
        self.process_id = 0 if self._call("getProcessId", ctypes.byref(process)) else process.value

    @property
    def takes_ssml(self) -> bool:
        """True from NVDA 2024.1, the first version that also gives its process id."""
        return bool(self.process_id)

    def speak(self, text: str, lang: str) -> None:
        if self.takes_ssml:
            manner = (_PLAYERS_OWN_SYMBOL_LEVEL, _NORMAL_PRIORITY, _ASYNCHRONOUS)
            status = self._call("speakSsml", to_ssml(text, lang), *manner)
            if status not in _SSML_REFUSED:
                self._accept(status)
                return
        self._accept(self._call("speakText", text))

    def silence(self) -> None:
        self._accept(self._call("cancelSpeech"))

    def braille(self, text: str) -> None:
        self._accept(self._call("brailleMessage", text))

    def close(self) -> None:
        if self._library is not None:
            _kernel.FreeLibrary(ctypes.c_void_p(self._library._handle))
            self._library = None

    def _call(self, name: str, *arguments: object) -> int:
        return int(getattr(self._library, f"nvdaController_{name}")(*arguments))

    def _accept(self, status: int) -> None:
        # Sleep mode is the player's own choice of silence.
        self.is_asleep = status in _ASLEEP
        if status and not self.is_asleep:
            raise UnavailableError(status)


def _library_path() -> str:
    # Importing speechlight would load every screen reader's library.
    package = find_spec("speechlight")
    if package is None or not package.submodule_search_locations:
        raise FileNotFoundError("speechlight")
    folder = next(iter(package.submodule_search_locations))
    bits = 8 * ctypes.sizeof(ctypes.c_void_p)
    return os.path.join(folder, "speech_libs", f"nvdaControllerClient{bits}.dll")
