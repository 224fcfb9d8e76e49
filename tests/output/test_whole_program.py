"""The output modes as the real program wires them, in a real pseudo-terminal."""

import json
import sys
from pathlib import Path

from tests.support.pty_game import PtyGame, needs_pty

pytestmark = needs_pty

WITH_NVDA = (sys.executable, "-m", "tests.rigs.with_nvda")
GAME = ("play", "--seed", 3, "--pace", 0)
IMPORT_TESTS = {"PYTHONPATH": str(Path(__file__).parents[2])}


def test_with_nvda_running_the_terminal_has_one_line_and_nvda_has_the_game(bare_machine, tmp_path):
    log = tmp_path / "calls.json"
    with PtyGame(log, "none", *GAME, "--no-sound", command=WITH_NVDA, env=IMPORT_TESTS) as game:
        game.expect("screen reader")
        assert game.finish("cq") == 0
    assert len(game.lines) == 1
    calls = json.loads(log.read_text())
    answer = calls.index(["speak", "6 6", True])
    assert calls[answer + 1] == ["braille", "6/6"]
    assert calls.count(["speak", "Your turn.", False]) == 1


def test_a_frozen_nvda_costs_no_message_and_the_game_can_be_left(bare_machine, tmp_path):
    log = tmp_path / "calls.json"
    with PtyGame(log, "hang", *GAME, "--no-sound", command=WITH_NVDA, env=IMPORT_TESTS) as game:
        game.expect("Speech failed")
        game.press("c", r"\n6/6")
        assert game.finish("q") == 0
    assert (game.raw.count("Your hand"), game.raw.count("Your turn")) == (1, 1)


def test_a_bare_machine_gets_a_text_game_and_one_line_on_what_is_missing(bare_machine):
    with PtyGame(*GAME, "--output", "voice", env={"SDL_AUDIODRIVER": "missing"}) as game:
        game.expect("text only")
        game.press("c", r"\n6/6")
        assert game.finish("q") == 0
    with PtyGame(*GAME, "--output", "text", "--no-sound") as plain:
        plain.expect("Your turn")
        plain.finish("cq")
    extra = [line for line in game.lines if line not in plain.lines]
    assert extra == ["No voice or audio device found, so text only."]
