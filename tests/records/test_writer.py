import errno
import io
import os
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pipspeak.records.shelf import Shelf

from pipspeak.engine import Rules
from pipspeak.folder.writer import Reopened, Writer, create_record
from pipspeak.protocol.setup import with_bots
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header
from pipspeak.records.reader import read_record
from tests.support.commands import EXAMPLES, copy_example
from tests.support.recording import RecordedMatch as Table
from tests.support.recording import play_out
from tests.support.tables import any_table

HEADER = Header(Rules(limit=20), with_bots((), 2, ["easy"]), 7)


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
def test_appending_mends_the_last_line_and_keeps_the_encoding(tmp_path, encoding, tail):
    path = tmp_path / "game.jsonl"
    path.write_bytes(((EXAMPLES / "ends-3-5.jsonl").read_text().rstrip() + tail).encode(encoding))
    reopened = Reopened(path)
    table = Table(reopened.record.header, reopened.writer(), reopened.record)
    table.move(table.match.turn, table.match.moves[0])
    table.writer.close()
    assert (read_record(path).match, read_record(path).cut_line) == (table.match, None)


class SmallDisk(io.BytesIO):
    room = 5

    def write(self, data):
        if self.tell() >= self.room:
            raise OSError(errno.ENOSPC, "full")
        return super().write(data[: self.room - self.tell()])


def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path):
    disk = SmallDisk()
    writer = Writer(tmp_path, disk)
    writer.write("first line\n")
    assert writer.failure.errno == errno.ENOSPC
    disk.room = 100
    writer.write("second\n")
    assert (disk.getvalue(), writer.failure) == (b"first line\nsecond\n", None)


@contextmanager
def files_limited_to(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("name", [None, "elsewhere/game.jsonl"])
@pytest.mark.parametrize("room", [0, 20, 200])
def test_a_game_begun_on_a_full_disk_is_saved_and_found_once_there_is_room(tmp_path, name, room):
    shelf = Shelf(tmp_path / "games")
    with files_limited_to(room):
        table = Table(HEADER, shelf.create(HEADER, name and tmp_path / name))
        table.deal()
    assert table.writer.failure
    table.writer.write("")
    assert table.writer.failure is None
    assert [game.match for game in shelf.unfinished()] == [table.match]
    table.writer.close()


def test_a_folder_that_could_not_be_made_is_made_later_and_games_keep_apart(tmp_path):
    (tmp_path / "home").write_text("in the way")
    shelf = Shelf(tmp_path / "home" / "games")
    writers = [shelf.create(HEADER, path) for path in (None, None, tmp_path / "home" / "mine")]
    assert all(writer.failure for writer in writers)
    (tmp_path / "home").unlink()
    for writer in writers:
        writer.close()
    assert [writer.failure for writer in writers] == [None] * 3
    assert sorted(game.path for game in shelf.unfinished()) == sorted(w.path for w in writers)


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
    (tmp_path / "game.jsonl").write_bytes(left)
    assert list(Shelf(tmp_path).unfinished()) == []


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


def test_the_shelf_lists_unfinished_games_latest_first_and_a_damaged_one_hides_none(tmp_path):
    shelf = Shelf(tmp_path / "games")
    finished = Table(HEADER, shelf.create(HEADER))
    play_out(finished)
    elsewhere = shelf.create(HEADER, tmp_path / "elsewhere.jsonl")
    oldest, damaged = copy_example("ends-3-5", shelf.folder), shelf.folder / "damaged.jsonl"
    damaged.write_text("oops\n")
    for age, path in enumerate([oldest, elsewhere.path, damaged]):
        os.utime(path, (age, age))
    for writer in (finished.writer, elsewhere):
        writer.close()
    for _ in range(2):
        assert [game.path for game in shelf.unfinished()] == [damaged, elsewhere.path, oldest]
        shelf.mark_finished(finished.writer.path)


def test_games_started_in_one_second_get_their_own_files(tmp_path):
    writers = [Shelf(tmp_path).create(HEADER) for _ in range(3)]
    for writer in writers:
        writer.close()
    assert len(list(tmp_path.glob("*.jsonl"))) == 3
