"""The output modes as the real program wires them, in a real pseudo-terminal."""

import json
import subprocess
import sys
import time
from pathlib import Path

from tests.support.pty_game import PIPSPEAK, PtyGame, needs_pty
from tests.support.speech_waiting import wait_until

pytestmark = needs_pty

WITH_NVDA = (sys.executable, "-m", "tests.rigs.with_nvda")
GAME = ("play", "--seed", 3, "--pace", 0)
PROJECT = Path(__file__).parents[2]
IMPORT_TESTS = {"PYTHONPATH": f"{PROJECT / 'src'}:{PROJECT}"}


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


def test_a_host_hears_the_marks_of_a_link_and_a_command_and_finds_both_on_exit(
    bare_machine, tmp_path
):
    log, hosting = tmp_path / "calls.json", ("host", "--bind", "127.0.0.1", "--port", 0)
    flags = (*hosting, "--no-sound", "--pace", 0)
    with PtyGame(log, "none", *flags, command=WITH_NVDA, env=IMPORT_TESTS) as game:
        game.expect("screen reader")

        def is_dealt():
            game.send("\r")
            time.sleep(0.5)
            return list((tmp_path / "home").rglob("*.jsonl"))

        wait_until(is_dealt, "the deal")
        game.send("c")
        time.sleep(0.5)
        assert game.finish("\x03") == 0
    spoken = " ".join(call[1] for call in json.loads(log.read_text()) if call[0] == "speak")
    assert "http colon slash slash 127 dot 0 dot 0 dot 1 colon" in spoken
    assert "pipspeak host dash dash resume" in spoken
    invitation, command = game.lines[-2:]
    assert ("http://127.0.0.1:" in invitation, "pipspeak host --resume" in command) == (True, True)


def test_a_game_whose_text_cannot_be_written_stops_with_one_sentence():
    with open("/dev/full", "w") as full:
        command = [*PIPSPEAK, *map(str, GAME), "--no-sound"]
        ran = subprocess.run(command, input="fr\r", stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 1)
    assert "disk is full" in ran.stderr
