"""Reads settings.toml, and changes it a value at a time, keeping the player's comments."""

import json
import os
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from pipspeak.controls.settings import folded
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import private_folder, sync_soon, write_atomically
from pipspeak.folder.lock import locked
from pipspeak.folder.settings_text import LARGEST, Document, load, parse, read_text

_MOST_LINES_NAMED = 10


def read(path: Path) -> tuple[Document, list[PipspeakError]]:
    try:
        document, broken, _ = parse(read_text(path))
    except PipspeakError as error:
        return {}, [error]
    named, rest = broken[:_MOST_LINES_NAMED], broken[_MOST_LINES_NAMED:]
    problems = [PipspeakError("settings-broken", path=path, line=line) for line in named]
    problems += [PipspeakError("settings-more-broken", path=path, line=line) for line in rest[:1]]
    return document, problems


def change(path: Path, lock: Path, changes: Mapping[str, object], table: str | None) -> None:
    """The file is read afresh under the lock, so any other window's change is kept."""
    try:
        with locked(lock):
            document, broken, text = parse(old := read_text(path))
            line_end = "\r\n" if "\r\n" in old else os.linesep
            changed = None if broken else _edited(text, document, changes, table)
            data = (changed or "").replace("\n", line_end).encode("utf-8", "surrogateescape")
            if changed is None or len(data) > LARGEST:
                raise PipspeakError("settings-not-parsed", path=path)
            private_folder(path.parent)
            write_atomically(path, data, sync=True)
    except OSError as error:
        raise PipspeakError("settings-unwritable", path=path, cause=error) from error
    sync_soon(path)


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
    return [key for key in section if folded(key) == name]


def _gist(document: Document) -> str:
    """As text, since nan is not equal to itself. An empty table is as good as none."""
    filled = {key: value for key, value in document.items() if value != {}}
    return json.dumps(filled, sort_keys=True, default=str)
