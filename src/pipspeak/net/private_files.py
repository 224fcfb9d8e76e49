"""Small JSON files that only their owner may read."""

from pathlib import Path

from pipspeak.atomic import write_atomically
from pipspeak.encoding import sniff_encoding
from pipspeak.engine import MalformedError
from pipspeak.protocol.fields import Json, dump, load

_LARGEST = 1 << 18


def private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def write_private(path: Path, content: Json) -> None:
    """A crash leaves the old file or the new one. No table waits for the disk to sync."""
    private_folder(path.parent)
    # A path may hold bytes that are not UTF-8; JSON escapes keep them.
    data = dump(content).encode("utf-8", "backslashreplace") + b"\n"
    write_atomically(path, data, sync=False, keep_mode=False)


def read_private(path: Path) -> Json:
    with path.open("rb") as file:
        data = file.read(_LARGEST)
    encoding, mark = sniff_encoding(data)
    try:
        return load(data[mark:].decode(encoding).strip("\ufeff\x1a\u00a0 \t\r\n"))
    except UnicodeDecodeError:
        raise MalformedError("not-unicode") from None
