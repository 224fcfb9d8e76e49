"""An export as a zip file. docs/my-games.md describes it."""

import io
import re
import struct
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.protocol.fields import dump, load, whole

LARGEST_MEGABYTES, UNPACKED_MEGABYTES, MOST_ENTRIES = 50, 200, 50_000
_MARK, _VERSION = "pipspeak.json", 1
_ENTRY_SIGNATURE = b"PK\x01\x02"
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)
# Python unpacks the other methods with no bound on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class ArchiveWriter:
    def __init__(self) -> None:
        self._data, self._unpacked = io.BytesIO(), 0
        self._zip = zipfile.ZipFile(self._data, "w", zipfile.ZIP_DEFLATED)
        self.add(_MARK, dump({"pipspeak_export": _VERSION}).encode())

    def add(self, name: str, data: bytes) -> None:
        self._zip.writestr(name, data)
        self._unpacked += len(data)
        self._check_size()

    def finish(self) -> bytes:
        self._zip.close()
        self._check_size()
        return self._data.getvalue()

    def _check_size(self) -> None:
        """No file is made that could not be imported."""
        if _is_too_large(self._data.tell(), self._unpacked, len(self._zip.filelist)):
            raise PipspeakError("home-too-large")


class ArchiveReader:
    """Making one checks the whole file, before any of it is used."""

    def __init__(self, data: bytes | None, path: Path) -> None:
        too_large = PipspeakError(
            "export-too-large",
            path=path,
            most=LARGEST_MEGABYTES,
            unpacked=UNPACKED_MEGABYTES,
            count=MOST_ENTRIES,
        )
        if data is None or data.count(_ENTRY_SIGNATURE) > 2 * MOST_ENTRIES:
            raise too_large
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise PipspeakError("not-an-export", path=path) from None
        named = {info.filename.replace("\\", "/"): info for info in self._zip.infolist()}
        # Entries can share their bytes, so the file's own size bounds nothing.
        packed = sum(min(info.compress_size, len(data)) for info in named.values())
        if _is_too_large(packed, sum(info.file_size for info in named.values()), len(named)):
            raise too_large
        if any(re.search(r"^/|^\w:|(^|/)\.\.(/|$)", name) for name in named):
            raise PipspeakError("export-points-outside", path=path)
        # One that was unpacked and zipped again lies in a folder.
        marks = [name for name in named if PurePosixPath(name).name == _MARK]
        root = min(marks, key=len, default="").removesuffix(_MARK)
        self.entries = {
            name.removeprefix(root): info for name, info in named.items() if name.startswith(root)
        }
        self.damaged: list[PipspeakError] = []
        """Why each entry that could not be read was left out."""
        mark = self.read(_MARK, 1)
        try:
            version = _VERSION if self.damaged else whole(load(mark or b""), "pipspeak_export")
        except PipspeakError:
            raise PipspeakError("not-an-export", path=path) from None
        if version > _VERSION:
            raise PipspeakError("export-newer", path=path)

    def read(self, name: str, megabytes: int) -> bytes | None:
        """None if there is no such entry, or if it is noted as damaged."""
        if (info := self.entries.get(name)) is None:
            return None
        if info.file_size > megabytes << 20:
            self.damaged.append(MalformedError("entry-too-large", path=Path(name), most=megabytes))
            return None
        try:
            if info.compress_type not in _METHODS:
                raise zipfile.BadZipFile
            with self._zip.open(info) as entry:
                return entry.read(info.file_size + 1)
        except _DAMAGE:
            self.note_damaged(name)
            return None

    def note_damaged(self, name: str) -> None:
        self.damaged.append(MalformedError("entry-damaged", path=Path(name)))


def _is_too_large(packed: int, unpacked: int, entries: int) -> bool:
    is_heavy = packed > LARGEST_MEGABYTES << 20 or unpacked > UNPACKED_MEGABYTES << 20
    return is_heavy or entries > MOST_ENTRIES
