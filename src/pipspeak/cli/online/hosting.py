"""A table on this computer: a server beside the input loop, and the host as its first guest."""

import os
from collections.abc import Iterator
from pathlib import Path

from pipspeak.cli.home import user_path
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.connection import Connection, hello_from
from pipspeak.cli.online.listening import Endpoint, chosen_place, server_config
from pipspeak.cli.online.remembered import tables_folder
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import people
from pipspeak.narration.message import Message
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.server.server import Server
from pipspeak.net.server.table_files import TableFiles, saved_tables
from pipspeak.net.server.table_format import Bookmark
from pipspeak.net.server.tokens import issue_token
from pipspeak.protocol.codes import USUAL_PORT, Link, new_code
from pipspeak.protocol.setup import Setup
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import read_record
from pipspeak.table.seating import MASTER, Seating


def host_new(launch: Launch, setup: Setup, *, network: bool | None) -> Connection:
    place, seating = chosen_place(launch, network=network), Seating(new_code(), setup)
    seating.add(launch.preferences.player_name, 0)
    bookmark = Bookmark()
    if "record" in launch.flags:
        if os.path.lexists(record := user_path(launch.flags["record"]).absolute()):
            raise RecordError("record-exists", record)
        bookmark.record = str(record)
    return _host(launch, place, TableFiles(tables_folder(launch), seating, bookmark), [])


def host_saved(launch: Launch, table_file: Path, *, network: bool) -> Connection:
    place = chosen_place(launch, network=network)
    for files in saved_tables(table_file.parent):
        if isinstance(files, TableFiles) and files.path == table_file:
            files.reopen()
            return _host(launch, place, files, [])
    raise PipspeakError("no-table")


def host_again(launch: Launch) -> Connection:
    place, written = chosen_place(launch), launch.flags.get("file", launch.flags.get("record"))
    passed_over: list[RecordError] = []
    files = _reopen(launch, None if written is None else user_path(written), passed_over)
    seating = files.seating
    timing = {name: launch.flags[name] for name in ("pace", "clock") if name in launch.flags}
    seating.setup = seating.setup._replace(**timing)
    return _host(launch, place, files, [explain(launch.words, error) for error in passed_over])


def _reopen(launch: Launch, record: Path | None, passed_over: list[RecordError]) -> TableFiles:
    for files in _candidates(launch, record):
        try:
            if isinstance(files, RecordError):
                raise files
            files.reopen()
        except RecordError as error:
            if record is not None:
                raise
            passed_over.append(error)
            continue
        if (record is None) if files.reopened is None else not files.reopened.state.winners:
            return files
        files.close()
        if record is not None:
            raise RecordError("already-finished", record)
    raise passed_over[0] if passed_over else PipspeakError("no-table-to-resume")


def _candidates(launch: Launch, record: Path | None) -> Iterator[TableFiles | RecordError]:
    folder = tables_folder(launch)
    if record is None:
        yield from saved_tables(folder)
        return
    for files in saved_tables(folder):
        kept = isinstance(files, TableFiles) and files.bookmark.matches and files.bookmark.record
        if isinstance(kept, str) and (folder / kept).resolve() == record.resolve():
            yield files
    # A record with no seating: nobody holds a token, so the master gives each friend their seat.
    header = read_record(record).header
    if not (seats := people(header.players)):
        raise RecordError("no-person", record)
    levels = tuple(level for _, level in header.players if level) or ("normal",)
    setup = Setup(header.rules, len(header.players), levels, launch.value("pace"))
    seating = Seating(new_code(), setup)
    for seat in seats:
        seating.add(header.players[seat].name, seat)
    yield TableFiles(folder, seating, Bookmark(matches=1, record=str(record.absolute())))


def _host(launch: Launch, place: Endpoint, files: TableFiles, notices: list[Message]) -> Connection:
    seating = files.seating
    seating.host = seating.host or MASTER
    host = seating.member(seating.host)
    assert host is not None
    # The host's token lives only in this process.
    hello = hello_from(launch)._replace(token=issue_token(host))
    connection, resumes = Connection(launch, hosts=True), files.reopened is not None
    with connection.opening():
        connection.closing.callback(files.close)
        server = connection.thread.run(_start(launch, place, files))
        connection.closing.callback(lambda: connection.thread.run(server.close()))
        own = Link(place.own_origin(files.bookmark.port), seating.code)
        connection.connect(Client(own, hello, verifies=False))
        connection.link = str(own._replace(origin=place.friends_origin(files.bookmark.port)))
    advice = [launch.words.say("online-private")] if place.is_private and not place.asked else []
    if resumes:
        invitation = launch.words.say("online-invitation", link=connection.link)
        connection.notices = [*notices, invitation, *advice]
    else:
        connection.notices, connection.advice = notices, advice
    return connection


async def _start(launch: Launch, place: Endpoint, files: TableFiles) -> Server:
    """With no --port, the table's old port or the usual one is tried, and then any."""
    server = Server(server_config(launch, files.path.parent))
    asked = launch.flags.get("port")
    for port in (files.bookmark.port or USUAL_PORT, 0) if asked is None else (asked,):
        try:
            files.bookmark.port = await server.listen(place.bind, port, place.tls)
        except OSError as error:
            failure = place.cannot_listen(port, error)
        else:
            server.tables.add(files)
            return server
    await server.close()
    raise failure
