"""The Linux system voice. Language, rate and progress need the library's own client."""

import math
import time
from collections import deque
from functools import cached_property, partial
from threading import Event

from pipspeak.narration.duration import DEFAULT_RATE, seconds_to_say
from pipspeak.output.backends.base import (
    SpeechBackend,
    UnavailableError,
    load,
    primary_language,
    scale_rate,
)

MUTE_SECONDS = 2.5
_FASTEST = 100


class SpeechDispatcher(SpeechBackend):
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
        self._rate = int(self._client.get_rate() or 0)
        self._default_rate = self._rate
        self._has_ended_one = False
        self._mute_at = math.inf
        # The client drops an event that beats speak() back from the server, so events wait here.
        events: deque[tuple[int, int, str]] = deque()
        self._client._conn.set_callback(lambda *event, **_mark: events.append(event))
        self._events = events

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if lang != self._lang:
            # Keep the player's own dialect, such as en-GB.
            is_default = lang == primary_language(self._default_language)
            self._client.set_language(self._default_language if is_default else lang)
            self._lang = lang
        seconds = seconds_to_say(text, DEFAULT_RATE + self._rate // 2)
        # The library's one flag reads "done" between two messages, so follow the last one alone.
        self._finished = Event()
        self._output._callback = partial(self._on_event, self._finished, seconds)
        self._output.speak(text, interrupt=interrupt)

    def silence(self) -> None:
        self._output.silence()
        self._finished.set()

    def set_rate(self, rate: int) -> None:
        self._rate = scale_rate(rate, self._default_rate, _FASTEST)
        self._client.set_rate(self._rate)

    def is_speaking(self) -> bool:
        while self._events:
            self._client._callback_handler(*self._events.popleft())
        if self._finished.is_set():
            return False
        # With no audio device, the server begins its first message and never ends it.
        if not self._has_ended_one and time.monotonic() > self._mute_at:
            raise UnavailableError
        return True

    def has_language(self, lang: str) -> bool | None:
        return lang in self._languages if self._languages else None

    def close(self) -> None:
        self._output.close()

    def _on_event(self, finished: Event, seconds: float, event: str) -> None:
        if event == "begin":
            self._mute_at = time.monotonic() + 2 * seconds + MUTE_SECONDS
        else:
            self._mute_at = math.inf
            self._has_ended_one = self._has_ended_one or event == "end"
            finished.set()

    @cached_property
    def _languages(self) -> set[str]:
        return {primary_language(tag) for _, tag, _ in self._client.list_synthesis_voices() if tag}
