"""The settings that a store holds. One that cannot be used is named, and costs no other."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pipspeak.controls.fields import Field
from pipspeak.controls.keymap import Keymap, Keys, check_changes, read_keys
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import RULES, SETTINGS, TILES, folded
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAME_NAMES
from pipspeak.home.store import Store
from pipspeak.protocol.fields import Json


class Settings:
    def __init__(self, document: Json, path: Path, problems: list[PipspeakError]) -> None:
        self.path, self.problems = path, problems
        self.values: dict[str, Any] = {}
        self.rules: dict[str, Any] = {}
        self.keys: dict[str, Keys] = {}
        for name, value in document.items():
            if folded(name) not in ("rules", "keys"):
                self._read(SETTINGS | {TILES.name: TILES}, self.values, name, value, name)
            elif not isinstance(value, dict):
                self._refuse(PipspeakError("not-a-table", name=name))
            else:
                for key, item in value.items():
                    if folded(name) == "rules":
                        self._read_rule(key, item, f"{name}.{key}")
                    else:
                        self._read_keys(folded(key), item)

    def apply_to(self, preferences: Preferences, overriding: Mapping[str, Any]) -> None:
        preferences.values |= self.values | dict(overriding)
        preferences.known |= self.values.keys()
        preferences.house_rules = dict(self.rules)
        self.keys, refusals = check_changes(preferences.words, self.keys)
        preferences.keymap = Keymap(self.keys)
        for refusal in refusals:
            self._refuse(refusal)

    def _read_rule(self, key: str, value: Any, called: str) -> None:
        if (game := folded(key)) not in GAME_NAMES:
            self._read(RULES, self.rules, key, value, called)
        elif not isinstance(value, dict):
            self._refuse(PipspeakError("not-a-table", name=called))
        else:
            options = {name: field for name, field in RULES.items() if name != "game"}
            for name, item in value.items():
                self._read(options, self.rules.setdefault(game, {}), name, item, f"{called}.{name}")

    def _read(
        self, fields: Mapping[str, Field], into: dict[str, Any], key: str, value: Any, called: str
    ) -> None:
        if (field := fields.get(folded(key))) is None:
            self.problems.append(PipspeakError("settings-unknown", path=self.path, name=called))
            return
        try:
            into[field.name] = field.read(value, called)
        except PipspeakError as error:
            self._refuse(error)

    def _read_keys(self, command: str, written: object) -> None:
        try:
            self.keys[command] = read_keys(command, written)
        except PipspeakError as error:
            self._refuse(error)

    def _refuse(self, cause: PipspeakError) -> None:
        self.problems.append(PipspeakError("settings-value", path=self.path, cause=cause))


def settings_in(store: Store) -> Settings:
    document, problems = store.read_settings()
    return Settings(document, store.locate("settings"), problems)
