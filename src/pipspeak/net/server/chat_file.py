"""A table's latest chat on disk, so that a restart loses no line and repeats none."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pipspeak.engine import MalformedError
from pipspeak.folder.files import open_privately, write_atomically
from pipspeak.net.wire.news import read_chat
from pipspeak.protocol.fields import dump, load
from pipspeak.protocol.news import Chat
from pipspeak.table.backlog import CHAT_KEPT

_LARGEST = 1 << 21


class ChatFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: OSError | None = None
        self._appended: int | None = None
        """None while the file may not end in a whole line, and so must be written afresh."""

    def read(self) -> list[Chat]:
        """A damaged line costs only itself."""
        lines, damaged = [], 0
        with suppress(OSError), self.path.open("rb") as file:
            for written in filter(bytes.strip, file.read(_LARGEST).splitlines()):
                try:
                    lines.append(read_chat(load(written)))
                except MalformedError:
                    damaged += 1
        if damaged:
            # The menu lists saved tables, and must not wait for the network libraries.
            from pipspeak.net.faults import LOG

            LOG.warning("A table's chat has lost %d damaged lines.", damaged)
        return lines

    def save(self, kept: Collection[Chat], added: Chat | None = None) -> None:
        appended, self._appended = self._appended, None
        try:
            if added is None or appended is None or appended >= CHAT_KEPT:
                write_atomically(self.path, b"".join(map(_line, kept)), sync=False)
                self._appended = 0
            else:
                with open(self.path, "ab", opener=open_privately) as file:
                    file.write(_line(added))
                self._appended = appended + 1
        except OSError as error:
            self.failure = error
        else:
            self.failure = None


def _line(chat: Chat) -> bytes:
    return dump(chat._asdict()).encode("utf-8", "replace") + b"\n"
