"""What a server's owner can do to its club."""

import json
import os
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlalchemy import Connection

from pipspeak.cli.launch import Launch
from pipspeak.club import accounts, copies
from pipspeak.club.database import Database, DatabaseAwayError, file_url, revision_of
from pipspeak.club.secrets import Hasher, new_recovery_code
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import user_path
from pipspeak.narration import dates
from pipspeak.narration.club_words import digits_of

_READING = ("list", "ban", "unban", "reset", "backup")


def carry_out(launch: Launch, database: Database, action: str) -> None:
    # A new, empty file would only hide that this is the wrong home folder.
    if database.file and not database.file.is_file() and action in _READING:
        raise PipspeakError("no-database", path=database.file)
    try:
        database.upgrade()
        _carry_out(launch, database, action)
    except DatabaseAwayError as error:
        raise PipspeakError("database-away", why=error.why) from None


def _carry_out(launch: Launch, database: Database, action: str) -> None:
    words, flags = launch.words, launch.flags
    if action == "list":
        database.read(_list, launch)
    elif action in ("ban", "unban"):
        account = database.write(accounts.set_banned, flags["name"], banned=action == "ban")
        print(words.text("club-banned" if account.banned else "club-unbanned", name=account.name))
    elif action == "reset":
        code = new_recovery_code()
        account = database.write(accounts.reset, flags["name"], Hasher().hash(code))
        print(words.text("club-reset", name=account.name))
        print(words.text("club-code-line", code=code, digits=digits_of(words, code)))
    elif action in ("close", "open"):
        database.write(accounts.set_sign_ups, taken=action == "open")
        print(words.text("club-opened" if action == "open" else "club-closed"))
    elif action == "backup":
        path = user_path(flags["file"]).absolute()
        print(words.text("club-backed-up", path=path, count=_back_up(database, path)))
    else:
        print(words.text("club-restored", count=_restore(database, user_path(flags["file"]))))


def _list(db: Connection, launch: Launch) -> None:
    listed, words = list(copies.every_account(db)), launch.words
    if "json" in launch.flags:
        print(json.dumps(listed, ensure_ascii=False))
        return
    for account in listed:
        created = dates.day(words, date.fromisoformat(account["created"][:10]))
        facts = {"created": created, "banned": "yes" if account["banned"] else "no"}
        print(words.text("club-account-line", name=account["name"], **facts))
    print(words.text("club-account-count", count=len(listed)))
    if not accounts.takes_sign_ups(db):
        print(words.text("club-closed"))


def _back_up(database: Database, path: Path) -> int:
    """The file has its name only once it is whole."""
    if os.path.lexists(path):
        raise PipspeakError("backup-exists", path=path)
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
            draft = Path(folder, path.name)
            with closing(Database(file_url(draft))) as backup:
                backup.upgrade()
                count = _copy(database, backup)
            os.replace(draft, path)
    except OSError as error:
        raise PipspeakError("unwritable", path=path, cause=error) from error
    return count


def _restore(database: Database, path: Path) -> int:
    """From a copy, since an older backup must be upgraded, and is to stay as it is."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            (draft := Path(folder, "backup")).write_bytes(path.read_bytes())
        except OSError as error:
            raise PipspeakError("unreadable", path=path, cause=error) from error
        with closing(Database(file_url(draft))) as backup:
            try:
                is_backup = backup.read(revision_of) is not None
            except DatabaseAwayError:
                is_backup = False
            if not is_backup:
                raise PipspeakError("no-database", path=path)
            backup.upgrade()
            return _copy(backup, database)


def _copy(source: Database, target: Database) -> int:
    with source.transaction(writes=False) as reading:
        return target.write(lambda writing: copies.copy_club(reading, writing))
