"""An owner's commands are true: a backup and a restore are whole, or are refused."""

import errno
import gzip
import json
import os
import shutil
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, IncompleteRead
from itertools import count

import psycopg
import pytest
from sqlalchemy import text, update

from pipspeak.cli.main import main
from pipspeak.club import accounts, backups, results, sqlite_files
from pipspeak.club.database import Database, file_url, read_url
from pipspeak.club.schema import PARTS
from pipspeak.net.club.spool import Spool
from tests.club.test_store import NOW, duel, everything, make, refusal
from tests.support.commands import pipspeak
from tests.support.net_server import ServerProcess, wait_for
from tests.support.postgres import needs_postgres
from tests.support.pty_game import PATIENCE
from tests.support.recording import files_limited_to

ON_POSTGRES = pytest.mark.xdist_group("postgres")


@pytest.fixture
def club(capsys):
    """Runs `pipspeak club`, and gives its status and what it printed."""

    def run(*arguments):
        status = main(["club", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def opened():
    made = []

    def open_file(path):
        made.append(Database(file_url(path)))
        return made[-1]

    yield open_file
    for database in made:
        database.close()


@pytest.fixture
def source(opened, tmp_path):
    (database := opened(tmp_path / "source" / "club.sqlite")).upgrade()
    play(database, 2, 20_000)
    return database


@pytest.fixture
def backup(source, tmp_path):
    backups.back_up(source, tmp_path / "club.backup")
    return tmp_path / "club.backup"


def play(database, matches, record_bytes, people=None):
    sam, mo = people or make(database, "Sam", "لیلا")
    with database.transaction(writes=True) as db:
        for id in range(matches):
            results.count(db, duel(str(id), sam, mo), NOW)
        db.execute(update(PARTS).values(record="x" * record_bytes))


def has_no_club(url):
    with closing(Database(read_url(url))) as database:
        return refusal(database.upgrade, make=False) == "no-database"


def test_no_command_but_restore_makes_a_club(club, url, tmp_path, backup):
    place = url.removeprefix("sqlite:///") if "sqlite:" in url else "127.0.0.1/postgres"
    named = [(action, "--name", "Sam") for action in ("ban", "unban", "reset")]
    for asked in (["list"], ["close"], ["open"], ["backup", "--file", tmp_path / "b"], *named):
        status, told = club(*asked, "--database", url)
        assert (status, f"no club in {place}:" in told) == (2, True), told
    assert club("restore", "--file", __file__, "--database", url)[0] == 2
    assert has_no_club(url)
    assert club("restore", "--file", backup, "--database", url) == (0, "Restored 2 accounts.\n")
    assert club("close", "--database", url) == (0, "Sign-ups are closed.\n")


def test_a_command_in_another_home_says_where_it_looked_and_leaves_nothing(club, home):
    assert f"no club in {home / 'club.sqlite'}" in club("close")[1]
    assert not list(home.glob("club*"))


def test_a_backup_taken_under_load_is_one_moment_and_restores_whole(database, opened, tmp_path):
    """Each write adds an account and its match, so rows of two moments would not agree."""
    (sam,), stop, written = make(database, "Sam"), threading.Event(), []

    def write(db, number):
        token = accounts.create(db, f"P{number}", "pw", "code", NOW).token
        results.count(db, duel(str(number), sam, accounts.identify(db, token, NOW)), NOW)

    def load():
        for number in count():
            if stop.is_set():
                return
            written.append(database.write(write, number))

    with ThreadPoolExecutor(1) as pool:
        loading, taken = pool.submit(load), {}
        try:
            for name in "abc":
                wait_for(lambda before=len(written): len(written) > before)  # noqa: B008
                taken[name] = len(written), backups.back_up(database, tmp_path / name)
        finally:
            stop.set()
    loading.result()
    at_last = everything(database)
    for name, (before, told) in taken.items():
        target = opened(tmp_path / f"{name}.club")
        assert backups.restore(tmp_path / name, target) == told
        rows, matches = everything(target), told - 1
        assert matches >= before
        assert (len(rows["matches"]), len(rows["parts"])) == (matches, 2 * matches)
        assert sum(row.matches for row in rows["ratings"]) == 2 * matches
        assert sum(row.players for row in rows["rungs"]) == len(rows["tokens"]) == told
        assert all(set(rows[table]) <= set(at_last[table]) for table in ("accounts", "parts"))


def test_a_backup_with_little_room_restores_whole_or_is_refused(club, database, url, tmp_path):
    play(database, 10, 30_000)
    (disk := tmp_path / "disk").mkdir()
    backups.back_up(database, tmp_path / "roomy")
    size, statuses = (tmp_path / "roomy").stat().st_size, []
    for room in (40_000, size // 2, size - 1, size):
        with files_limited_to(room):
            status, told = club("backup", "--file", disk / "b", "--database", url)
        statuses.append(status)
        assert [path.name for path in disk.iterdir()] == ([] if status else ["b"])
        assert ("b cannot be written" in told) == bool(status), told
    assert statuses == [2, 2, 2, 0]
    with closing(Database(file_url(tmp_path / "restored"))) as restored:
        backups.restore(disk / "b", restored)
        assert everything(restored) == everything(database)


@pytest.mark.parametrize("fault", ["pages", "rows"])
def test_a_draft_that_does_not_read_back_is_never_named(source, tmp_path, monkeypatch, fault):
    add_checksum = sqlite_files.add_checksum

    def lose_some(draft):
        if fault == "rows":
            with closing(sqlite3.connect(draft)) as db, db:
                db.execute("DELETE FROM parts WHERE number = 2")
        add_checksum(draft)
        if fault == "pages":
            os.truncate(draft, draft.stat().st_size - 4096)

    monkeypatch.setattr(sqlite_files, "add_checksum", lose_some)
    assert refusal(backups.back_up, source, tmp_path / "b") == "backup-unsound"
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


def test_a_backup_that_the_disk_will_not_keep_is_never_named(source, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr(os, "fsync", refuse)
    assert refusal(backups.back_up, source, tmp_path / "b") == "unwritable"
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(FileExistsError), sqlite_files.new_file(tmp_path / "b"):
        (tmp_path / "b").write_text("mine")
    assert (tmp_path / "b").read_text() == "mine"


def test_a_club_with_a_broken_page_is_not_backed_up(club, source, tmp_path):
    page = source.read(
        lambda db: db.scalar(text("SELECT rootpage FROM sqlite_master WHERE name = 'parts'"))
    )
    source.close()
    with source.file.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    told = club("backup", "--file", tmp_path / "b", "--database", f"sqlite:///{source.file}")[1]
    assert "club.sqlite is emptied or damaged" in told
    assert not (tmp_path / "b").exists()


def test_a_killed_servers_file_is_restored_with_its_log_and_left_as_it_is(source, url, tmp_path):
    source.close()
    make(source, "Gus", "Al")
    killed = shutil.copytree(source.file.parent, tmp_path / "killed")
    before = {path: path.read_bytes() for path in killed.iterdir()}
    assert b"Gus" not in before[killed / "club.sqlite"]
    (tmp_path / "link").symlink_to(killed / "club.sqlite")
    with closing(Database(read_url(url))) as target:
        assert backups.restore(tmp_path / "link", target) == 4
        assert everything(target) == everything(source)
        assert {path: path.read_bytes() for path in killed.iterdir()} == before
        (killed / "club.sqlite-wal").write_bytes(b"spoilt" * 1000)
        assert refusal(backups.restore, killed / "club.sqlite", target) == "backup-damaged"


def test_a_file_that_changes_while_it_is_read_is_refused(source, opened, tmp_path, monkeypatch):
    copy, names = shutil.copyfileobj, iter(("Gus", "Al"))
    monkeypatch.setattr(shutil, "copyfileobj", lambda *f: (copy(*f), make(source, next(names))))
    assert refusal(backups.restore, source.file, opened(tmp_path / "new")) == "backup-in-use"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: b"", "not-a-backup"),
        (gzip.compress, "not-a-backup"),
        (lambda data: data[:-4096], "backup-damaged"),
        (lambda data: data[:-100], "backup-damaged"),
        (lambda data: data.replace(b"\n", b"\r\n"), "backup-damaged"),
        (lambda data: data.replace(b"x" * 50, b"x" * 49 + b"y", 1), "backup-damaged"),
    ],
    ids=["empty", "packed", "a page short", "cut", "sent as text", "one letter"],
)
def test_a_spoilt_backup_is_refused_and_makes_no_club(backup, opened, tmp_path, spoil, reason):
    backup.write_bytes(spoil(backup.read_bytes()))
    assert refusal(backups.restore, backup, opened(tmp_path / "new")) == reason
    assert not list(tmp_path.glob("new*"))


def test_a_restore_that_fails_half_way_makes_no_club(club, source, url):
    source.write(lambda db: db.execute(text("ALTER TABLE ratings DROP COLUMN wins")))
    status, told = club("restore", "--file", source.file, "--database", url)
    assert (status, told.startswith(f"{source.file} is damaged")) == (2, True)
    assert has_no_club(url)


def test_a_restore_with_little_room_names_the_club_and_makes_none(club, backup, home, monkeypatch):
    copy = backups._copy

    def copy_with_no_room(source, target):
        target.execute(text("PRAGMA max_page_count = 1"))
        return copy(source, target)

    monkeypatch.setattr(backups, "_copy", copy_with_no_room)
    status, told = club("restore", "--file", backup)
    assert (status, list(home.glob("*club*"))) == (2, [])
    assert told.startswith(f"{home / 'club.sqlite'} cannot be written, as the disk is full")


def test_a_later_versions_backup_is_refused(source, opened, tmp_path):
    source.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '99'")))
    assert refusal(backups.restore, source.file, opened(tmp_path / "new")) == "backup-newer"


def test_a_backup_that_was_served_as_a_club_still_restores(backup, opened, tmp_path):
    make(opened(backup), "Gus")
    with closing(sqlite3.connect(backup)) as db:
        db.execute("VACUUM INTO ?", [str(tmp_path / "copy")])
    assert backups.restore(tmp_path / "copy", opened(tmp_path / "new")) == 3


@pytest.mark.parametrize("left", [0, 5000, "text", "nothing"])
def test_the_remains_of_a_club_are_refused_untouched_until_they_are_moved(
    club, source, backup, home, opened, left
):
    file = shutil.copytree(source.file.parent, home) / "club.sqlite"
    if left == "nothing":
        file.unlink()
    elif left == "text":
        file.write_text("No database." * 100)
    else:
        os.truncate(file, left)
    if left in (5000, "text"):
        sqlite_files.log_of(file).unlink()
    before = {path: path.read_bytes() for path in home.glob("club*") if "shm" not in path.name}
    assert refusal(opened(file).upgrade).startswith("database-file-")
    for asked in (["close"], ["restore", "--file", backup]):
        status, told = club(*asked)
        assert (status, str(file) in told, "pipspeak club restore" in told) == (2, True, True)
    assert {path: path.read_bytes() for path in before} == before
    for path in home.glob("club.sqlite*"):
        path.unlink()
    assert club("restore", "--file", backup) == (0, "Restored 2 accounts.\n")


def test_a_club_that_lacks_a_table_is_refused(club, database, url):
    database.write(lambda db: db.execute(text("DROP TABLE rungs")))
    assert "pipspeak club restore" in club("list", "--database", url)[1]
    assert refusal(database.upgrade).endswith("-damaged")


def test_a_server_says_that_it_made_a_club_and_will_not_start_on_an_emptied_one(home):
    with ServerProcess() as server:
        told = server.process.stdout.readline() + server.process.stdout.readline()
    assert f"Made a new club in {home / 'club.sqlite'}." in told
    (home / "club.sqlite").write_bytes(b"")
    ended = pipspeak("serve", "--port", 0)
    assert (ended.returncode, ended.stdout, len(ended.stderr.splitlines())) == (2, "", 1)
    assert "pipspeak club restore" in ended.stderr


def test_servers_that_start_together_all_open_the_club(url):
    def start(_):
        with closing(Database(read_url(url))) as database:
            return database.upgrade()

    with ThreadPoolExecutor(3) as pool:
        assert any(list(pool.map(start, range(3))))
    with closing(Database(read_url(url))) as database:
        assert make(database, "Sam")


def test_a_club_that_vanishes_under_its_server_is_not_made_again(served, tmp_path, caplog):
    served.thread.run(served.club.exchange._one_at_a_time.acquire())
    served.club.database._database.close()
    for path in tmp_path.glob("club.sqlite*"):
        path.unlink()
    served.on_loop(served.club.exchange._one_at_a_time.release)
    for _ in range(3):
        served.settle()
    assert served.post("sign-up", name="Sam", password="correct horse")[0] == 503
    assert not list(tmp_path.glob("club.sqlite*"))
    assert caplog.text.count("no club in") == 1


@needs_postgres
@ON_POSTGRES
def test_a_latin1_database_is_refused_at_the_start_but_can_be_backed_up(
    club, postgres, serve_club, backup, tmp_path, monkeypatch
):
    usual = postgres.new_database().partition("?")[0]
    with psycopg.connect(usual, autocommit=True) as db:
        db.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    url = usual.removesuffix("postgres") + "latin"
    assert refusal(serve_club, url=url) == "database-encoding"
    assert "is in LATIN1" in club("restore", "--file", backup, "--database", url)[1]
    assert has_no_club(url)
    with monkeypatch.context() as earlier, closing(Database(read_url(url))) as database:
        earlier.setattr(Database, "_require_whole_encoding", lambda _: None)
        database.upgrade()
        make(database, "Zoë")
    assert club("backup", "--file", tmp_path / "moved", "--database", url)[0] == 0
    club("restore", "--file", tmp_path / "moved")
    assert club("list")[1].startswith("Zoë")


@pytest.mark.parametrize(
    "rest",
    [
        "club:p@zqxj@127.0.0.1/club",
        "club:p@zqxj/x@127.0.0.1/club",
        "club:p@zqxj?x@127.0.0.1/club",
        "127.0.0.1:5432/club?user=club&password=p@zqxj",
    ],
)
def test_a_passwords_at_sign_never_makes_its_tail_a_host(rest):
    assert refusal(read_url, f"postgresql://{rest}") == "database-at-sign"


def test_an_at_sign_may_be_in_a_user_or_written_out_in_a_password():
    url = read_url("postgresql://club@site:p%40ss@127.0.0.1:5432/club")
    assert (url.username, url.password, url.host) == ("club@site", "p@ss", "127.0.0.1")


@needs_postgres
@ON_POSTGRES
def test_a_database_that_refuses_is_named_with_its_cause_and_no_password(club, postgres):
    told = club("list", "--database", f"postgresql://club:p%40zqxj@127.0.0.1:{postgres.port}/x")[1]
    assert ('"x" does not exist' in told, "zqxj" in told) == (True, False)


def test_a_damaged_results_name_is_logged_as_text(tmp_path, caplog):
    (tmp_path / "a\x1b[2J\nb\u202e.json").write_text("{")
    assert Spool(tmp_path).first() is None
    assert caplog.messages == [
        f"The result in {tmp_path}/a[2J b.json is damaged, and was not counted."
    ]


@pytest.fixture
def long_answer(serve_club, opened, tmp_path):
    """Asks for 4 MB over a narrow socket, of a server that drops a caller idle for 1.5 seconds."""
    served = serve_club(request_seconds=1.5)
    sam, database = served.player("Sam"), opened(tmp_path / "club.sqlite")
    people = database.read(accounts.identify, sam.token, int(time.time())), *make(database, "Mo")
    play(database, 20, 200_000, people)
    with closing(HTTPConnection("127.0.0.1", served.port, timeout=PATIENCE)) as caller:

        def ask(route):
            caller.connect()
            caller.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
            for each in wait_for(lambda: served.server._runner.server.connections):
                if each.transport and (own := each.transport.get_extra_info("socket")):
                    own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 16)
            caller.request("POST", f"/club/{route}", "{}", {"Authorization": f"Bearer {sam.token}"})
            return caller.getresponse()

        yield ask, served.server._runner.server


@pytest.mark.parametrize(("route", "field"), [("data", "matches"), ("matches", "played")])
def test_a_long_answer_that_is_read_slowly_is_not_cut(long_answer, route, field):
    ask, _ = long_answer
    answer, body = ask(route), bytearray()
    while piece := answer.read(1 << 16):
        body += piece
        time.sleep(0.075)
    assert len(json.loads(body)[field]) == 20


def test_a_caller_who_stops_reading_a_copy_is_dropped(long_answer):
    ask, server = long_answer
    answer = ask("data")
    wait_for(lambda: not server.connections)
    with pytest.raises((IncompleteRead, ConnectionError)):
        answer.read()
