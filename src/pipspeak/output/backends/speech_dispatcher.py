"""The Linux system voice, through Speech Dispatcher's own client."""

import math
import sys
import time
from collections import deque
from functools import cache, cached_property
from typing import Any, NamedTuple

from pipspeak.narration.duration import DEFAULT_RATE, seconds_to_say
from pipspeak.output.backends.audio_server import AudioServer
from pipspeak.output.backends.base import (
    NoAudioError,
    SpeechBackend,
    UnavailableError,
    primary_language,
    scale_rate,
)
from pipspeak.output.languages import split_by_language

MUTE_SECONDS = 2.5
_FASTEST = 100
_AUDIO_TRUSTED_SECONDS = 0.5
# Words that end in this share of their time may have been played to nothing.
_SUSPECT_SHARE = 0.1
_AUDIO = AudioServer()


class _Queued(NamedTuple):
    id: int
    seconds: float
    ends_phrase: bool


class SpeechDispatcher(SpeechBackend):
    name = "Speech Dispatcher"
    platform = "linux"

    def __init__(self) -> None:
        if sys.platform != self.platform:
            raise UnavailableError
        if _AUDIO.is_away():
            raise NoAudioError
        self._opened_at = time.monotonic()
        speechd = _library()
        try:
            # This starts the server if none runs.
            self._client = speechd.SSIPClient("pipspeak")
        except speechd.SSIPCommunicationError as error:
            raise UnavailableError from error
        # With no synthesiser installed, the server loads one that only recites an apology.
        if set(self._client.list_output_modules()) <= {"dummy"}:
            self.close()
            raise UnavailableError
        # At the priority "text", each message would cancel the one before.
        self._client.set_priority("message")
        self._default_language: str = self._client.get_language() or ""
        self._lang = primary_language(self._default_language)
        self._rate = int(self._client.get_rate() or 0)
        self._default_rate = self._rate
        self._queued: deque[_Queued] = deque()
        self._has_ended_one = False
        self._began_at = math.inf
        # The client drops an event that beats speak() back from the server, so events wait here.
        events: deque[tuple[int, str, float]] = deque()
        self._client._conn.set_callback(
            lambda message, _client, kind, **_mark: events.append((message, kind, time.monotonic()))
        )
        self._events = events

    def check(self) -> None:
        is_stale = time.monotonic() > self._opened_at + _AUDIO_TRUSTED_SECONDS
        if is_stale and not (self._has_ended_one or self._queued) and _AUDIO.is_away():
            raise NoAudioError

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if interrupt:
            self.silence()
        parts = split_by_language(text, lang)
        for place, part in enumerate(parts, 1):
            self._set_language(part.lang)
            _, _, (message, *_) = self._client.speak(part.text)
            seconds = seconds_to_say(part.text, DEFAULT_RATE + self._rate // 2)
            self._queued.append(_Queued(int(message), seconds, place == len(parts)))

    def silence(self) -> None:
        self._client.cancel()
        self._queued.clear()
        self._began_at = math.inf

    def set_rate(self, rate: int) -> None:
        self._rate = scale_rate(rate, self._default_rate, _FASTEST)
        self._client.set_rate(self._rate)

    def phrases_left(self) -> int:
        while self._events:
            self._follow(*self._events.popleft())
        if self._queued:
            if not self._client._conn._communication_thread.is_alive():
                raise ConnectionError
            # With no audio device, the server begins its first message and never ends it.
            mute_at = self._began_at + 2 * self._queued[0].seconds + MUTE_SECONDS
            if not self._has_ended_one and time.monotonic() > mute_at:
                raise UnavailableError
        return sum(queued.ends_phrase for queued in self._queued)

    def has_language(self, lang: str) -> bool | None:
        return lang in self._languages if self._languages else None

    def close(self) -> None:
        self._client.close()

    def _set_language(self, lang: str) -> None:
        if lang != self._lang:
            # Keep the player's own dialect, such as en-GB.
            is_default = lang == primary_language(self._default_language)
            self._client.set_language(self._default_language if is_default else lang)
            self._lang = lang

    def _follow(self, message: int, kind: str, moment: float) -> None:
        if not self._queued or message < self._queued[0].id:
            return
        if kind == "begin":
            self._began_at = moment
        elif kind == "end":
            is_suspect = moment - self._began_at < self._queued[0].seconds * _SUSPECT_SHARE
            if is_suspect and _AUDIO.is_away():
                raise NoAudioError
            if not self._has_ended_one:
                self._has_ended_one = True
                # Asked only now, so that it never delays the first word.
                _AUDIO.answers()
        if kind in ("end", "cancel"):
            self._began_at = math.inf
            while self._queued and self._queued[0].id <= message:
                self._queued.popleft()

    @cached_property
    def _languages(self) -> set[str]:
        return {primary_language(tag) for _, tag, _ in self._client.list_synthesis_voices() if tag}


@cache
def _library() -> Any:
    """Its client would wait for ever for a reply from a server that has died."""
    import speechd

    connection = speechd.client._SSIP_Connection
    listen = connection._communication

    def listen_then_fail_the_wait(self: Any) -> None:
        try:
            listen(self)
        finally:
            self._ssip_reply_semaphore.release()

    connection._communication = listen_then_fail_the_wait
    return speechd
