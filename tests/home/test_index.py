import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from pipspeak.folder.store import Folder
from pipspeak.folder.writer import Reopened
from pipspeak.home import index, survey
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import parse_record, read_record
from pipspeak.records.summarising import lineup_of, own_choices, start_of
from pipspeak.results.summary import Summary
from pipspeak.session.tasks import run_now
from tests.support.home import games_in, library_in, save_match
from tests.support.practice import findings


@pytest.fixture
def folder(tmp_path):
    for number in range(6):
        save_match(tmp_path / "games", number)
    return tmp_path / "games"


@pytest.fixture
def replayed(monkeypatch):
    names = []

    def parse(path, data):
        names.append(path.name)
        return parse_record(path, data)

    monkeypatch.setattr(index, "parse_record", parse)
    return names


def listed(folder):
    return games_in(folder.parent)


def truth(folder):
    def summary(path):
        _, header, _, match, *_ = read_record(path)
        result = match.round, match.scores, match.winners, None, 0 in match.out
        return Summary(path.name, lineup_of(header), start_of(header), *result)

    return set(map(summary, folder.glob("*.jsonl")))


def test_an_indexed_record_is_not_replayed_again_even_in_a_copy_of_the_folder(folder, replayed):
    assert set(listed(folder)) == truth(folder)
    assert len(replayed) == 6
    copy = shutil.copytree(folder, folder.parent / "copy" / "games", copy_function=shutil.copyfile)
    for path in copy.iterdir():
        os.utime(path, (1e9, 1e9))
    assert (set(listed(folder)), set(listed(copy))) == (truth(folder), truth(copy))
    assert len(replayed) == 6


def test_the_records_overrule_the_index(folder):
    listed(folder)
    save_match(folder, 0, lines=3)
    save_match(folder, 7)
    (folder / "00001.jsonl").unlink()
    altered = folder / "00002.jsonl"
    altered.write_bytes(altered.read_bytes().replace(b'"hard"', b'"easy"'))
    os.utime(altered, (1e9, 1e9))
    assert set(listed(folder)) == truth(folder)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"hard", b"easy"),
        lambda data: b"\xff\0 [\n" + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: b"",
    ],
)
def test_a_damaged_index_changes_nothing_and_is_mended(folder, replayed, damage):
    listed(folder)
    index = folder / "index.txt"
    index.write_bytes(damage(index.read_bytes()))
    assert set(listed(folder)) == truth(folder)
    replayed.clear()
    listed(folder)
    assert replayed == []


def test_an_index_that_cannot_be_written_loses_nothing(folder):
    (folder / "index.txt").mkdir()
    assert set(listed(folder)) == truth(folder)


def test_several_games_may_rebuild_the_index_at_once(folder, replayed):
    with ThreadPoolExecutor(4) as pool:
        assert list(map(set, pool.map(listed, [folder] * 4))) == [truth(folder)] * 4
    replayed.clear()
    assert (set(listed(folder)), replayed) == (truth(folder), [])


def test_the_index_does_not_grow_with_every_visit_to_one_game(folder):
    for lines in range(1, 130):
        os.utime(save_match(folder, 0, lines=lines % 9), (lines, lines))
        listed(folder)
    assert len((folder / "index.txt").read_bytes().splitlines()) < 30


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(survey, "_BYTES_AT_ONCE", 1)


def test_when_time_is_up_the_rest_are_counted_as_unread(folder, one_at_a_time):
    listing = run_now(library_in(folder.parent).list_games(-1))
    assert (len(listing.games), listing.unread) == (1, 5)


def test_the_menu_reads_only_the_latest_games_to_choose_its_first_row(
    folder, replayed, one_at_a_time
):
    def has_unfinished():
        return run_now(library_in(folder.parent).has_unfinished())

    assert (has_unfinished(), len(replayed)) == (False, 1)
    os.utime(save_match(folder, 9, lines=4), (4e9, 4e9))
    assert (has_unfinished(), len(replayed)) == (True, 2)


def test_a_record_that_was_held_for_a_moment_is_listed_the_next_time(folder, monkeypatch):
    def held(path):
        raise RecordError("unreadable", path, cause=PermissionError())

    library = library_in(folder.parent)
    with monkeypatch.context() as patch:
        patch.setattr("pipspeak.folder.store.read_bytes", held)
        assert {game.reason for game in run_now(library.every_game()).games} == {"unreadable"}
    assert set(run_now(library.every_game()).games) == truth(folder)


def test_a_record_that_is_both_listed_as_elsewhere_and_in_the_folder_counts_once(folder):
    other = save_match(folder.parent, 8)
    (folder / "elsewhere.txt").write_text(f"{folder / '00000.jsonl'}\n{other}\n{other}\n")
    assert len(listed(folder)) == 7


def test_a_game_in_play_cannot_be_deleted(folder):
    path = folder / "00000.jsonl"
    in_play = Reopened(path)
    with pytest.raises(RecordError, match="record-in-use"):
        run_now(Folder(folder.parent).delete_record(path.name))
    in_play.close()
    run_now(Folder(folder.parent).delete_record(path.name))
    run_now(Folder(folder.parent).delete_record(path.name))
    assert not path.exists()


def mistakes_in(library):
    ((match, found),) = run_now(library.reviewed())
    return [choice for _, choice in run_now(library.mistakes_in(match.id, found.mistakes))]


def test_findings_follow_a_renamed_record_and_outlive_the_index(folder):
    record, library = read_record(folder / "00003.jsonl"), library_in(folder.parent)
    choices = own_choices(record)
    run_now(library.keep_findings("00003.jsonl", findings(len(choices), (1, 9.0))))
    run_now(library.keep_findings("00003.jsonl", findings(len(choices), (0, 2.0), (2, 5.0))))
    with (folder / "reviews.txt").open("ab") as file:
        file.write(b'["x", 1, [[5, 1]]]\n["y", 1e999, []]\n{}\n\xff\n["cut", 3')
    record.path.rename(folder / "renamed.jsonl")
    assert mistakes_in(library) == [choices[2], choices[0]]
    (folder / "index.txt").unlink()
    assert mistakes_in(library_in(folder.parent)) == [choices[2], choices[0]]


def test_a_damaged_records_error_can_come_back_from_another_process(folder):
    (folder / "torn.jsonl").write_text("torn\n")
    (error,) = (game for game in listed(folder) if isinstance(game, RecordError))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.path) == (str(error), error.path)
