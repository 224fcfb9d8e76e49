"""Results on their way to the database. Each is a file until it has been counted."""

from contextlib import suppress
from pathlib import Path

from pipspeak.engine import PipspeakError
from pipspeak.folder.files import write_private
from pipspeak.net.faults import LOG
from pipspeak.net.wire.club import as_json, from_json
from pipspeak.plain import printable
from pipspeak.protocol.fields import load
from pipspeak.protocol.results import Result


class Spool:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        dated = []
        for path in folder.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path.stem))
        self._waiting: dict[str, Result | None] = {id: None for _, id in sorted(dated)}
        """Oldest first. A result is held here only if its file could not be written."""

    def add(self, result: Result) -> None:
        if result.id not in self._waiting:
            try:
                write_private(self._path(result.id), as_json(result))
            except OSError:
                self._waiting[result.id] = result
            else:
                self._waiting[result.id] = None

    def first(self) -> Result | None:
        """A damaged file is named, is left as it is, and holds up no other."""
        for id, held in list(self._waiting.items()):
            try:
                return held or from_json(Result, load(self._path(id).read_bytes()))._replace(id=id)
            except (OSError, PipspeakError):
                path = printable(str(self._path(id)))
                LOG.warning("The result in %s is damaged, and was not counted.", path)
                self.pass_over(id)
        return None

    def pass_over(self, id: str) -> None:
        """Leaves a result uncounted, with its file, until the server next starts."""
        del self._waiting[id]

    def remove(self, id: str) -> None:
        del self._waiting[id]
        with suppress(OSError):
            self._path(id).unlink()

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
