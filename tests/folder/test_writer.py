import errno
import os
import threading
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.folder import files
from pipspeak.folder.store import Folder
from pipspeak.folder.writer import Reopened, create_record, new_writer
from pipspeak.protocol.setup import with_bots
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, encode, header_line
from pipspeak.records.reader import read_record
from tests.support.commands import EXAMPLES, copy_example
from tests.support.home import games_in, save_match
from tests.support.recording import RecordedMatch as Table
from tests.support.recording import files_limited_to
from tests.support.tables import any_table

HEADER = Header(Rules(limit=20), (Player("Sam"), Player("Ava", "easy")), 7)


def create(home, path=None, started=None):
    header = encode(header_line(HEADER._replace(started=started)))
    return Folder(home).create(header, path and str(path))


def unfinished(home):
    return [home / "games" / game.id for game in games_in(home, unfinished=True)]


@settings(max_examples=30)
@given(any_table(), st.integers(0, 2**32), st.integers(0, 500))
def test_a_record_replays_to_the_same_state(tmp_path_factory, start, seed, steps):
    path, rng = tmp_path_factory.mktemp("record") / "game.jsonl", Random(seed)
    header = Header(start.rules, with_bots((), start.players, ["easy"]), seed)
    table = Table(header, create_record(path, header))
    for _ in range(steps):
        if table.match.moves:
            table.move(table.match.turn, rng.choice(table.match.moves))
        elif not table.match.winners:
            table.deal()
    record = read_record(path)
    table.writer.close()
    assert (record.header, record.match) == (header, table.match)


def test_a_file_is_never_overwritten(tmp_path):
    (tmp_path / "mine").write_text("precious")
    with pytest.raises(RecordError, match="record-exists"):
        create_record(tmp_path / "mine", HEADER)
    assert (tmp_path / "mine").read_text() == "precious"


def test_two_games_never_append_to_one_file(tmp_path):
    first = create_record(tmp_path / "game", HEADER)
    with pytest.raises(RecordError, match="record-in-use"):
        Reopened(tmp_path / "game")
    first.close()
    Reopened(tmp_path / "game").close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("tail", ["", "\n", '\n{"seat": 1, "pl'])
def test_appending_mends_the_last_line_and_writes_utf_8(tmp_path, encoding, tail):
    path = tmp_path / "game.jsonl"
    path.write_bytes(((EXAMPLES / "ends-3-5.jsonl").read_text().rstrip() + tail).encode(encoding))
    reopened = Reopened(path)
    table = Table(reopened.record.header, reopened.writer(), reopened.record)
    table.move(table.match.turn, table.match.moves[0])
    table.writer.close()
    assert (read_record(path).match, read_record(path).cut_line) == (table.match, None)
    assert path.read_text("utf-8").startswith("{")


def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path):
    writer = new_writer(tmp_path / "game")
    with files_limited_to(5):
        writer.write("first line\n")
    assert writer.failure.errno == errno.EFBIG
    writer.write("second\n")
    assert (writer.path.read_bytes(), writer.failure) == (b"first line\nsecond\n", None)
    writer.close()


@pytest.mark.parametrize("name", [None, "elsewhere/game.jsonl"])
@pytest.mark.parametrize("room", [0, 20, 200])
def test_a_game_begun_on_a_full_disk_is_saved_and_found_once_there_is_room(tmp_path, name, room):
    with files_limited_to(room):
        table = Table(HEADER, create(tmp_path, name and tmp_path / name))
        table.deal()
    assert table.writer.failure
    table.writer.write("")
    assert table.writer.failure is None
    assert [read_record(path).match for path in unfinished(tmp_path)] == [table.match]
    table.writer.close()


def test_a_folder_that_could_not_be_made_is_made_later_and_games_keep_apart(tmp_path):
    (tmp_path / "home").write_text("in the way")
    paths = None, None, tmp_path / "home" / "mine"
    writers = [
        create(tmp_path / "home", path, f"2025-01-0{at}") for at, path in enumerate(paths, 1)
    ]
    assert all(writer.failure for writer in writers)
    (tmp_path / "home").unlink()
    for writer in writers:
        writer.close()
    assert [writer.failure for writer in writers] == [None] * 3
    assert sorted(unfinished(tmp_path / "home")) == sorted(w.path for w in writers)


