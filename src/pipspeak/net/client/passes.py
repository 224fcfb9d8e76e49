"""A home folder's sign-ins, one file for each server."""

import hashlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from pipspeak.engine import PipspeakError
from pipspeak.net.private_files import read_private, write_private
from pipspeak.net.wire.club import from_json
from pipspeak.net.wire.passes import Credential
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.fields import field
from pipspeak.records.errors import RecordError


class Passes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, origin: str) -> Credential:
        """A token goes only to the scheme, host and port that gave it."""
        path = self._path(origin)
        if not path.is_file():
            return Credential().ready()
        try:
            kept = read_private(path)
            if _whole(field(kept, "server", str)) != _whole(origin):
                raise PipspeakError("bad-field", name="server")
            return from_json(Credential, kept).ready()
        except (OSError, PipspeakError) as error:
            raise RecordError("sign-in-damaged", path, cause=error) from error

    def keep(self, origin: str, kept: Credential) -> None:
        path = self._path(origin)
        try:
            write_private(path, {"pipspeak_sign_in": 1, "server": origin, **kept._asdict()})
        except OSError as error:
            raise RecordError("sign-in-not-kept", path, cause=error) from error

    def latest_server(self) -> str | None:
        dated = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, PipspeakError):
                origin = read_origin(field(read_private(path), "server", str), "server")
                dated.append((bool(self.of(origin).token), path.stat().st_mtime_ns, origin))
        return max(dated)[-1] if dated else None

    def _path(self, origin: str) -> Path:
        name = hashlib.sha256(_whole(origin).encode("utf-8", "replace")).hexdigest()[:16]
        return self._folder / f"{name}.json"


def passes_of(home: Path) -> Passes:
    return Passes(home / "sign-ins")


def _whole(origin: str) -> str:
    parts = urlsplit(read_origin(origin, "server"))
    return (
        f"{parts.scheme} {parts.hostname} {parts.port or (443 if parts.scheme == 'https' else 80)}"
    )
