"""What a home needs of the place that keeps it. A folder is one such store, and a browser another.

The store is the truth: other windows change it at any time, so nothing is written from a copy.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

from pipspeak.engine import PipspeakError
from pipspeak.protocol.fields import Json
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record
from pipspeak.table.local import Journal

FAILURES = (OSError, PipspeakError)
"""What reading or changing a value may raise."""


class StoredRecord(NamedTuple):
    id: str
    """A file's name, or the whole path of one that the player keeps elsewhere."""
    size: int
    changed: int
    """Nanoseconds since 1970."""


class Store(Protocol):
    largest_record: int
    """In megabytes."""
    games: Path
    """A sentence names a record as this path and its id."""

    def locate(self, key: str) -> Path:
        """How a sentence names a value."""

    # Values are small JSON objects.

    def keys(self, prefix: str) -> dict[str, float]:
        """Each with the time of its last change, the latest first."""

    def read(self, key: str) -> Json:
        """Empty if it is not there."""

    def change(self, key: str, changes: Json, expected: Json | None = None) -> None:
        """Sets these fields and keeps the rest, unless a field is not as `expected`.

        None removes a field.
        """

    def remove(self, key: str) -> None: ...

    def hold(self, key: str) -> Callable[[], object] | None:
        """Gives the way to let a value go again, or None if another program holds it."""

    def read_settings(self) -> tuple[Json, list[PipspeakError]]:
        """All that could be read, and why the rest could not."""

    async def change_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        """None removes a setting."""

    # A record has one writer, and only grows.

    async def list_records(self) -> list[StoredRecord]: ...

    async def read_records(self, ids: Sequence[str]) -> dict[str, bytes | RecordError]:
        """One that has gone is left out."""

    def create(self, header: str, path: str | None = None) -> Journal:
        """A new record with this first line, in the store or at a path of the player's."""

    async def reopen(self, id: str, check: Callable[[Record], None]) -> tuple[Record, Journal]:
        """Nothing changes unless `check` passes."""

    async def add_records(self, texts: Mapping[str, bytes]) -> list[str]:
        """Whole records, by id. Gives the ids that were taken, whose records stay as they were."""

    async def delete_record(self, id: str) -> None: ...

    # Notes are lists of lines, to which any window may add.

    async def read_notes(self, name: str) -> list[bytes]: ...

    async def add_notes(self, name: str, lines: Sequence[bytes], *, afresh: bool = False) -> None:
        """`afresh` drops the old lines, and is only for notes that can be derived again."""

    # Files that leave the home, or come to it.

    def transferring(self) -> AbstractContextManager[object]:
        """Held while a whole home is in memory, which a server allows to only a few at once."""

    async def save_file(self, name: str, data: bytes, path: str = "") -> str | None:
        """Gives where it is, or None for a download. It replaces nothing."""

    async def load_file(self, path: str, most: int) -> bytes | None:
        """None if it has more than `most` bytes."""
