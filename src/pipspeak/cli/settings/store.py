"""Reads settings.toml, names what it cannot use, and writes changes back."""

import json
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from pipspeak.atomic import write_atomically
from pipspeak.cli.settings.text import LARGEST, Document, load, parse, read_text
from pipspeak.controls.fields import Field
from pipspeak.controls.keymap import Keys, read_keys
from pipspeak.controls.settings import RULES, SETTINGS
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAME_NAMES

_MOST_LINES_NAMED = 10


class Settings:
    """Holds only what the file really sets."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values: dict[str, Any] = {}
        self.rules: dict[str, Any] = {}
        self.keys: dict[str, Keys] = {}
        self.problems: list[PipspeakError] = []
        try:
            document, broken, _ = parse(read_text(path).text)
        except PipspeakError as error:
            self.problems.append(error)
            return
        for line in broken[:_MOST_LINES_NAMED]:
            self.problems.append(PipspeakError("settings-broken", path=path, line=line))
        if rest := broken[_MOST_LINES_NAMED:]:
            self.problems.append(PipspeakError("settings-more-broken", path=path, line=rest[0]))
        for name, value in document.items():
            if _folded(name) not in ("rules", "keys"):
                self._read(SETTINGS, self.values, name, value, name)
            elif not isinstance(value, dict):
                self.refuse(PipspeakError("not-a-table", name=name))
            else:
                for key, item in value.items():
                    if _folded(name) == "rules":
                        self._read_rule(key, item, f"{name}.{key}")
                    else:
                        self._read_keys(_folded(key), item)

    def _read_rule(self, key: str, value: Any, called: str) -> None:
        if (game := _folded(key)) not in GAME_NAMES:
            self._read(RULES, self.rules, key, value, called)
        elif not isinstance(value, dict):
            self.refuse(PipspeakError("not-a-table", name=called))
        else:
            options = {name: field for name, field in RULES.items() if name != "game"}
            for name, item in value.items():
                self._read(options, self.rules.setdefault(game, {}), name, item, f"{called}.{name}")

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
        old = read_text(self.path)
        document, broken, text = parse(old.text)
        changed = None if broken else _edited(text, document, changes, table)
        if changed is None or len(data := old.encode(changed)) > LARGEST:
            raise PipspeakError("settings-not-parsed", path=self.path)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, data, sync=True, keep_mode=True)
        except OSError as error:
            raise PipspeakError("settings-unwritable", path=self.path, cause=error) from error


def _folded(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def _edited(
    text: str, document: Document, changes: Mapping[str, object], table: str | None
) -> str | None:
    """The new text, if it reads back as the old one with just these changes."""
    import tomlkit

    try:
        styled = tomlkit.parse(text)
        if not _change(styled, changes, table) or not _change(document, changes, table):
            return None
        changed = tomlkit.dumps(styled)
    except (ValueError, tomlkit.exceptions.TOMLKitError):
        return None
    read_back = load(changed)
    return changed if read_back is not None and _gist(read_back) == _gist(document) else None


def _change(
    document: MutableMapping[str, Any], changes: Mapping[str, object], table: str | None
) -> bool:
    """A key may be there in two spellings, and both must change. False if `table` is a value."""
    sections = [document]
    if table is not None:
        if not _spellings(document, table):
            document[table] = {}
        sections = [document[key] for key in _spellings(document, table)]
    if not all(isinstance(section, MutableMapping) for section in sections):
        return False
    for name, value in changes.items():
        places = [(section, key) for section in sections for key in _spellings(section, name)]
        for section, key in places or [(sections[0], name)]:
            if value is None:
                section.pop(key, None)
            else:
                section[key] = value
    return True


def _spellings(section: Mapping[str, object], name: str) -> list[str]:
    return [key for key in section if _folded(key) == name]


def _gist(document: Document) -> str:
    """As text, since nan is not equal to itself. An empty table is as good as none."""
    filled = {key: value for key, value in document.items() if value != {}}
    return json.dumps(filled, sort_keys=True, default=str)