def test_a_late_start_never_overwrites_a_file_that_came_meanwhile(tmp_path):
    (tmp_path / "folder").touch()
    writer = create_record(tmp_path / "folder" / "game", HEADER)
    (tmp_path / "folder").unlink()
    (tmp_path / "folder").mkdir()
    writer.path.write_text("precious")
    writer.close()
    assert (type(writer.failure), writer.path.read_text()) == (FileExistsError, "precious")


def test_a_file_that_never_got_its_header_is_removed(tmp_path):
    with files_limited_to(20):
        create_record(tmp_path / "game", HEADER).close()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("left", [b"", b'{"pip', b'{"pipspeak": 1, "rules": {}', b"\0" * 99])
def test_a_file_with_no_whole_header_is_not_offered(tmp_path, left):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "game.jsonl").write_bytes(left)
    assert games_in(tmp_path, unfinished=True) == []


@pytest.mark.parametrize("meanwhile", [b"", b'{"seat": 1, "draw": true}\n'])
def test_a_read_only_record_catches_up_unless_another_game_went_on(
    tmp_path, monkeypatch, meanwhile
):
    path, real_open = copy_example("ends-3-5", tmp_path), Path.open

    def read_only(path, mode, **options):
        if mode != "rb":
            raise PermissionError
        return real_open(path, mode, **options)

    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", read_only)
        writer = Reopened(path).writer()
        writer.write("mine\n")
    assert writer.failure
    if meanwhile:
        path.write_bytes(before + meanwhile)
    writer.close()
    assert path.read_bytes() == before + (meanwhile or b"mine\n")
    assert bool(writer.failure) == bool(meanwhile)


def test_unfinished_games_are_listed_latest_first_and_a_damaged_one_hides_none(tmp_path):
    folder = tmp_path / "games"
    save_match(folder, 5)
    oldest = save_match(folder, 1, lines=3)
    create(tmp_path, tmp_path / "elsewhere.jsonl", "2026-01-01").close()
    os.utime(tmp_path / "elsewhere.jsonl", (0, 0))
    (folder / "damaged.jsonl").write_text("oops\n")
    *games, damaged = games_in(tmp_path, unfinished=True)
    assert [folder / game.id for game in games] == [tmp_path / "elsewhere.jsonl", oldest]
    assert damaged.path == folder / "damaged.jsonl"


def test_a_move_is_forced_to_the_disk_within_a_second_and_off_the_keys_thread(
    tmp_path, monkeypatch
):
    timers, synced = [], []

    class Timer(threading.Thread):
        def __init__(self, seconds, work):
            super().__init__(target=work)
            self.seconds = seconds

        def start(self):
            timers.append(self)

    monkeypatch.setattr(files, "_unsynced", set())
    monkeypatch.setattr(threading, "Timer", Timer)
    monkeypatch.setattr(
        os, "fsync", lambda handle: synced.append((os.fstat(handle), threading.current_thread()))
    )
    # A timer left by an earlier test would do this one's work.
    for thread in threading.enumerate():
        if hasattr(thread, "interval"):
            thread.cancel()
    table = Table(HEADER, create(tmp_path))
    for _ in range(2):
        table.move(table.match.turn, table.match.moves[0]) if table.entries else table.deal()
        timer = timers.pop()
        assert (synced, timers, timer.seconds < 1) == ([], [], True)
        threading.Thread.start(timer)
        timer.join()
        assert (table.writer.path.stat(), timer) in synced
        synced.clear()
    table.writer.close()


def test_a_writer_that_was_overtaken_never_writes_again(tmp_path):
    writer = create(tmp_path)
    before, aside = writer.path.read_bytes(), writer.path.rename(tmp_path / "aside")
    writer.write("never announced\n")
    aside.rename(writer.path)
    writer.close()
    assert (writer.overtaken, writer.path.read_bytes()) == (True, before)


def test_games_started_in_one_second_get_their_own_files(tmp_path):
    writers = [create(tmp_path) for _ in range(3)]
    for writer in writers:
        writer.close()
    assert len(list(tmp_path.glob("games/*.jsonl"))) == 3
