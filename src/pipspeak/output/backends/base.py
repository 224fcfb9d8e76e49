"""A screen reader or a voice. Any method may raise or hang, so use a BackendThread."""

import math
import sys
from abc import ABC, abstractmethod
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar

from pipspeak.narration.duration import DEFAULT_RATE


class UnavailableError(Exception):
    """The backend is sound, but its speech program is not running or not installed."""


class NoAudioError(UnavailableError):
    """There is no device to speak on."""


class SpeechBackend(ABC):
    name: ClassVar[str]
    platform: ClassVar[str]
    """The `sys.platform` where it is expected to work."""
    stops_with_us: ClassVar[bool] = False
    """Whether our exit cuts its speech short."""
    started_at = -math.inf
    """When a screen reader's process began, by `time.monotonic`."""

    @abstractmethod
    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        """Queue one phrase. `lang` is its own language, and names in it may have another."""

    @abstractmethod
    def silence(self) -> None: ...

    def check(self) -> None:
        """Raise if words sent now would vanish without an error."""
        return

    def check_alive(self) -> None:
        """Raise if a screen reader has quit. It is called while idle, so it asks it nothing."""
        return

    def braille(self, text: str) -> None:
        return

    def set_rate(self, rate: int) -> None:
        return

    def phrases_left(self) -> int | None:
        """How many are not yet spoken to their end. None where the backend cannot say."""
        return None

    def has_language(self, lang: str) -> bool | None:
        """None where the backend cannot say."""
        return None

    def sets_language(self) -> bool:
        """Whether a screen reader is told each phrase's language."""
        return False

    def is_asleep(self) -> bool:
        """Whether a screen reader dropped the last words, at the player's own wish."""
        return False

    def close(self) -> None:
        return


def backend_module(name: str) -> ModuleType:
    """One of accessible-output2's."""
    if sys.platform == "win32":
        import ctypes

        # pywin32 prepares COM only on the thread that first imports it.
        ctypes.windll.ole32.CoInitialize(None)
    return import_module(f"accessible_output2.outputs.{name}")


def load(module_name: str, class_name: str) -> Any:
    """Build one of accessible-output2's backends, if it has a speech program to talk to."""
    module = backend_module(module_name)
    try:
        output = (getattr(module, class_name, None) or module.output_class)()
    except getattr(module, "OutputError", ()) as error:
        raise UnavailableError from error
    if not output.is_active():
        raise UnavailableError
    return output


def scale_rate(rate: int, default: int, limit: int) -> int:
    """Spread 0 to 100 over -limit to limit, with the middle at the voice's own default."""
    share = (rate - DEFAULT_RATE) / DEFAULT_RATE
    room = limit - default if share > 0 else limit + default
    return round(default + share * room)


def primary_language(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()
