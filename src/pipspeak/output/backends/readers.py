"""NVDA and JAWS. They choose their own voice and rate."""

import sys
from contextlib import suppress
from typing import Any

from pipspeak.output import detect
from pipspeak.output.backends.base import SpeechBackend, UnavailableError, load


class _ScreenReader(SpeechBackend):
    platform = "win32"
    _output: Any

    def check(self) -> None:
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
                return
        self._output = load("nvda", "NVDA")
        # Under Wine, NVDA's client library reports success for every call, with no NVDA.
        if hasattr(self._output, "lib") and detect.on_wine() and not detect.reader_process_runs():
            raise UnavailableError

    def check(self) -> None:
        if self._client is None:
            super().check()
        else:
            self._client.check()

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

    def silence(self) -> None:
        # The library's JAWS backend has no silence().
        self._output.speak("", interrupt=True)

    def braille(self, text: str) -> None:
        # The text lands inside a string of JAWS script, where a backslash escapes the next mark.
        super().braille(text.replace("\\", "/").replace('"', "'"))
