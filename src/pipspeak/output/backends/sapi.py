"""The Windows system voice."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from locale import windows_locale
from typing import Any

from pipspeak.output.backends.base import (
    SpeechBackend,
    UnavailableError,
    backend_module,
    load,
    primary_language,
    scale_rate,
)
from pipspeak.output.languages import Part, split_by_language

_FASTEST = 10
# The device is busy, unsupported, disabled, without a driver, or not there. COM gives them signed.
_DEVICE_ERRORS = [0x80045000 + code - 2**32 for code in (0x06, 0x07, 0x08, 0x09, 0x3A)]


class Sapi(SpeechBackend):
    name = "SAPI"
    platform = "win32"
    stops_with_us = True

    def __init__(self) -> None:
        # The library's own listing gives up on SAPI if one installed voice is damaged.
        if isinstance(kind := backend_module("sapi5").SAPI5, type):
            kind._available_voices = lambda output: dict(_sound_voices(output.object))  # type: ignore[attr-defined]
        self._output = load("sapi5", "SAPI5")
        self._voice: str | None = None
        self._waiting: deque[tuple[Part, str]] = deque()
        """Each part with its phrase's language."""
        self._phrases = 0

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        parts = [(part, lang) for part in split_by_language(text, lang)]
        if interrupt:
            self._waiting.clear()
            self._phrases = 0
            self._say(*parts.pop(0), interrupt=True)
        self._waiting.extend(parts)
        self._send_waiting()
        self._phrases += 1

    def silence(self) -> None:
        self._waiting.clear()
        self._phrases = 0
        self._output.silence()

    def set_rate(self, rate: int) -> None:
        with suppress(Exception):
            self._output.set_rate(scale_rate(rate, self._default_rate, _FASTEST))

    def phrases_left(self) -> int | None:
        """All since the last pause, as SAPI tells only whether it has finished."""
        self._send_waiting()
        if (speaking := self._is_speaking()) is None:
            return None
        if not speaking and not self._waiting:
            # Speech is queued without waiting, so a lost device shows only afterwards.
            if self._phrases and self._last_result() in _DEVICE_ERRORS:
                raise UnavailableError
            self._phrases = 0
        return self._phrases

    def has_language(self, lang: str) -> bool | None:
        return bool(self._voices.get(lang)) if self._voices else None

    def _send_waiting(self) -> None:
        while self._waiting:
            best = next(iter(self._voices_for(*self._waiting[0])), None)
            # A change of voice resets the audio, so it waits for the speech before it.
            if self._voice not in (None, best) and self._is_speaking():
                return
            self._say(*self._waiting.popleft())

    def _say(self, part: Part, lang: str, *, interrupt: bool = False) -> None:
        # The library wraps the text in XML and escapes only "<".
        text = part.text.replace("&", "&amp;").replace(">", "&gt;")
        names = self._voices_for(part, lang)
        if not names:
            self._output.speak(text, interrupt=interrupt)
        for place, name in enumerate(names):
            try:
                if name != (self._voice or self._own_voice):
                    self._output.set_voice(name)
                self._voice = name
                self._output.speak(text, interrupt=interrupt)
            except Exception:
                if name == names[-1]:
                    raise
            else:
                # Since this one spoke, the fault was in those before it, and not in the device.
                for others in self._voices.values():
                    others[:] = [other for other in others if other not in names[:place]]
                return

    def _voices_for(self, part: Part, lang: str) -> list[str]:
        """The best first. The wrong voice is better than none."""
        voices = self._voices
        groups = (voices.get(part.lang, []), voices.get(lang, []), *voices.values())
        return list(dict.fromkeys(name for group in groups for name in group))

    def _is_speaking(self) -> bool | None:
        try:
            return not self._output.object.WaitUntilDone(0)
        except Exception:
            return None

    def _last_result(self) -> object:
        with suppress(Exception):
            return self._output.object.Status.LastHResult
        return None

    @cached_property
    def _default_rate(self) -> int:
        return int(self._output.get_rate())

    @cached_property
    def _own_voice(self) -> str | None:
        with suppress(Exception):
            return str(self._output.get_voice())
        return None

    @cached_property
    def _voices(self) -> dict[str, list[str]]:
        """The voices' names for each language, the player's own choice before any other."""
        voices: dict[str, list[str]] = {}
        with suppress(Exception):
            listed = _sound_voices(self._output.object)
            for name, voice in sorted(listed, key=lambda named: named[0] != self._own_voice):
                # Hexadecimal locale numbers, as "409;9". Some voices have none.
                with suppress(Exception):
                    for number in voice.GetAttribute("Language").split(";"):
                        if tag := windows_locale.get(int(number, 16)):
                            voices.setdefault(primary_language(tag), []).append(name)
        return voices


def _sound_voices(sapi: Any) -> Iterator[tuple[str, Any]]:
    """By index, since a damaged voice would end an iteration."""
    voices = sapi.GetVoices()
    for place in range(voices.Count):
        with suppress(Exception):
            voice = voices.Item(place)
            yield voice.GetDescription(), voice
