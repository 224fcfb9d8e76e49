"""The small files beside the records. Each only grows by a line, so two games can share it."""

from pathlib import Path


def append_line(path: Path, line: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b", buffering=0) as file:
            # A full disk may have cut the last line short.
            file.seek(max(0, file.tell() - 1))
            whole = (b"" if file.read(1) in (b"", b"\n") else b"\n") + line + b"\n"
            return file.write(whole) == len(whole)
    except OSError:
        return False


def read_lines(path: Path) -> list[bytes]:
    try:
        return [line for line in path.read_bytes().splitlines() if line]
    except OSError:
        return []
