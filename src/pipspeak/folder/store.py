"""A home folder as a store. docs/settings.md lists what lies where."""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.folder import files, notes, settings_file
from pipspeak.folder.files import sync_soon, user_path
from pipspeak.folder.lock import claim, locked, try_lock
from pipspeak.folder.writer import Reopened, Writer, new_writer, open_new
from pipspeak.home.store import StoredRecord
from pipspeak.protocol.fields import Json
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import LARGEST_MEGABYTES, Record, read_bytes
from pipspeak.session.tasks import Slow

_SUFFIXES = (".jsonl", ".JSONL")


def home_folder() -> Path:
    if chosen := os.environ.get("PIPSPEAK_HOME"):
        return user_path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("pipspeak", appauthor=False)


class Folder:
    largest_record = LARGEST_MEGABYTES
    transferring = nullcontext

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games = path / "games"
        self._elsewhere = self.games / "elsewhere.txt"

    def locate(self, key: str) -> Path:
        return self.path / ("settings.toml" if key == "settings" else f"{key}.json")

    def keys(self, prefix: str) -> dict[str, float]:
        dated = []
        for path in self.path.glob(f"{prefix}*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, f"{path.parent.name}/{path.stem}"))
        return {key: changed / 1e9 for changed, key in sorted(dated, reverse=True)}

    def read(self, key: str) -> Json:
        try:
            return files.read_private(self.locate(key))
        except (FileNotFoundError, NotADirectoryError):
            return {}

    def change(self, key: str, changes: Json, expected: Json | None = None) -> None:
        kind, has_secret, _ = key.partition("/")
        with locked(self._lock(kind)):
            try:
                value = self.read(key)
            except MalformedError:
                value = {}
            if all(value.get(name, "") == old for name, old in (expected or {}).items()):
                # Only a token is worth the wait, which keeps a power cut from emptying its file.
                kept = {name: each for name, each in (value | changes).items() if each is not None}
                files.write_private(self.locate(key), kept, sync=bool(has_secret))
                sync_soon(self.locate(key))

    def remove(self, key: str) -> None:
        files.patiently(partial(self.locate(key).unlink, missing_ok=True))

    def hold(self, key: str) -> Callable[[], object] | None:
        return try_lock(self._lock(key.rpartition("/")[2]))

    def read_settings(self) -> tuple[Json, list[PipspeakError]]:
        return settings_file.read(self.locate("settings"))

    async def change_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        path, lock = self.locate("settings"), self._lock("settings")
        await Slow(partial(settings_file.change, path, lock, changes, section))

    async def list_records(self) -> list[StoredRecord]:
        return await Slow(self._list_records)

    async def read_records(self, ids: Sequence[str]) -> dict[str, bytes | RecordError]:
        return await Slow(partial(self._read_records, ids))

    def create(self, header: str, path: str | None = None) -> Writer:
        def note_its_place(place: Path) -> None:
            sync_soon(place)
            if notes.add(self._elsewhere, [os.fsencode(place)]):
                writer.on_saved = sync_soon

        files.make_private(self.games)
        if path is None:
            stamp = time.strftime("%Y-%m-%d-%H%M%S")
            writer = Writer(self.games / f"{stamp}.jsonl", partial(self._open_unused, stamp))
        else:
            writer = new_writer(user_path(path).absolute())
        writer.on_saved = sync_soon if path is None else note_its_place
        writer.write(header)
        return writer

    async def reopen(self, id: str, check: Callable[[Record], None]) -> tuple[Record, Writer]:
        reopened = await Slow(partial(Reopened, self.games / id))
        try:
            check(reopened.record)
        except PipspeakError:
            reopened.close()
            raise
        files.make_private(self.games)
        writer = reopened.writer()
        writer.on_saved = sync_soon
        return reopened.record, writer

    async def add_records(self, texts: Mapping[str, bytes]) -> list[str]:
        return await Slow(lambda: [id for id in texts if not self._add(self.games / id, texts[id])])

    async def delete_record(self, id: str) -> None:
        """One that a game has open is refused."""
        path = self.games / id
        try:
            with suppress(PermissionError, FileNotFoundError), path.open("rb") as file:
                if not claim(file):
                    raise RecordError("record-in-use", path)
            files.patiently(partial(path.unlink, missing_ok=True))
        except OSError as error:
            raise RecordError("undeletable", path, cause=error) from error

    async def read_notes(self, name: str) -> list[bytes]:
        return notes.read(self.games / f"{name}.txt")

    async def add_notes(self, name: str, lines: Sequence[bytes], *, afresh: bool = False) -> None:
        (notes.replace if afresh else notes.add)(self.games / f"{name}.txt", lines)

    async def save_file(self, name: str, data: bytes, path: str = "") -> str:
        """Unless `path` names a file, it gets a number if its own name is taken."""
        chosen = user_path(path).absolute() if path else self.path
        if path and not chosen.is_dir():
            if not await Slow(partial(self._add, chosen, data)):
                raise PipspeakError("file-exists", path=chosen)
            return str(chosen)
        places = (chosen / each for each in _numbered(name))
        return str(await Slow(lambda: next(place for place in places if self._add(place, data))))

    async def load_file(self, path: str, most: int) -> bytes | None:
        def load() -> bytes | None:
            if source.exists() and not source.is_file():
                raise PipspeakError("not-an-export", path=source)
            return source.read_bytes() if source.stat().st_size <= most else None

        source = user_path(path)
        try:
            return await Slow(load)
        except OSError as error:
            raise PipspeakError("unreadable", path=source, cause=error) from error

    def log_fault(self, error: Exception) -> None:
        from traceback import format_exception

        text = "".join(format_exception(error))
        notes.replace(self.path / "fault.log", [text.encode(errors="backslashreplace")])

    def _lock(self, name: str) -> Path:
        return self.path / "locks" / name

    def _list_records(self) -> list[StoredRecord]:
        found = {}
        with suppress(OSError), os.scandir(self.games) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(_SUFFIXES) and entry.is_file():
                        found[entry.name] = entry.stat()
                except OSError:
                    continue
        for line in notes.read(self._elsewhere):
            with suppress(OSError, ValueError):
                place = self.games / os.fsdecode(line)
                if place.is_file() and not (place.parent == self.games and place.name in found):
                    found[str(place)] = place.stat()
        return [StoredRecord(id, each.st_size, each.st_mtime_ns) for id, each in found.items()]

    def _read_records(self, ids: Sequence[str]) -> dict[str, bytes | RecordError]:
        found: dict[str, bytes | RecordError] = {}
        for id in ids:
            try:
                found[id] = read_bytes(self.games / id)
            except RecordError as error:
                if not isinstance(error.__cause__, FileNotFoundError):
                    found[id] = error
        return found

    def _open_unused(self, stamp: str) -> BinaryIO:
        names = _numbered(f"{stamp}.jsonl")
        while True:
            path = self.games / next(names)
            try:
                return open_new(path)
            except OSError:
                if not os.path.lexists(path):
                    raise

    def _add(self, path: Path, data: bytes) -> bool:
        """False if the name is taken."""
        try:
            with locked(self._lock("adding")):
                if os.path.lexists(path):
                    return False
                if path.parent == self.games:
                    files.private_folder(self.games)
                files.write_atomically(path, data, sync=True)
        except OSError as error:
            raise PipspeakError("unwritable", path=path, cause=error) from error
        sync_soon(path)
        return True


def _numbered(name: str) -> Iterator[str]:
    stem, suffix = os.path.splitext(name)
    return (name if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
