"""By keys, through a real pseudo-terminal."""

import os
import re
import signal
import sys

import pexpect
import pytest

from tests.support.commands import state
from tests.support.pty_game import PIPSPEAK, QUIET, PtyGame, needs_pty, play_to_the_end

pytestmark = needs_pty


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.jsonl"


def start(record, *flags):
    return PtyGame("play", *QUIET, "--seed", 3, "--record", record, *flags)


@pytest.mark.parametrize(
    "flags", ["", "--players 16 --limit 40", "--rules partners", "--rules draw"]
)
def test_a_whole_match_is_played_without_arrow_keys_and_the_transcript_only_grows(record, flags):
    with start(record, "--pace", 0, *flags.split()) as game:
        play_to_the_end(game)
        assert game.finish("q") == 0
    assert state(record)["winners"]
    assert re.search("the match|match goes|shared win", game.raw)
    assert not re.findall(r"[\x00-\x09\x0b-\x1f]", game.raw.replace("\r\n", "\n"))
    assert game.raw.count("Round 1.") == 1


def test_the_newline_comes_before_a_message_and_arrows_browse(record):
    with start(record) as game:
        game.expect(r"Your turn\.")
        game.press("\x1b[B", "no fit")
        assert game.raw.endswith("Your turn.\r\n0/3, no fit")
        assert game.child.buffer == ""


def test_two_quick_enters_at_the_default_pace_make_one_move(record):
    with start(record) as game:
        game.expect(r"Your turn\.")
        game.press("f\r\r", "You play")
        game.expect("Your turn")
        game.finish("q")
    assert record.read_text().count('"seat": 0') == 1


def test_keys_answer_during_a_bots_pause_and_x_skips_it(record):
    with start(record, "--pace", 3600, "--players", 16) as game:
        game.expect("Your lead")
        game.press("f\r", "You lead")
        game.press("t", r"Ava's turn\.")
        game.press("x", r"\d+ (played|missed)\. Ends \d+/\d+\.\s+Your turn")
        assert game.finish("q") == 0


def test_an_enter_typed_while_bots_are_skipped_makes_no_move(record):
    with start(record, "--pace", 3600, "--players", 16, "--bots", "hard") as game:
        game.expect("Your lead")
        game.press("f\r", "You lead")
        game.press("x\r", r"\w+'s turn\.")
        game.finish("q")
    assert record.read_text().count('"seat": 0') == 1


@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_nothing_heard_is_lost_however_the_game_ends(record, ending):
    with start(record, "--pace", 0) as game:
        game.expect(r"Your turn\.")
        game.press("f\r", "You play 0/6")
        os.kill(game.child.pid, getattr(signal, ending))
        game.finish()
    assert "Traceback" not in game.raw
    assert '{"seat": 0, "play": "0/6", "side": "right"}' in record.read_text()


def test_ctrl_z_fg_and_ctrl_c_leave_the_terminal_as_it_was(record):
    with PtyGame(command=("bash", "--norc", "--noediting", "-i"), env={"PS1": "ready> "}) as shell:

        def terminal_modes():
            shell.press("stty -g\r", r"(\w+:){8,}\w+\r")
            return shell.child.after

        before = terminal_modes()
        shell.press(" ".join([*PIPSPEAK, "play", *QUIET, "--seed 3 --pace 0\r"]), r"Your turn\.")
        shell.press("\x1a", "Stopped.*ready> ")
        assert terminal_modes() == before
        shell.press("fg\r", "--pace 0")
        assert shell.child.waitnoecho()
        shell.press("c", "6/6")
        shell.press("\x03", r"Game saved\..*ready> ")
        assert terminal_modes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_idle_game_writes_nothing_and_never_wakes(record):
    def switches(pid):
        tasks = [f"/proc/{pid}/task/{task}/status" for task in os.listdir(f"/proc/{pid}/task")]
        return [line for task in tasks for line in open(task) if "ctxt_switches" in line]

    with start(record, "--pace", 0) as game:
        game.expect(r"Your turn\.")
        # Start-up may still be settling, so look for any one second with no activity at all.
        for _ in range(30):
            before = switches(game.child.pid)
            assert game.child.expect([".", pexpect.TIMEOUT], timeout=1) == 1
            if switches(game.child.pid) == before:
                return
        pytest.fail("the game never rested")
