"""`pipspeak export` and `pipspeak import`, and the files that they take."""

import errno
import os
import struct
import zipfile
from pathlib import Path
from random import Random

import pytest

from pipspeak.engine import PipspeakError
from pipspeak.home.archive import LARGEST_MEGABYTES, MOST_ENTRIES, ArchiveReader
from tests.stores.devices import export_of, match_text, unzipped, zipped
from tests.support.commands import pipspeak
from tests.support.home import save_match

GAME = match_text(1)


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_commands_carry_a_home_and_ask_before_they_replace_settings(home, tmp_path):
    for number in range(3):
        save_match(home / "games", number)
    settings = 'volume = 20\n[rules]\nlimit = 50\n[rules.fives]\nlimit = 150\n[keys]\nhint = "f6"\n'
    (home / "settings.toml").write_text(settings)
    file, other = tmp_path / "my games.zip", {"PIPSPEAK_HOME": str(tmp_path / "other")}
    assert pipspeak("export", file).stdout == f"Exported 3 games to {file}\n"
    made = file.read_bytes()
    again = pipspeak("export", file)
    assert (again.returncode != 0, file.read_bytes()) == (True, made)
    assert "already exists" in again.stderr

    unanswered = pipspeak("import", file, env=other)
    assert (unanswered.returncode, unanswered.stderr) == (0, "")
    assert unanswered.stdout.splitlines() == [
        "Imported 3 games.",
        "Replace your settings with the file's? Type y for yes, then Enter.",
        "Your settings are kept.",
    ]
    assert not (tmp_path / "other" / "settings.toml").exists()
    assert pipspeak("import", file, keys="Y\r\n", env=other).stdout.endswith("Settings replaced.\n")
    assert pipspeak("import", file, env=other).stdout == "No new games. 3 were here already.\n"
    assert pipspeak("stats", env=other).stdout == pipspeak("stats").stdout


def test_the_command_refuses_in_one_sentence_and_names_damage_on_standard_error(home, tmp_path):
    (file := tmp_path / "a.zip").write_bytes(export_of(GAME)[:-30])
    refused = pipspeak("import", file)
    assert (refused.returncode != 0, refused.stdout, everything_in(home)) == (True, "", {})
    assert refused.stderr == f"{file} is not a Pipspeak export, or is cut short.\n"
    file.write_bytes(export_of(GAME, **{"games/\x1b[2J.txt": "hello\n"}))
    done = pipspeak("import", file)
    assert done.stdout == "Imported 1 game.\n"
    assert done.stderr.startswith("Left out: ")
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize("name", ["../x", "/etc/x", "games\\..\\..\\x", "C:x", "\\\\host\\x", ".."])
def test_an_entry_that_points_outside_refuses_the_whole_file(name):
    with pytest.raises(PipspeakError, match="export-points-outside"):
        ArchiveReader(export_of(GAME, **{name: GAME}), Path("a.zip"))


def test_a_newer_or_oversized_file_is_refused_before_it_is_unpacked(computer):
    window = computer.open()
    assert "newer Pipspeak" in window.import_(
        export_of(**{"pipspeak.json": '{"pipspeak_export": 2}'})
    )
    many = dict.fromkeys(map(str, range(MOST_ENTRIES)), "")
    assert "too large" in window.import_(export_of(method=zipfile.ZIP_STORED, **many))
    with (large := computer.folder / "large.zip").open("wb") as file:
        file.truncate((LARGEST_MEGABYTES << 20) + 1)
    window.press("escape")
    window.choose("transfer-import")
    assert "too large" in window.told(window.type, large)
    assert not computer.records()


def test_an_entry_that_hides_its_size_is_never_unpacked_past_the_size_it_states(computer):
    file = bytearray(export_of(GAME, bytes(20 << 20)))
    struct.pack_into("<I", file, file.rindex(b"PK\x01\x02") + 24, 100)
    told = computer.open().import_(bytes(file))
    assert f"Imported 1 game. Left out: {Path('games/2.jsonl')} is damaged." in told


def test_a_damaged_mark_costs_no_game(computer):
    file = export_of(GAME, method=zipfile.ZIP_STORED).replace(b"_export", b"_exp0rt")
    assert "Imported 1 game. Left out: pipspeak.json is damaged." in computer.open().import_(file)


def test_no_changed_byte_brings_a_fault_or_an_altered_game():
    whole, rng = export_of(match_text(1, lines=2)), Random(1)
    for at in range(len(whole)):
        for byte in (0, 255, rng.randrange(256)):
            try:
                archive = ArchiveReader(whole[:at] + bytes([byte]) + whole[at + 1 :], Path("a"))
            except PipspeakError:
                continue
            assert archive.read("games/1.jsonl", 1) in (None, match_text(1, lines=2).encode())


def test_an_export_that_was_unzipped_edited_and_zipped_again_is_taken(new_computer):
    here, there = new_computer().open(), new_computer().open()
    here.add(GAME)
    entries = {
        f"My games\\{name}": data.decode().replace("\n", "\r\n").encode("utf-16")
        for name, data in unzipped(here.export()).items()
    }
    litter = ("My games/games/", "My games/games/.DS_Store", "__MACOSX/My games/._pipspeak.json")
    told = there.import_(zipped(entries | dict.fromkeys(litter, "")))
    assert "Imported 1 game." in told
    assert "Left out" not in told
    assert there.tally() == here.tally()


def test_a_game_is_stored_even_where_damaged_files_have_its_names(computer):
    window = computer.open()
    for _ in range(3):
        assert "Imported 1 game." in window.import_(export_of(GAME))
        (name,) = (name for name, text in computer.records().items() if text == GAME)
        (computer.home / "games" / name).write_text("damaged\n")


def test_a_full_disk_is_told_leaves_no_part_and_costs_nothing_later(computer, monkeypatch):
    def fill_up(handle):
        if computer.records():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    window, file = computer.open(), export_of(GAME, match_text(2))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        told = window.import_(file)
        window.go_to_menu()
        window.choose("menu-transfer", "transfer-export")
        told_of_export = window.told(window.type, computer.folder / "out.zip")
    for said in (told, told_of_export):
        assert "disk is full" in said
    assert list(computer.records().values()) == [GAME]
    assert not [*computer.folder.rglob("*.part"), *computer.folder.glob("out.zip")]
    assert "Imported 1 game. 1 was here already." in window.import_(file)


def test_reviews_that_cannot_be_stored_are_not_lost_in_silence(computer):
    (computer.home / "games" / "reviews.txt").mkdir(parents=True)
    told = computer.open().import_(export_of(GAME, **{"reviews.txt": '["key", 3, []]'}))
    assert "their reviews could not be saved" in told
