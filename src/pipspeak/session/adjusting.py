"""Changes a setting at once, and has it kept."""

from collections import deque
from collections.abc import Mapping

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import ENGLISH, language_after, words_for
from pipspeak.session.effects import Device
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.jobs import STORING, Job, Jobs
from pipspeak.session.teller import Teller

_VOLUME_STEP = 10
_SPEEDS = (100, 125, 150, 175, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900, 1000)


class Adjuster:
    """What it says is said in passing, so that "say again" still repeats the game."""

    def __init__(
        self,
        preferences: Preferences,
        teller: Teller,
        jobs: Jobs,
        device: Device,
        home: HomeEffects,
    ) -> None:
        self._preferences = preferences
        self._teller = teller
        self._jobs = jobs
        self._device, self._home = device, home
        self._unsaved: deque[tuple[Mapping[str, object], str | None]] = deque()
        self._volume_failed = False

    def change(self, setting: str, value: object) -> None:
        self.hold(setting, value)
        self.save({setting: value})

    def hold(self, setting: str, value: object) -> None:
        """Puts a value in force, and does not keep it."""
        self._preferences.values[setting] = value
        self._preferences.known.add(setting)
        self._jobs.add(Job(self._device.adjust(setting, value), None, self._tell, None))

    def save(self, changes: Mapping[str, object], section: str | None = None) -> None:
        self._unsaved.append((changes, section))
        if len(self._unsaved) == 1:
            self._jobs.add(Job(self._save_in_order(), None, self._tell, STORING))

    def next_language(self) -> None:
        self.change("lang", language_after(self._preferences["lang"]))
        self._teller.mention(self._preferences.words.say("language-now"), *self.way_back())

    def way_back(self) -> list[Message]:
        """Said in English, for a player whose voice may not speak the language just chosen."""
        if self._preferences["lang"] == ENGLISH:
            return []
        english = words_for(ENGLISH)
        return [english.say("way-back", key=self._preferences.keymap.key_for(english, "language"))]

    def next_output(self) -> None:
        def tell(mode: str) -> None:
            words, self._preferences.values["output"] = self._preferences.words, mode
            self._teller.mention(words.say("output-now", mode=words.phrase(f"value-output-{mode}")))

        self._jobs.add(Job(self._device.next_output(), tell, self._tell, None))

    def step_volume(self, *, louder: bool) -> None:
        words = self._preferences.words
        if not self._preferences["sound"]:
            self._teller.mention(words.say("sound-off"))
            return
        volume = self._preferences["volume"] + (_VOLUME_STEP if louder else -_VOLUME_STEP)
        self.change("volume", max(0, min(100, volume)))
        self._teller.mention(words.say("volume", Cue.PLAY, volume=self._preferences["volume"]))

    def step_listening(self, *, faster: bool) -> None:
        preferences, now = self._preferences, self._preferences["listening"]
        if beyond := [speed for speed in _SPEEDS if (speed > now if faster else speed < now)]:
            self.change("listening", min(beyond) if faster else max(beyond))
        limit = "listening-fastest" if faster else "listening-slowest"
        speed, message = preferences["listening"], "listening-now" if beyond else limit
        self._teller.mention(preferences.words.say(message, speed=speed))

    async def _save_in_order(self) -> None:
        try:
            while self._unsaved:
                changes, section = self._unsaved[0]
                try:
                    await self._home.save_settings(changes, section)
                except PipspeakError as error:
                    # The volume's keys are pressed many times running.
                    if not (self._volume_failed and "volume" in changes):
                        self._tell(PipspeakError("settings-not-saved", cause=error))
                    self._volume_failed |= "volume" in changes
                self._unsaved.popleft()
        finally:
            self._unsaved.clear()

    def _tell(self, error: PipspeakError) -> None:
        self._teller.mention(explain(self._preferences.words, error))
