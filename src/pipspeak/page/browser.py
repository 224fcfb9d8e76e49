"""A browser as a store. Each change is a task for the script, which does it in one transaction.

Values are small, so the script sends them all with each hello, and again when any tab changes one.
"""

import json
import secrets
import time
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.home.store import StoredRecord
from pipspeak.protocol.fields import Json, field
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record, parse_record
from pipspeak.session.tasks import Later, Resume, Slow

Answer = TypeVar("Answer")
_LONGEST_ANSWER = 12_000_000
_BYTES_AT_ONCE = 300_000
_MOST_WAITING, _MOST_TRANSFERS = 32, 8
_MISSHAPEN = ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError
_encoded = partial(str.encode, errors="replace")


class BrowserJournal:
    """Each line names the one that it follows. The script refuses it if that is not the last."""

    def __init__(self, browser: "Browser", id: str, follows: str | None) -> None:
        """`follows` is the stored record's mark, or None for a new record."""
        self.path, self.overtaken, self.is_deleted = Path(id), False, False
        self.writer = secrets.token_hex(6)
        self._browser, self._follows, self._count = browser, follows, 0

    @property
    def failure(self) -> PipspeakError | None:
        return self._browser.failure

    def write(self, text: str) -> None:
        if text and not self.overtaken:
            self._count += 1
            follows, self._follows = self._follows, f"{self.writer} {self._count}"
            self._browser.do(
                "append", id=self.path.name, text=text, after=follows, mark=self._follows
            )

    def is_stored(self) -> bool:
        return not self.is_deleted

    def close(self) -> None:
        """The script holds whatever it could not store, and tries again."""


