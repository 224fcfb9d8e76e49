"""One run of the program: its flags, its settings and its language."""

import sys
from typing import Any

from pipspeak.cli.home import home_folder
from pipspeak.cli.settings.declared import DEFAULTS
from pipspeak.cli.settings.store import Settings
from pipspeak.controls.keymap import Keymap, check_changes
from pipspeak.controls.preferences import Preferences
from pipspeak.narration.message import Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words, words_for
from pipspeak.records.shelf import Shelf


class Call:
    def __init__(self, lang: str | None = None) -> None:
        self.home = home_folder()
        self.shelf = Shelf(self.home / "games")
        self.settings = Settings(self.home / "settings.toml")
        self.flags: dict[str, Any] = {"lang": lang} if lang else {}
        words = words_for(self.value("lang"))
        self.settings.keys, refusals = check_changes(words, self.settings.keys)
        for refusal in refusals:
            self.settings.refuse(refusal)
        self.preferences = Preferences(words, Keymap(self.settings.keys))

    def take_flags(self, flags: dict[str, Any]) -> None:
        self.flags |= flags
        self.preferences.words = words_for(self.value("lang"))
        self.preferences.brief = self.value("verbosity") == "brief"

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def player_name(self) -> str:
        return self.value("name") or self.words.text("default-name")

    def value(self, name: str) -> Any:
        """A flag beats the file, and the file beats the default."""
        return self.flags.get(name, self.settings.values.get(name, DEFAULTS.get(name)))

    def warn(self, message: Message) -> None:
        print(message.text, file=sys.stderr, flush=True)

    def settings_problems(self) -> list[Message]:
        return [explain(self.words, problem) for problem in self.settings.problems]
