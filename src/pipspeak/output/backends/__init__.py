"""The screen readers and voices, each built by itself so that a broken one harms no other."""

from pipspeak.output.backends.base import NoAudioError, SpeechBackend, UnavailableError
from pipspeak.output.backends.mac_voice import MacVoice
from pipspeak.output.backends.readers import Jaws, Nvda
from pipspeak.output.backends.sapi import Sapi
from pipspeak.output.backends.speech_dispatcher import SpeechDispatcher

READERS: tuple[type[SpeechBackend], ...] = (Nvda, Jaws)
VOICES: tuple[type[SpeechBackend], ...] = (Sapi, MacVoice, SpeechDispatcher)

__all__ = ["READERS", "VOICES", "NoAudioError", "SpeechBackend", "UnavailableError"]
