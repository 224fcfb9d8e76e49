"""Reads settings.toml, names what it cannot use, and writes changes back."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from pipspeak.atomic import write_atomically
from pipspeak.cli.settings.declared import RULES, SETTINGS
from pipspeak.cli.settings.text import parse, read_text
from pipspeak.controls.fields import Field
from pipspeak.controls.keymap import Keys, read_keys
from pipspeak.engine import PipspeakError


class Settings:
    """Holds only what the file really sets."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values: dict[str, Any] = {}
        self.rules: dict[str, Any] = {}
        self.keys: dict[str, Keys] = {}
        self.problems: list[PipspeakError] = []
        try:
            document, broken = parse(read_text(path).text)
        except PipspeakError as error:
            self.problems.append(error)
            return
        self.problems += (PipspeakError("settings-broken", path=path, line=at) for at in broken)
        for name, value in document.items():
            if _folded(name) not in ("rules", "keys"):
                self._read(SETTINGS, self.values, name, value, name)
            elif not isinstance(value, dict):
                self.refuse(PipspeakError("not-a-table", name=name))
            else:
                for key, item in value.items():
                    if _folded(name) == "rules":
                        self._read(RULES, self.rules, key, item, f"{name}.{key}")
                    else:
                        self._read_keys(_folded(key), item)

    def _read(
        self, fields: Mapping[str, Field], into: dict[str, Any], key: str, value: Any, called: str
    ) -> None:
        if (field := fields.get(_folded(key))) is None:
            self.problems.append(PipspeakError("settings-unknown", path=self.path, name=called))
            return
        try:
            into[field.name] = field.read(value, called)
        except PipspeakError as error:
            self.refuse(error)

    def _read_keys(self, command: str, written: object) -> None:
        try:
            self.keys[command] = read_keys(command, written)
        except PipspeakError as error:
            self.refuse(error)

    def refuse(self, cause: PipspeakError) -> None:
        self.problems.append(PipspeakError("settings-value", path=self.path, cause=cause))

    def save(self, changes: Mapping[str, object], table: str | None = None) -> None:
        """None removes a key. The file is read afresh, so an edit made meanwhile is kept."""
        import tomlkit

        try:
            old = read_text(self.path)
            if parse(old.text)[1]:
                raise PipspeakError("settings-not-parsed", path=self.path)
            document = tomlkit.parse(old.text)
            section: Any = document
            if table is not None:
                section = document.setdefault(_spelling(document, table), tomlkit.table())
            if not isinstance(section, MutableMapping):
                raise PipspeakError("settings-not-parsed", path=self.path)
            for name, value in changes.items():
                if value is None:
                    section.pop(_spelling(section, name), None)
                else:
                    section[_spelling(section, name)] = value
            # A settings file that is a link stays one.
            target = self.path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, old.encode(tomlkit.dumps(document)), sync=True, keep_mode=True)
        except OSError as error:
            raise PipspeakError("settings-unwritable", path=self.path, cause=error) from error


def _folded(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def _spelling(section: Mapping[str, object], name: str) -> str:
    return next((key for key in section if _folded(key) == name), name)