class Browser:
    largest_record = 3
    games = Path()

    def __init__(self, wake: Callable[[], None], transfers: set[object]) -> None:
        self.failure: PipspeakError | None = None
        """While the script holds changes that the storage has refused."""
        self.is_connected = True
        self._wake, self._transfers = wake, transfers
        self._values: dict[str, tuple[float, Json]] = {}
        self._tasks: list[Json] = []
        self._journal: BrowserJournal | None = None
        self._asked: deque[tuple[int, Callable[[Any], Any], Resume]] = deque()
        self._asks = self._length = 0
        self._pieces: list[str] = []

    # What the tab gives it, and takes from it.

    def take_values(self, frame: Json, not_done: Iterable[Json] = ()) -> None:
        """The script had not yet done these tasks, so they are laid over what it sent."""
        self._values = {}
        for key, kept in field(frame, "values", dict, {}).items():
            with suppress(MalformedError):
                self._values[key] = field(kept, "changed", int) / 1000, field(kept, "value", dict)
        for task in (*not_done, *self._tasks):
            self._foresee(task)

    def take_piece(self, frame: Json) -> bool:
        """Of an answer. The script answers in order. False if nobody asked for it."""
        if not self._asked or frame.get("ask") != self._asked[0][0]:
            return False
        self._pieces.append(field(frame, "text", str))
        # Every piece costs something, so an answer always ends.
        self._length += len(self._pieces[-1]) + 100
        if self._length > _LONGEST_ANSWER:
            self._answer(PipspeakError("too-many-games"))
        elif field(frame, "last", bool):
            try:
                answer = (read := self._asked[0][1])(json.loads("".join(self._pieces))["answer"])
            except _MISSHAPEN:
                answer = PipspeakError("file-gone" if read is _file_piece else "browser-full")
            self._answer(answer)
        return True

    def note_overtaken(self, mark: str) -> None:
        if self._journal and mark.startswith(self._journal.writer):
            self._journal.overtaken = True

    def note_deleted(self, id: str) -> None:
        if self._journal and id == self._journal.path.name:
            self._journal.is_deleted = True

    def disconnect(self) -> None:
        self.is_connected = False
        self._tasks = [task for task in self._tasks if "ask" not in task]
        while self._asked:
            self._answer(PipspeakError("read-cut"))

    @property
    def has_tasks(self) -> bool:
        return bool(self._tasks)

    def take_tasks(self) -> list[Json]:
        tasks, self._tasks = self._tasks, []
        return tasks

    def do(self, what: str, **facts: object) -> None:
        """A task with no answer. One that is sent twice acts once."""
        self._tasks.append(task := {"do": what, **facts})
        self._foresee(task)

    # The store.

    def locate(self, key: str) -> Path:
        return Path(key)

    def keys(self, prefix: str) -> dict[str, float]:
        dated = ((changed, key) for key, (changed, _) in self._values.items())
        return {key: when for when, key in sorted(dated, reverse=True) if key.startswith(prefix)}

    def read(self, key: str) -> Json:
        return self._values[key][1] if key in self._values else {}

    def change(self, key: str, changes: Json, expected: Json | None = None) -> None:
        self.do("change", key=key, changes=json.loads(json.dumps(changes)), expected=expected or {})

    def remove(self, key: str) -> None:
        self.do("remove", key=key)

    def hold(self, key: str) -> Callable[[], object]:
        """Web Locks need https. A tab's server knows which seats are in use."""
        return lambda: None

    def read_settings(self) -> tuple[Json, list[PipspeakError]]:
        return self.read("settings"), []

    async def change_settings(self, changes: Mapping[str, object], section: str | None) -> None:
        self.do("change", key="settings", changes=dict(changes), expected={}, section=section)

    async def list_records(self) -> list[StoredRecord]:
        return await self._ask("list", _stored_records)

    async def read_records(self, ids: Sequence[str]) -> dict[str, bytes | RecordError]:
        return {id: data for id, (data, _) in (await self._read(ids)).items()}

    def create(self, header: str, path: str | None = None) -> BrowserJournal:
        id = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.jsonl"
        self._journal = BrowserJournal(self, id, None)
        self._journal.write(header)
        return self._journal

    async def reopen(
        self, id: str, check: Callable[[Record], None]
    ) -> tuple[Record, BrowserJournal]:
        data, mark = (await self._read([id])).get(id, (PipspeakError("game-gone"), ""))
        if isinstance(data, PipspeakError):
            raise data
        check(record := await Slow(partial(parse_record, Path(id), data)))
        self._journal = BrowserJournal(self, id, mark)
        self._journal.write("" if data.endswith(b"\n") else "\n")
        return record, self._journal

    async def add_records(self, texts: Mapping[str, bytes]) -> list[str]:
        sent = {id: data.decode() for id, data in texts.items()}
        return await self._ask("add", lambda taken: [id for id in sent if id in taken], texts=sent)

    async def delete_record(self, id: str) -> None:
        await self._ask("delete", bool, id=id)

    async def read_notes(self, name: str) -> list[bytes]:
        return await self._ask("notes", lambda lines: [*map(_encoded, lines)], name=name)

    async def add_notes(self, name: str, lines: Sequence[bytes], *, afresh: bool = False) -> None:
        self.do("note", name=name, lines=[line.decode() for line in lines], afresh=afresh)

    @contextmanager
    def transferring(self) -> Iterator[None]:
        if len(self._transfers) >= _MOST_TRANSFERS:
            raise PipspeakError("server-full")
        self._transfers.add(mine := object())
        try:
            yield
        finally:
            self._transfers.remove(mine)

    async def save_file(self, name: str, data: bytes, path: str = "") -> None:
        for at in range(0, len(data) + 1, _BYTES_AT_ONCE):
            piece, last = b64encode(data[at : at + _BYTES_AT_ONCE]), at + _BYTES_AT_ONCE > len(data)
            await self._ask("save", bool, name=name, at=at, piece=piece.decode(), last=last)

    async def fetch(self, name: str, path: str, token: str) -> None:
        """Downloads what is too large for the page's socket."""
        if (status := await self._ask("fetch", int, name=name, path=path, token=token)) != 200:
            raise PipspeakError("too-many-copies" if status == 429 else "club-away")

    async def load_file(self, path: str, most: int) -> bytes | None:
        """The file that the player has just chosen."""
        data = bytearray()
        while True:
            size, piece = await self._ask("load", _file_piece, at=len(data), count=_BYTES_AT_ONCE)
            data += piece
            if (is_too_large := max(size, len(data)) > most) or len(piece) < _BYTES_AT_ONCE:
                return None if is_too_large else bytes(data)

    async def _read(self, ids: Sequence[str]) -> dict[str, tuple[bytes | RecordError, str]]:
        """Each record, with the mark that the next append must name."""

        def read(id: str, text: str | None, mark: str) -> tuple[bytes | RecordError, str]:
            too_large = RecordError("record-too-large", Path(id), most=self.largest_record)
            return too_large if text is None else _encoded(text), str(mark)

        asked = {"ids": ids, "most": self.largest_record << 20}
        return await self._ask("read", lambda got: {id: read(id, *got[id]) for id in got}, **asked)

    async def _ask(self, what: str, read: Callable[[Any], Answer], /, **facts: object) -> Answer:
        def begin(resume: Resume) -> None:
            self._asks += 1
            self._asked.append((self._asks, read, resume))
            self.do(what, ask=self._asks, **facts)
            self._wake()

        if not self.is_connected or len(self._asked) >= _MOST_WAITING:
            raise PipspeakError("too-fast" if self.is_connected else "read-cut")
        return await Later[Answer](begin)

    def _answer(self, answer: object) -> None:
        self._pieces, self._length = [], 0
        self._asked.popleft()[-1](answer)

    def _foresee(self, task: Json) -> None:
        """Changes a value here as the script will, so that it reads back at once."""
        if task["do"] == "remove":
            self._values.pop(task["key"], None)
        elif task["do"] == "change":
            value, changes = self.read(task["key"]), task["changes"]
            if all(value.get(name, "") == old for name, old in task["expected"].items()):
                if section := task.get("section"):
                    inner = value.get(section)
                    changes = {section: _changed(inner if isinstance(inner, dict) else {}, changes)}
                self._values[task["key"]] = time.time(), _changed(value, changes)


def _stored_records(rows: Any) -> list[StoredRecord]:
    return [StoredRecord(str(id), int(size), int(ms) * 10**6) for id, size, ms in rows]


def _file_piece(answer: Any) -> tuple[int, bytes]:
    return int(answer[0]), b64decode(answer[1])


def _changed(value: Json, changes: Json) -> Json:
    return {name: each for name, each in (value | changes).items() if each is not None}
