"""Changes a setting at once, and has it kept."""

from collections.abc import Mapping

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import ENGLISH, language_after, words_for
from pipspeak.session.effects import Adjust, Effect, NextOutput, SaveSettings
from pipspeak.session.jobs import Done, Job, Jobs
from pipspeak.session.teller import Teller

_VOLUME_STEP = 10


class Adjuster:
    """What it says is said in passing, so that "say again" still repeats the game."""

    def __init__(self, preferences: Preferences, teller: Teller, jobs: Jobs) -> None:
        self._preferences = preferences
        self._teller = teller
        self._jobs = jobs
        self._volume_changed = False

    def change(self, setting: str, value: object) -> None:
        self._adjust(setting, value)
        self.save({setting: value})

    def save(self, changes: Mapping[str, object], section: str | None = None) -> None:
        self._request(SaveSettings(changes, section))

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

        self._request(NextOutput(), tell)

    def step_volume(self, *, louder: bool) -> None:
        words = self._preferences.words
        if not self._preferences["sound"]:
            self._teller.mention(words.say("sound-off"))
            return
        volume = self._preferences["volume"] + (_VOLUME_STEP if louder else -_VOLUME_STEP)
        self._adjust("volume", max(0, min(100, volume)))
        self._volume_changed = True
        self._teller.mention(words.say("volume", Cue.PLAY, volume=self._preferences["volume"]))

    def keep_volume(self) -> None:
        """Once, on leaving: a file written at each press would slow the key."""
        if self._volume_changed:
            self.save({"volume": self._preferences["volume"]})

    def _adjust(self, setting: str, value: object) -> None:
        self._preferences.values[setting] = value
        self._preferences.known.add(setting)
        self._request(Adjust(setting, value))

    def _request(self, effect: Effect, done: Done | None = None) -> None:
        def failed(error: PipspeakError) -> None:
            if isinstance(effect, SaveSettings):
                error = PipspeakError("settings-not-saved", cause=error)
            self._teller.mention(explain(self._preferences.words, error))

        self._jobs.add(Job(effect, done, failed, None))
