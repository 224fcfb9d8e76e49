"""What a page's session keeps in its browser. The script stores texts, and reads none of them."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.protocol.fields import Json, dump, field, load, whole

LARGE = "record "
"""Starts the key of a text that stays in the browser until it is read."""
MOST_READ = 3_000_000
"""Characters in one read."""


class Browser:
    def __init__(self, wake: Callable[[], None]) -> None:
        self.kept: dict[str, str] = {}
        """The small texts, which come with each hello."""
        self.large: set[str] = set()
        self.refuses = False
        """A write has failed, since the storage is blocked or full."""
        self._wake = wake
        self._tasks: list[Json] = []
        self._reads = 0
        self._one_reader = asyncio.Lock()
        self._reading: asyncio.Future[dict[str, str]] | None = None
        self._parts: dict[str, list[str]] = {}
        self._room = 0

    def arrive(self, page: Json) -> None:
        kept, large = field(page, "kept", dict, {}), field(page, "large", list, [])
        self.kept = {key: text for key, text in kept.items() if isinstance(text, str)}
        self.large = {key for key in large if isinstance(key, str) and key.startswith(LARGE)}

    def object(self, key: str) -> Json:
        """A small text as JSON. One that is missing or damaged is empty."""
        with suppress(MalformedError):
            return load(self.kept.get(key, ""))
        return {}

    def write_object(self, key: str, value: Json) -> None:
        self.write(key, dump(value))

    def write(self, key: str, text: str | None) -> None:
        """None deletes."""
        if text is None:
            self.kept.pop(key, None)
            self.large.discard(key)
        elif key.startswith(LARGE):
            self.large.add(key)
        else:
            self.kept[key] = text
        self._tasks.append({"write": key, "text": text})

    def append(self, key: str, text: str, lines_before: int) -> None:
        """A browser that has another number of lines changes nothing, and reports a gap."""
        self.large.add(key)
        self._tasks.append({"write": key, "text": text, "after": lines_before})

    def download(self, name: str, text: str) -> None:
        self._tasks.append({"download": name, "text": text})

    def fetch(self, name: str, path: str, token: str) -> None:
        """A download that is too large for a frame."""
        self._tasks.append({"download": name, "from": path, "token": token})

    @property
    def has_tasks(self) -> bool:
        return bool(self._tasks)

    def take_tasks(self) -> list[Json]:
        tasks, self._tasks = self._tasks, []
        return tasks

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        """Those that are there, in this order, for as long as they fit in `MOST_READ`."""
        async with self._one_reader:
            self._reads, self._parts, self._room = self._reads + 1, {}, MOST_READ
            self._reading = asyncio.get_running_loop().create_future()
            self._tasks.append({"read": keys, "id": self._reads, "most": MOST_READ})
            self._wake()
            try:
                return await self._reading
            finally:
                self._reading, self._parts = None, {}

    def take_part(self, frame: Json) -> bool:
        """False if nobody asked for it."""
        reading = self._reading
        if reading is None or reading.done() or whole(frame, "id") != self._reads:
            return False
        for key, text in field(frame, "texts", dict).items():
            self._parts.setdefault(key, []).append(str(text))
            self._room -= len(key) + len(str(text))
        # Every frame costs something, so a read always ends.
        self._room -= 100
        if field(frame, "last", bool) or self._room < -MOST_READ // 10:
            reading.set_result({key: "".join(parts) for key, parts in self._parts.items()})
        return True

    def part(self) -> None:
        """The connection has gone."""
        if self._reading and not self._reading.done():
            self._reading.set_exception(PipspeakError("read-cut"))
