"""No game is lost, counted twice or left for others to read."""

import json
import os
import shutil
import time

import pytest

from pipspeak.engine import Play, rules_for
from pipspeak.records.reader import read_record
from tests.support.commands import heard, pipspeak
from tests.support.home import AtHome, save_match
from tests.support.pty_game import QUIET, PtyGame, needs_pty, play_to_the_end
from tests.support.seat import LocalGame

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and renames")


def counted():
    figures = json.loads(pipspeak("stats", "--json").stdout)
    return figures["matches"], figures["wins"]


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.fixture
def open_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_a_knock_out_is_a_loss_at_once_and_the_rest_can_still_be_heard(home):
    game = LocalGame(home, rules_for(4, limit=10), 4, 1, pace=0)
    while 0 not in (view := game.screen.view).out:
        draws = view.moves and not isinstance(view.moves[-1], Play)
        game.press(*"\r" if view.turn is None else " " if draws else "fr\r")
    game.stand_up()
    assert (view.winners, counted()) == ((), (1, 0))
    player = AtHome()
    player.choose("My games")
    assert player.rows()[0].startswith("Lost")
    assert "wins the match" in " ".join(heard("resume", keys="x"))
    assert counted() == (1, 0)


@needs_pty
def test_a_record_that_is_copied_into_games_counts_once(home, tmp_path):
    mine = tmp_path / "mine.jsonl"
    with PtyGame("play", *QUIET, "--pace", 0, "--seed", 3, "--limit", 1, "--record", mine) as game:
        play_to_the_end(game)
        game.finish("q")
    before = counted()
    shutil.copy(mine, home / "games")
    assert (before[0], counted()) == (1, before)


def test_resume_opens_the_latest_begun_of_games_that_were_copied_in(home):
    for at, number in enumerate([3, 2, 1]):
        path = save_match(home / "games", number, lines=1, rivals=["easy"] * number)
        os.utime(path, (time.time() + at,) * 2)
    heard("resume")
    assert json.loads((home / "last-table.json").read_text())["game"] == "00003.jsonl"


@posix_only
@pytest.mark.parametrize("elsewhere", [False, True])
def test_only_its_owner_can_read_a_local_record(home, tmp_path, open_umask, elsewhere):
    heard("play", *("--record", tmp_path / "mine.jsonl") * elsewhere)
    assert [mode(path) for path in tmp_path.rglob("*.jsonl")] == [0o600]


@needs_pty
def test_only_its_owner_can_read_a_hosts_record(tmp_path, open_umask):
    mine = tmp_path / "mine.jsonl"
    flags = "--bind", "127.0.0.1", "--port", 0, "--name", "Sam", "--players", 2, "--record", mine
    with PtyGame("host", *QUIET, "--pace", 0, *flags) as game:
        game.expect("Table open")
        while game.press("\r", "Your hand", "again") != 0:
            pass
        game.finish("q")
    assert {mode(path) for path in tmp_path.rglob("*.jsonl")} == {0o600} == {mode(mine)}


@posix_only
@pytest.mark.parametrize("command", ["play", "resume"])
def test_records_that_an_earlier_release_left_open_are_shut_by_the_next_game(
    home, open_umask, command
):
    finished, going_on = save_match(home / "games", 0), save_match(home / "games", 1, lines=3)
    assert (mode(home / "games"), mode(finished)) == (0o755, 0o644)
    heard(command)
    assert mode(home / "games") == 0o700
    assert command == "play" or mode(going_on) == 0o600


def _add_a_blank_line(path):
    with path.open("ab") as file:
        file.write(b"\n")


def _replace(path):
    os.replace(shutil.copy(path, path.with_suffix(".copy")), path)


def _cut_the_last_line(path):
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))


@pytest.fixture
def in_play(home):
    game = LocalGame(home, rules_for(2), 2, 3, pace=0)
    yield game, game.table.journal.path
    game.stand_up()


@posix_only
@pytest.mark.parametrize("meddle", [_add_a_blank_line, _replace, _cut_the_last_line])
def test_a_record_that_another_program_changed_is_taken_up_as_it_is_stored(in_play, meddle):
    game, path = in_play
    meddle(path)
    stored = path.read_bytes()
    told = game.press("f", "r", "enter")
    assert (told.startswith("This game went on"), "You play" in told) == (True, False)
    assert "You play" in game.press("f", "r", "enter")
    assert path.read_bytes().startswith(stored)
    assert read_record(path).match.view(0) == game.session.board().view


@posix_only
def test_a_record_that_another_program_deleted_is_never_called_saved(in_play):
    game, path = in_play
    path.unlink()
    told = game.press("f", "r", "enter")
    assert (path.name in told, "saved" in told, "You play" in told) == (True, False, False)
    assert (game.session.screens, path.exists()) == ([], False)


@posix_only
def test_a_record_that_was_deleted_since_the_last_move_is_not_called_saved(in_play):
    game, path = in_play
    path.unlink()
    assert (game.press("q"), game.session.screens) == ("Goodbye.", [])
