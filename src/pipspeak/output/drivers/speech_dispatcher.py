"""The Linux system voice. Language, rate and progress need the library's own client."""

from functools import cached_property
from threading import Event

from pipspeak.output.drivers.base import (
    Driver,
    UnavailableError,
    load,
    primary_language,
    scale_rate,
)

_FASTEST = 100


class SpeechDispatcher(Driver):
    name = "Speech Dispatcher"
    platform = "linux"

    def __init__(self) -> None:
        self._output = load("speech_dispatcher", "SpeechDispatcher")
        self._client = self._output._client
        # With no synthesiser installed, the server loads one that only recites an apology.
        if set(self._client.list_output_modules()) <= {"dummy"}:
            self.close()
            raise UnavailableError
        # At the priority "text", each message would cancel the one before.
        self._client.set_priority("message")
        self._default_language: str = self._client.get_language() or ""
        self._lang = primary_language(self._default_language)
        self._finished = Event()
        self._finished.set()

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if lang != self._lang:
            # Keep the player's own dialect, such as en-GB.
            is_default = lang == primary_language(self._default_language)
            self._client.set_language(self._default_language if is_default else lang)
            self._lang = lang
        # The library's one flag reads "done" between two messages, so follow the last one alone.
        finished = self._finished = Event()
        self._output._callback = lambda event: None if event == "begin" else finished.set()
        self._output.speak(text, interrupt=interrupt)

    def silence(self) -> None:
        self._output.silence()
        self._finished.set()

    def set_rate(self, rate: int) -> None:
        self._client.set_rate(scale_rate(rate, self._default_rate, _FASTEST))

    def is_speaking(self) -> bool:
        return not self._finished.is_set()

    def has_language(self, lang: str) -> bool | None:
        return lang in self._languages if self._languages else None

    def close(self) -> None:
        self._output.close()

    @cached_property
    def _default_rate(self) -> int:
        return int(self._client.get_rate() or 0)

    @cached_property
    def _languages(self) -> set[str]:
        return {primary_language(tag) for _, tag, _ in self._client.list_synthesis_voices() if tag}
