"""A fault in the real terminal is told in one sentence, and the game goes on."""

import sys

import pytest

from pipspeak.records.reader import read_record
from tests.support.pty_game import QUIET, PtyGame, needs_pty

pytestmark = needs_pty

FAULT = "Pipspeak hit a fault, and goes on."


def broken(module, name, *flags):
    script = (
        f"import {module} as module, pipspeak.cli.main\n"
        f"module.{name} = lambda *_: 1 / 0\n"
        "raise SystemExit(pipspeak.cli.main.main())"
    )
    command = sys.executable, "-c", script
    return PtyGame("play", "--seed", 3, "--pace", 0, *QUIET, *flags, command=command)


def leave(game, home):
    assert game.finish("q") == 0
    assert (game.raw.count(FAULT), "Traceback" in game.raw) == (1, False)
    assert game.lines[-1].startswith("Game saved")
    assert "ZeroDivisionError" in (home / "fault.log").read_text()
    (home / "fault.log").unlink()


@pytest.mark.parametrize(
    ("module", "name", "key"),
    [
        ("pipspeak.session.table.coach", "find_advice", "h"),
        ("pipspeak.narration.answers", "standing", "s"),
    ],
)
def test_a_fault_in_a_hint_or_a_key_costs_only_that_answer(home, module, name, key):
    with broken(module, name) as game:
        game.expect("Your turn")
        game.press(key, FAULT)
        game.press("fr\r", "You play")
        game.expect("Your turn")
        leave(game, home)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_that_always_fails_still_moves(home, level):
    with broken("pipspeak.table.seeded_match", "choose_move", "--bots", level) as game:
        game.expect("Your turn")
        game.send("fr\r")
        game.expect("Your turn")
        assert game.finish("q") == 0
    assert (FAULT in game.raw, "Traceback" in game.raw) == (True, False)
    (path,) = home.glob("games/*.jsonl")
    assert [entry.seat for entry in read_record(path).entries[1:4]] == [1, 0, 1]
    (home / "fault.log").unlink()
