"""The records of matches, as a browser keeps them."""

import io
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, cast

from pipspeak.net.web.browser import LARGE, Browser
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, encode, entry_line, header_line
from pipspeak.records.reader import Record, parse_record
from pipspeak.records.shelf import Shelf
from pipspeak.records.writer import Writer

_NO_GAME = f"{LARGE}."
_UNFINISHED = "unfinished"
"""The key of a small index, which spares reading every record to list those."""


class _KeptFile(io.BytesIO):
    """All of a record is here, to be written again if the browser has fallen out of step."""

    def __init__(self, browser: Browser, key: str) -> None:
        super().__init__()
        self.key, self._browser, self._lines = key, browser, 0

    def write(self, data: Any) -> int:
        self._browser.append(self.key, bytes(data).decode(), self._lines)
        self._lines += data.count(b"\n")
        return super().write(data)

    def close(self) -> None:
        """It can still be asked for."""


class KeptGames(Shelf):
    """A record's path is its key, which sorts by time."""

    def __init__(
        self, browser: Browser, compute: Callable[[Callable[[], Any]], Awaitable[Any]]
    ) -> None:
        self._browser = browser
        self._compute = compute
        self._open: _KeptFile | None = None

    def every_key(self) -> list[str]:
        keys = (key for key in self._browser.large if not key.startswith(_NO_GAME))
        return sorted(keys, reverse=True)

    def unfinished_keys(self) -> list[str]:
        listed = self._browser.object(_UNFINISHED)
        return [key for key in self.every_key() if key in listed]

    async def read(self, keys: Sequence[str] | None = None) -> list[Record | RecordError]:
        """Latest first. A damaged one comes as its error, and hides no other."""
        keys = self.every_key() if keys is None else keys
        texts = await self._browser.read(keys) if keys else {}
        found = [(key, texts[key]) for key in keys if key in texts]
        return list(await self._compute(partial(_parse_all, found))) if found else []

    def create(self, header: Header, path: Path | None = None) -> Writer:
        stamp = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"
        writer = self._writer(f"{LARGE}{stamp}")
        writer.begin(header)
        return writer

    def reopen(self, record: Record) -> Writer:
        self._browser.write(record.path.name, "")
        writer = self._writer(record.path.name)
        writer.write(text_of(record))
        return writer

    def keep(self, name: str, text: str) -> str:
        """A finished match, once however often it comes. Gives its key."""
        if (key := LARGE + name) not in self._browser.large:
            self._browser.write(key, text)
        return key

    def delete(self, key: str) -> None:
        self._browser.write(key, None)
        self._list(key, unfinished=False)

    def mark_finished(self, path: Path) -> None:
        self._list(path.name, unfinished=False)

    def mend(self, key: str) -> None:
        if key == self.open_key:
            self._browser.write(key, self.open_text)

    @property
    def open_key(self) -> str:
        """Of the record that was last played."""
        return self._open.key if self._open else ""

    @property
    def open_text(self) -> str:
        return self._open.getvalue().decode() if self._open else ""

    def _writer(self, key: str) -> Writer:
        self._open = _KeptFile(self._browser, key)
        self._list(key, unfinished=True)
        return Writer(Path(key), cast(BinaryIO, self._open))

    def _list(self, key: str, *, unfinished: bool) -> None:
        keys = [each for each in self.unfinished_keys() if each != key] + [key] * unfinished
        self._browser.write_object(_UNFINISHED, dict.fromkeys(keys, 1))


def text_of(record: Record) -> str:
    return "".join(map(encode, (header_line(record.header), *map(entry_line, record.entries))))


def file_name(key: str) -> str:
    return f"pipspeak-{key.removeprefix(LARGE)}.jsonl"


def _parse_all(texts: Sequence[tuple[str, str]]) -> list[Record | RecordError]:
    records: list[Record | RecordError] = []
    for key, text in texts:
        try:
            record = parse_record(Path(key), text.encode("utf-8", "replace"), time.time())
        except RecordError as error:
            records.append(error)
            continue
        with suppress(ValueError, OverflowError, OSError):
            started = datetime.fromisoformat(record.header.started or "")
            record = record._replace(modified=started.timestamp())
        records.append(record)
    return records
