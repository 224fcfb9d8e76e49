"""The Windows system voice."""

from contextlib import suppress
from functools import cached_property
from locale import windows_locale

from pipspeak.output.backends.base import SpeechBackend, load, primary_language, scale_rate

_FASTEST = 10


class Sapi(SpeechBackend):
    name = "SAPI"
    platform = "win32"
    stops_with_us = True

    def __init__(self) -> None:
        self._output = load("sapi5", "SAPI5")
        self._lang: str | None = None

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if lang != self._lang:
            self._lang = lang
            # The wrong voice is better than none.
            with suppress(Exception):
                if self._voices[lang] != self._output.get_voice():
                    self._output.set_voice(self._voices[lang])
        # The library wraps the text in XML and escapes only "<".
        self._output.speak(text.replace("&", "&amp;").replace(">", "&gt;"), interrupt=interrupt)

    def silence(self) -> None:
        self._output.silence()

    def set_rate(self, rate: int) -> None:
        with suppress(Exception):
            self._output.set_rate(scale_rate(rate, self._default_rate, _FASTEST))

    def is_speaking(self) -> bool | None:
        try:
            return not self._output.object.WaitUntilDone(0)
        except Exception:
            return None

    def has_language(self, lang: str) -> bool | None:
        return lang in self._voices if self._voices else None

    @cached_property
    def _default_rate(self) -> int:
        return int(self._output.get_rate())

    @cached_property
    def _voices(self) -> dict[str, str]:
        """A voice's name for each language, the player's own choice before any other."""
        voices: dict[str, str] = {}
        with suppress(Exception):
            for voice in (self._output.object.Voice, *self._output.object.GetVoices()):
                # Hexadecimal locale numbers, as "409;9". Some voices have none.
                with suppress(Exception):
                    for number in voice.GetAttribute("Language").split(";"):
                        if tag := windows_locale.get(int(number, 16)):
                            voices.setdefault(primary_language(tag), voice.GetDescription())
        return voices
