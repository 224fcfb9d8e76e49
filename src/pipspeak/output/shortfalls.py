"""Voice and sound often fail together, so this waits for both to answer, and says it once."""

from collections.abc import Callable

from pipspeak.output.modes import OutputNotice


class Shortfalls:
    def __init__(self, notify: Callable[[OutputNotice], None], *, sound_on: bool) -> None:
        self._notify = notify
        self._untold: set[OutputNotice] = set()
        self._sound_on = sound_on
        self._sound_works: bool | None = None
        self._awaits_voice = False

    def await_voice(self, awaits: bool) -> None:
        """A voice with no audio device opens well, and fails only as it speaks."""
        self._awaits_voice = awaits

    def voice_answered(self, works: bool) -> None:
        self._awaits_voice = False
        self._note(OutputNotice.NO_VOICE, lacking=not works)

    def sound_answered(self, works: bool) -> None:
        changed, self._sound_works = works is not self._sound_works, works
        if changed:
            self._note(OutputNotice.NO_SOUND, lacking=not works)

    def set_sound(self, on: bool) -> None:
        if on and not self._sound_on:
            self._sound_works = None  # The device is tried afresh, and its lack told again.
        self._sound_on = on
        self.tell_if_decided()

    def tell_if_decided(self) -> None:
        if not self._awaits_voice and not (self._sound_on and self._sound_works is None):
            self.tell_now()

    def tell_now(self) -> None:
        if self._untold:
            both = len(self._untold) > 1
            self._notify(OutputNotice.NO_VOICE_OR_SOUND if both else self._untold.pop())
            self._untold.clear()

    def _note(self, notice: OutputNotice, *, lacking: bool) -> None:
        if lacking:
            self._untold.add(notice)
        else:
            self._untold.discard(notice)
        self.tell_if_decided()
