"""A player's own copy of a shared match."""

import re
from pathlib import Path

from pipspeak.atomic import write_atomically
from pipspeak.engine import PipspeakError
from pipspeak.protocol.news import MatchRecord


def keep_record(folder: Path, record: MatchRecord) -> str:
    """A file that is there is never replaced. The name is a server's word, so it is checked."""
    if not re.fullmatch(r"[0-9][0-9-]{0,99}", record.name):
        raise PipspeakError("bad-server")
    path, data = folder.absolute() / f"{record.name}.jsonl", record.text.encode("utf-8", "replace")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            write_atomically(path, data, sync=False, keep_mode=False)
    except OSError as error:
        raise PipspeakError("match-not-kept", path=path, cause=error) from error
    return str(path)
