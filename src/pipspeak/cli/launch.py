"""One run of the program: its flags, its settings and its language."""

import sys
from typing import Any

from pipspeak.cli.home import home_folder
from pipspeak.cli.settings.store import Settings
from pipspeak.controls.keymap import Keymap, check_changes
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine import RulesError
from pipspeak.narration.message import Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words
from pipspeak.records.shelf import Shelf


class Launch:
    def __init__(self, lang: str | None = None) -> None:
        self.home = home_folder()
        self.shelf = Shelf(self.home / "games")
        self.settings = Settings(self.home / "settings.toml")
        self.flags: dict[str, Any] = {}
        self.preferences = Preferences(self.settings.values, house_rules=self.settings.rules)
        self.take_flags({"lang": lang} if lang else {})
        self.settings.keys, refusals = check_changes(self.words, self.settings.keys)
        for refusal in refusals:
            self.settings.refuse(refusal)
        self.preferences.keymap = Keymap(self.settings.keys)

    def take_flags(self, flags: dict[str, Any]) -> None:
        """A flag beats the file, and the file beats the default."""
        self.flags |= flags
        self.preferences.known |= set(flags)
        values = self.preferences.values
        values |= {name: flags[name] for name in values if name in flags}

    @property
    def words(self) -> Words:
        return self.preferences.words

    def value(self, name: str) -> Any:
        return self.preferences[name]

    def chosen_table(self) -> Chosen:
        """A refusal names the settings file when that is where the fault comes from."""
        chosen = chosen_by(self.flags, self.preferences.house_rules)
        try:
            setup_for(chosen)
        except RulesError as error:
            setup_for(chosen_by(self.flags, {}))
            raise RulesError("house-rules", cause=error, path=self.settings.path) from error
        return chosen

    def warn(self, message: Message) -> None:
        print(message.text, file=sys.stderr, flush=True)

    def settings_problems(self) -> list[Message]:
        return [explain(self.words, problem) for problem in self.settings.problems]
