"""What a server's owner can do to its club."""

import json
from datetime import date

from sqlalchemy import Connection

from pipspeak.cli.launch import Launch
from pipspeak.club import accounts, backups, copies
from pipspeak.club.database import Database, DatabaseAwayError
from pipspeak.club.secrets import Hasher, new_recovery_code
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import user_path
from pipspeak.narration import dates
from pipspeak.narration.club_words import digits_of
from pipspeak.plain import printable


def carry_out(launch: Launch, database: Database, action: str) -> None:
    try:
        if action != "restore":
            # A new club would only hide that this is the wrong home folder or database.
            database.upgrade(make=False)
        _carry_out(launch, database, action)
    except DatabaseAwayError as error:
        if error.is_damage:
            raise database.damaged() from None
        if isinstance(error.cause, OSError):
            raise PipspeakError("unwritable", path=error.place, cause=error.cause) from None
        # PostgreSQL's client puts the cause after a long account of where it connected.
        why = error.why.rpartition("failed: ")[2]
        raise PipspeakError("database-away", path=error.place, why=why) from None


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
        count = backups.back_up(database, path)
        print(words.text("club-backed-up", path=printable(str(path)), count=count))
    else:
        count = backups.restore(user_path(flags["file"]), database)
        print(words.text("club-restored", count=count))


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
