"""NVDA and JAWS. They choose their own voice and rate."""

import sys
import time
from contextlib import suppress
from typing import Any

from pipspeak.output import detect
from pipspeak.output.backends.base import SpeechBackend, UnavailableError, load


class _ScreenReader(SpeechBackend):
    platform = "win32"
    _output: Any
    _process: Any = None

    def _follow_process(self, process_id: int = 0) -> None:
        """With no id, the process is found by its name."""
        if sys.platform == "win32":
            import psutil

            with suppress(psutil.Error, ValueError):
                ids = [process_id] if process_id else detect.reader_process_ids(self.name)
                # In a restart, the old one may not have gone yet.
                self._process = max(map(psutil.Process, ids), key=psutil.Process.create_time)
                self.started_at = time.monotonic() - max(
                    0, time.time() - self._process.create_time()
                )

    def check_alive(self) -> None:
        if self._process is not None and not self._process.is_running():
            raise UnavailableError

    def check(self) -> None:
        self.check_alive()
        # The library drops the error code that says the screen reader has quit.
        if not self._output.is_active():
            raise UnavailableError

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        self._output.speak(text, interrupt=interrupt)

    def braille(self, text: str) -> None:
        self._output.braille(text)


class Nvda(_ScreenReader):
    """Through NVDA's current client library, or through accessible-output2 if that cannot load."""

    name = "NVDA"

    def __init__(self) -> None:
        self._client: Any = None
        if sys.platform == "win32":
            from pipspeak.output.backends.nvda_client import NvdaClient

            with suppress(OSError):
                self._output = self._client = NvdaClient()
                self._follow_process(self._client.process_id)
                return
        self._output = load("nvda", "NVDA")
        # Under Wine, NVDA's client library reports success for every call, with no NVDA.
        if hasattr(self._output, "lib") and detect.on_wine() and not detect.reader_process_runs():
            raise UnavailableError
        self._follow_process()

    def check(self) -> None:
        if self._client is None:
            super().check()
        else:
            # Under Wine, one call to an NVDA that has exited spoils every later connection.
            self.check_alive()

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if self._client is None:
            super().speak(text, lang, interrupt=interrupt)
            return
        if interrupt:
            self.silence()
        self._client.speak(text, lang)

    def silence(self) -> None:
        self._output.silence()

    def sets_language(self) -> bool:
        return self._client is not None and self._client.takes_ssml

    def is_asleep(self) -> bool:
        return self._client is not None and self._client.is_asleep

    def close(self) -> None:
        if self._client is not None:
            self._client.close()


class Jaws(_ScreenReader):
    name = "JAWS"

    def __init__(self) -> None:
        # Asking JAWS itself would load all of COM.
        if sys.platform == "win32" and not detect.reader_may_run(self.name):
            raise UnavailableError
        self._output = load("jaws", "Jaws")
        self._follow_process()

    def silence(self) -> None:
        # The library's JAWS backend has no silence().
        self._output.speak("", interrupt=True)

    def braille(self, text: str) -> None:
        # The text lands inside a string of JAWS script, where a backslash escapes the next mark.
        super().braille(text.replace("\\", "/").replace('"', "'"))
