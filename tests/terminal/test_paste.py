"""Pasted text in the whole program, on a real terminal."""

import pytest

from tests.support.pty_game import QUIET, PtyGame, needs_pty

pytestmark = [needs_pty, pytest.mark.parametrize("bracketed", [True, False])]


def test_a_paste_in_a_game_neither_moves_nor_quits(tmp_path, bracketed):
    record = tmp_path / "game.jsonl"
    with PtyGame("play", *QUIET, "--seed", 3, "--pace", 0, "--record", record) as game:
        game.expect(r"Your turn\.")
        game.paste("f\rquite so\recho hi\r", bracketed=bracketed)
        game.expect(r"Paste ignored\.")
        game.press("c", "6/6")
        assert game.finish("q") == 0
    assert game.lines[-3:] == ["Paste ignored.", "6/6", "Game saved."]
    assert '"seat": 0' not in record.read_text()


def test_two_pasted_lines_stay_one_line_of_chat(bracketed):
    with PtyGame("host", *QUIET, "--port", 0, "--name", "Mo") as game:
        game.expect("Enter starts")
        game.press("/", "Escape cancels")
        game.paste("hello all\ro q\r", bracketed=bracketed)
        game.expect("Pasted: hello all o q")
        game.press("\r", r"Sent\.")
        game.press("p", "You said: hello all o q")
