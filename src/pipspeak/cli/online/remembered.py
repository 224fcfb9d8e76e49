"""What a home folder remembers of play with friends: the last answers, and unfinished tables."""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from pipspeak.cli.last_table import last_table
from pipspeak.cli.launch import Launch
from pipspeak.controls.fields import as_typed
from pipspeak.engine import PipspeakError
from pipspeak.net.client.tokens import Tokens
from pipspeak.net.private_files import read_private, write_private
from pipspeak.net.server.limits import Limits
from pipspeak.net.wire.codes import read_origin
from pipspeak.net.wire.fields import Json, field
from pipspeak.session.friends.effects import Answers, SharedTable

LAST_SHARED_TABLE = "last-shared-table.json"
_ANSWERS = "friends.json"


def tokens_of(launch: Launch) -> Tokens:
    return Tokens(launch.home / "tokens", launch.home / "locks")


def tables_folder(launch: Launch) -> Path:
    return launch.home.absolute() / "tables"


def remember(launch: Launch, **answers: str) -> None:
    """They are only a convenience, so a failure is not worth a word."""
    with suppress(OSError):
        write_private(launch.home / _ANSWERS, _kept_answers(launch) | answers)


def recall(launch: Launch) -> Answers:
    kept = _kept_answers(launch)
    joined = (each.ticket.link.origin for each in tokens_of(launch).latest_first())
    return Answers(
        last_table(launch, LAST_SHARED_TABLE),
        kept.get("access", "computer"),
        kept.get("server"),
        kept.get("server") or next(joined, None),
    )


def _kept_answers(launch: Launch) -> Json:
    answers: Json = {}
    with suppress(OSError, PipspeakError):
        kept = read_private(launch.home / _ANSWERS)
        answers["access"] = as_typed(kept.get("access"))
        answers["server"] = read_origin(field(kept, "server", str), "server")
    return answers


def unfinished_tables(launch: Launch) -> list[SharedTable]:
    return sorted([*_hosted(launch), *_joined(launch)], key=lambda each: each.when, reverse=True)


def _hosted(launch: Launch) -> Iterator[SharedTable]:
    if not any((folder := tables_folder(launch)).glob("*.json")):
        return
    from pipspeak.net.server.table_files import TableFiles, saved_tables
    from pipspeak.table.seating import MASTER

    for files in saved_tables(folder):
        if isinstance(files, TableFiles) and files.bookmark.matches:
            seating = files.seating
            seated = (member for member in seating.members if member.seat is not None)
            others = [member.name for member in seated if member.id != (seating.host or MASTER)]
            modified = time.time() - files.seconds_unchanged()
            yield _listed(files.path, modified, tuple(others), hosts=True)


def _joined(launch: Launch) -> Iterator[SharedTable]:
    """No server keeps a table for longer, so an older ticket would lead nowhere."""
    oldest = time.time() - Limits().idle_match_seconds
    for modified, path, ticket in tokens_of(launch).latest_first():
        if ticket.unfinished and modified > oldest:
            yield _listed(path, modified, ticket.others, hosts=False)


def _listed(path: Path, modified: float, names: tuple[str, ...], *, hosts: bool) -> SharedTable:
    when = datetime.fromtimestamp(modified)
    return SharedTable(str(path), when, (date.today() - when.date()).days, names, hosts)
