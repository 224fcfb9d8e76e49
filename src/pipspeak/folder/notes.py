"""The small files beside the records. Each grows by whole lines, so two games can share it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pipspeak.folder.files import open_privately, private_folder, sync_soon, write_atomically


def read(path: Path) -> list[bytes]:
    try:
        return [line for line in path.read_bytes().splitlines() if line]
    except OSError:
        return []


def add(path: Path, lines: Sequence[bytes]) -> bool:
    try:
        private_folder(path.parent)
        with open(path, "a+b", buffering=0, opener=open_privately) as file:
            # A full disk may have cut the last line short.
            file.seek(max(0, file.tell() - 1))
            whole = (b"" if file.read(1) in (b"", b"\n") else b"\n") + b"\n".join([*lines, b""])
            sync_soon(path)
            return file.write(whole) == len(whole)
    except OSError:
        return False


def replace(path: Path, lines: Sequence[bytes]) -> None:
    with suppress(OSError):
        private_folder(path.parent)
        write_atomically(path, b"\n".join([*lines, b""]), sync=False)
