"""What a home folder remembers of play with friends: the last answers, and unfinished tables."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from pipspeak.cli.last_table import last_table
from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.net.client.tokens import Ticket, Tokens
from pipspeak.net.private_files import read_private, write_private
from pipspeak.net.server.limits import Limits
from pipspeak.plain import as_typed
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.fields import Json, optional
from pipspeak.records.errors import RecordError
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
        write_private(launch.home / _ANSWERS, _kept_answers(launch)[0] | answers)


def recall(launch: Launch) -> Answers:
    kept, damage = _kept_answers(launch)
    joined = (each.ticket.link.origin for each in tokens_of(launch).latest_first())
    return Answers(
        last_table(launch, LAST_SHARED_TABLE),
        kept.get("access", "computer"),
        kept.get("server"),
        kept.get("server") or next(joined, None),
        damage,
    )


def _kept_answers(launch: Launch) -> tuple[Json, RecordError | None]:
    """What could be read, and why the rest could not."""
    answers: Json = {}
    path = launch.home / _ANSWERS
    try:
        kept = read_private(path)
        answers["access"] = as_typed(kept.get("access"))
        if (server := optional(kept, "server", str)) is not None:
            answers["server"] = read_origin(server, "server")
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, PipspeakError) as error:
        return answers, RecordError("answers-damaged", path, cause=error)
    return answers, None


def latest_ticket(launch: Launch, is_wanted: Callable[[Ticket], bool]) -> Path | None:
    """A later one that is damaged may be the one that was meant, so it is named."""
    tokens, damaged = tokens_of(launch), []
    for kept in tokens.with_damaged():
        if isinstance(kept, RecordError):
            damaged.append(kept)
        elif is_wanted(kept.ticket):
            for error in damaged:
                launch.warn(explain(launch.words, error))
            # Two guests may share this computer, and the one who left wants their own seat.
            there = tokens.latest_first(kept.ticket.link.code)
            paths = (each.path for each in there if is_wanted(each.ticket))
            return next((path for path in paths if not tokens.is_in_use(path)), kept.path)
    if damaged:
        raise damaged[0]
    return None


def unfinished_tables(launch: Launch) -> list[SharedTable | PipspeakError]:
    """Latest first, and then the error of each file that cannot be read."""
    found = [*_hosted(launch), *_joined(launch)]
    tables = (each for each in found if isinstance(each, SharedTable))
    damaged = (each for each in found if isinstance(each, RecordError))
    return [*sorted(tables, key=lambda each: each.when, reverse=True), *damaged]


def _hosted(launch: Launch) -> Iterator[SharedTable | RecordError]:
    if not any((folder := tables_folder(launch)).glob("*.json")):
        return
    from pipspeak.net.server.table_files import saved_tables
    from pipspeak.table.seating import MASTER

    for files in saved_tables(folder):
        if isinstance(files, RecordError):
            yield files
        elif files.bookmark.matches:
            seating = files.seating
            seated = (member for member in seating.members if member.seat is not None)
            others = [member.name for member in seated if member.id != (seating.host or MASTER)]
            modified = time.time() - files.seconds_unchanged()
            yield _listed(files.path, modified, tuple(others), hosts=True)


def _joined(launch: Launch) -> Iterator[SharedTable | RecordError]:
    """No server keeps a table for longer, so an older ticket would lead nowhere."""
    oldest = time.time() - Limits().idle_match_seconds
    for kept in tokens_of(launch).with_damaged(since=oldest):
        if isinstance(kept, RecordError):
            yield kept
        elif kept.ticket.unfinished:
            yield _listed(kept.path, kept.modified, kept.ticket.others, hosts=False)


def _listed(path: Path, modified: float, names: tuple[str, ...], *, hosts: bool) -> SharedTable:
    when = datetime.fromtimestamp(modified)
    return SharedTable(str(path), when, (date.today() - when.date()).days, names, hosts)
