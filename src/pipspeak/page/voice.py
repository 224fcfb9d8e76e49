"""The browser's own voice: whether it has one, and when its words will have been heard."""

from collections.abc import Callable, Sequence

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import LISTENING
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.session.adjusting import Adjuster
from pipspeak.session.session import Session


class Voice:
    def __init__(
        self, preferences: Preferences, seconds_to_hear: Callable[[str, int], float]
    ) -> None:
        self.languages: Sequence[str] = ()
        """Those that the browser can speak just now."""
        self.quiet_at = 0.0
        self._preferences, self._seconds_to_hear = preferences, seconds_to_hear
        self._last_words_in = 0

    def require(self) -> None:
        if self._preferences["lang"] not in self.languages:
            reason = "no-voice-for-language" if self.languages else "no-browser-voice"
            raise PipspeakError(reason, field="output")

    def seconds_for(self, messages: Sequence[Message]) -> float:
        """The browser's voice says when it has ended, so its estimate is only the longest wait."""
        preferences = self._preferences
        speaks = preferences["output"] == "voice" and preferences["lang"] in self.languages
        listening = LISTENING[0] if speaks else preferences["listening"]
        return sum(self._seconds_to_hear(each.speech, listening) for each in messages)

    def note_sent(self, number: int, seconds: float, now: float, *, interrupts: bool) -> None:
        self.quiet_at = (now if interrupts else max(now, self.quiet_at)) + seconds
        if seconds:
            self._last_words_in = number

    def note_quiet(self, seen: int, now: float) -> None:
        if seen >= self._last_words_in:
            self.quiet_at = min(self.quiet_at, now)


class VoiceAdjuster(Adjuster):
    """Refuses a voice that the browser lacks, before the setting is held or kept."""

    def __init__(self, session: Session, voice: Voice) -> None:
        super().__init__(
            session.preferences, session.teller, session.jobs, session.device, session.home
        )
        self._voice = voice

    def change(self, setting: str, value: object) -> None:
        if (setting, value) == ("output", "voice"):
            self._voice.require()
        super().change(setting, value)
