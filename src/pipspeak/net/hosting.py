"""A table on this computer: a server beside the key loop, and the host as its first guest."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import people
from pipspeak.folder.files import sync_soon, user_path
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.client.connection import Connection
from pipspeak.net.server.endpoint import Flags, chosen_endpoint, server_config
from pipspeak.net.server.owed_records import OwedRecords
from pipspeak.net.server.server import Server
from pipspeak.net.server.table_files import TableFiles, saved_tables
from pipspeak.net.server.table_format import Bookmark
from pipspeak.net.server.tokens import issue_token
from pipspeak.protocol.codes import USUAL_PORT, Link, new_code
from pipspeak.protocol.news import Refused
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import read_record
from pipspeak.session.effects import Seated
from pipspeak.table.seating import MASTER, Seating


class Host:
    """Each way to open the table is slow."""

    def __init__(
        self,
        folder: Path,
        flags: Flags,
        preferences: Preferences,
        hello: Hello,
        network: bool | None,
        new_connection: Callable[[], Connection],
    ) -> None:
        self._folder, self._flags, self._preferences = folder, flags, preferences
        self._hello, self._new_connection = hello, new_connection
        self._endpoint = chosen_endpoint(flags, network=network)
        self._passed_over: list[RecordError] = []

    def open_new(self, setup: Setup) -> Seated | Refused:
        seating, bookmark = Seating(new_code(), setup), Bookmark()
        seating.add(self._hello.name, 0)
        if "record" in self._flags:
            if os.path.lexists(record := user_path(self._flags["record"]).absolute()):
                raise RecordError("record-exists", record)
            bookmark.record = str(record)
        return self._serve(TableFiles(self._folder, seating, bookmark))

    def open_saved(self, table_file: Path) -> Seated | Refused:
        for files in saved_tables(self._folder):
            if isinstance(files, TableFiles) and files.path == table_file:
                files.reopen()
                return self._serve(files)
        raise PipspeakError("no-table")

    def open_latest(self) -> Seated | Refused:
        """Or the table of the record that the flags name."""
        written = self._flags.get("file", self._flags.get("record"))
        files = self._reopen(None if written is None else user_path(written))
        timing = {name: self._flags[name] for name in ("pace", "clock") if name in self._flags}
        files.seating.setup = files.seating.setup._replace(**timing)
        return self._serve(files)

    def _reopen(self, record: Path | None) -> TableFiles:
        for files in self._in_order() if record is None else self._tables_of(record):
            try:
                if isinstance(files, RecordError):
                    raise files
                files.reopen()
            except RecordError as error:
                if record is not None:
                    raise
                self._passed_over.append(error)
                continue
            owed = OwedRecords(files)
            if record is None and owed.has_lapsed:
                files.forget()
            elif record is None or owed.absent_guests() or _is_unfinished(files):
                return files
            else:
                files.close()
                raise RecordError("already-finished", record)
        raise next(iter(self._passed_over), PipspeakError("no-table-to-resume"))

    def _in_order(self) -> list[TableFiles | RecordError]:
        """The latest first, but one that is only kept for a guest comes after all others."""

        def is_only_kept(files: TableFiles | RecordError) -> bool:
            if isinstance(files, RecordError):
                return False
            return files.is_between_matches and bool(files.bookmark.owed)

        return sorted(saved_tables(self._folder), key=is_only_kept)

    def _tables_of(self, record: Path) -> Iterator[TableFiles]:
        for files in saved_tables(self._folder):
            if isinstance(files, TableFiles) and files.bookmark.matches and files.bookmark.record:  # noqa: SIM102
                if (self._folder / files.bookmark.record).resolve() == record.resolve():
                    yield files
        # A record with no seating: nobody holds a token, so the master gives each friend a seat.
        header = read_record(record).header
        if not (seats := people(header.players)):
            raise RecordError("no-person", record)
        levels = tuple(level for _, level in header.players if level) or ("normal",)
        setup = Setup(header.rules, len(header.players), levels, self._preferences.pace)
        seating = Seating(new_code(), setup)
        for seat in seats:
            seating.add(header.players[seat].name, seat)
        yield TableFiles(self._folder, seating, Bookmark(matches=1, record=str(record.absolute())))

    def _serve(self, files: TableFiles) -> Seated | Refused:
        seating, endpoint, words = files.seating, self._endpoint, self._preferences.words
        seating.host, files.after_write = seating.host or MASTER, sync_soon
        host, resumes = seating.member(seating.host), files.reopened is not None
        assert host is not None
        # The host's token lives only in this process.
        hello, connection = self._hello._replace(token=issue_token(host)), self._new_connection()
        connection.closing.callback(files.close)
        try:
            server = connection.thread.run(self._start(files))
        except BaseException:
            connection.closing.close()
            raise
        connection.closing.callback(lambda: connection.thread.run(server.close()))
        own = Link(endpoint.own_origin(files.bookmark.port), seating.code)
        answer = connection.connect(Client(own, hello, is_own=True), hosts=True)
        if isinstance(answer, Refused):
            return answer
        link = str(own._replace(origin=endpoint.friends_origin(files.bookmark.port)))
        notices = [explain(words, error) for error in self._passed_over]
        advice = [words.say("online-private")] if endpoint.is_private and not endpoint.asked else []
        if resumes:
            notices, advice = [*notices, words.say("online-invitation", link=link), *advice], []
        note_muted = server.tables.by_code[seating.code].note_host_muted

        def keep_muted(muted: bool) -> None:
            connection.thread.loop.call_soon_threadsafe(note_muted, muted)

        seated = Seated(connection, link, True, notices, advice)
        return seated._replace(muted=files.bookmark.muted, keep_muted=keep_muted)

    async def _start(self, files: TableFiles) -> Server:
        """With no --port, the table's old port or the usual one is tried, and then any."""
        server = Server(server_config(self._flags, self._preferences, self._folder))
        asked, endpoint = self._flags.get("port"), self._endpoint
        for port in (files.bookmark.port or USUAL_PORT, 0) if asked is None else (asked,):
            try:
                files.bookmark.port = await server.listen(endpoint.bind, port, endpoint.tls)
            except OSError as error:
                failure = endpoint.cannot_listen(port, error)
            else:
                server.tables.add(files)
                return server
        await server.close()
        raise failure


def _is_unfinished(files: TableFiles) -> bool:
    return not (files.is_between_matches or files.reopened is None or files.reopened.state.winners)
