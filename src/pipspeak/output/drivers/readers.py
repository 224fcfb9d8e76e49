"""NVDA and JAWS. They choose their own voice, language and rate."""

from typing import Any

from pipspeak.output import detect
from pipspeak.output.drivers.base import Driver, UnavailableError, load


class _Reader(Driver):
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


class Nvda(_Reader):
    name = "NVDA"

    def __init__(self) -> None:
        self._output = load("nvda", "NVDA")
        # Under Wine, NVDA's client library reports success for every call, with no NVDA.
        if hasattr(self._output, "lib") and detect.on_wine() and not detect.reader_process_runs():
            raise UnavailableError

    def silence(self) -> None:
        self._output.silence()


class Jaws(_Reader):
    name = "JAWS"

    def __init__(self) -> None:
        self._output = load("jaws", "Jaws")

    def silence(self) -> None:
        # The library's JAWS driver has no silence().
        self._output.speak("", interrupt=True)

    def braille(self, text: str) -> None:
        # The text lands inside a string of JAWS script, where a backslash escapes the next mark.
        super().braille(text.replace("\\", "/").replace('"', "'"))
