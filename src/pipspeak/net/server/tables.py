"""All the tables of one server."""

import asyncio

from pipspeak.engine import PipspeakError
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.table import ClubHooks, ServedTable
from pipspeak.net.server.table_files import TableFiles, saved_tables
from pipspeak.net.server.table_format import Bookmark
from pipspeak.net.server.tokens import issue_token
from pipspeak.net.server.workers import Workers
from pipspeak.protocol.codes import new_code
from pipspeak.protocol.news import Lost, Refused
from pipspeak.protocol.setup import Setup
from pipspeak.records.errors import RecordError
from pipspeak.table.seating import Seating


class Tables:
    def __init__(self, config: ServerConfig) -> None:
        self.by_code: dict[str, ServedTable] = {}
        self.workers = Workers()
        self.hooks: ClubHooks | None = None
        """Set before any table is added."""
        self._config = config

    def add(self, files: TableFiles) -> ServedTable:
        table = ServedTable(files, self._config, self.workers, self.hooks)
        self.by_code[files.seating.code] = table
        return table

    def open(self, setup: Setup, master: str) -> tuple[ServedTable, str]:
        """Makes a table, and gives it with its master's token."""
        config = self._config
        if len(self.by_code) >= config.limits.tables and not self._make_room():
            raise PipspeakError("too-many-tables", most=config.limits.tables)
        while (code := new_code(config.prefix)) in self.by_code:
            pass
        seating = Seating(code, setup)
        token = issue_token(seating.add(master, 0))
        return self.add(TableFiles(config.folder, seating, Bookmark())), token

    def restore(self) -> None:
        """A damaged table is named, is left as it is, and costs no other."""
        for files in saved_tables(self._config.folder):
            try:
                if isinstance(files, RecordError):
                    raise files
                files.reopen()
            except RecordError as error:
                self._config.report(error)
                continue
            self.add(files)

    def expire(self) -> None:
        limits, now = self._config.limits, asyncio.get_running_loop().time()
        for table in list(self.by_code.values()):
            waits = table.room.unfinished or table.owed
            most = limits.idle_match_seconds if waits else limits.idle_lobby_seconds
            if now - table.idle_since > most and not table.room.seating.connected:
                self._delete(table)

    def _make_room(self) -> bool:
        """Deletes the table that has stood empty longest, of those that were hardly played."""
        few = self._config.limits.few_moves
        empty = (table for table in self.by_code.values() if not table.room.seating.connected)
        hardly_played = [table for table in empty if table.room.seating.moves < few]
        if hardly_played:
            self._delete(min(hardly_played, key=lambda table: table.idle_since))
        return bool(hardly_played)

    def _delete(self, table: ServedTable) -> None:
        del self.by_code[table.room.seating.code]
        if self.hooks:
            self.hooks.forget(table)
        table.stop()
        table.dismiss(Lost(closed=True))
        table.files.forget()
        table.files.prune(0)

    def close(self) -> list[OSError]:
        """Saves every table before its guests are told so. Gives the failure of each that is not.

        A host's table is kept only for an unfinished match, or for a guest who missed one's end.
        """
        failures, public = [], self._config.public
        for table in self.by_code.values():
            files, was_failing = table.files, table.files.failure
            table.stop()
            failure = files.sync()
            if not (public or table.room.unfinished):
                is_kept = bool(table.owed.absent_guests())
                table.dismiss(Refused(PipspeakError("table-closed"), final=True))
                if not is_kept:
                    files.forget()
            elif failure is None:
                table.dismiss(Lost(closed=True))
            else:
                failures.append(failure)
                table.dismiss(Refused(PipspeakError("table-not-saved")), Lost())
                # The host has already heard of any failure but this last one.
                if not (public or was_failing):
                    self._config.report(PipspeakError("not-saving", path=files.path, cause=failure))
            files.close()
        self.by_code.clear()
        self.workers.close()
        return failures
