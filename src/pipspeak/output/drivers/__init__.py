"""The screen readers and voices, each built by itself so that a broken one harms no other."""

from pipspeak.output.drivers.base import Driver, UnavailableError
from pipspeak.output.drivers.mac_voice import MacVoice
from pipspeak.output.drivers.readers import Jaws, Nvda
from pipspeak.output.drivers.sapi import Sapi
from pipspeak.output.drivers.speech_dispatcher import SpeechDispatcher

READERS: tuple[type[Driver], ...] = (Nvda, Jaws)
VOICES: tuple[type[Driver], ...] = (Sapi, MacVoice, SpeechDispatcher)

__all__ = ["READERS", "VOICES", "Driver", "UnavailableError"]
