"""The prompts of `pipspeak account`, in a real terminal."""

import termios

from pipspeak.protocol import club
from tests.support.club import PASSWORD
from tests.support.pty_game import PtyGame, needs_pty

pytestmark = needs_pty
LEFT, HOME, DELETE = "\x1b[D", "\x1b[H", "\x1b[3~"


def test_a_code_is_mended_by_ear_and_a_password_unseen(served):
    code = served.device().ask(club.SignUp("Sam", PASSWORD)).recovery
    with PtyGame("account", "recover", "--server", served.origin, "--name", "Sam") as game:
        game.expect("Recovery code: ")
        game.paste(f"x{code[:-2]}{code[-1]}")
        game.press(LEFT, f"{code[-1]}, digit")
        game.press(code[-2] + HOME + DELETE, "Deleted x")
        game.press("\r", "not shown: ")
        game.press(f"zqxj zqj{LEFT}x{HOME}{LEFT}\t", "9 characters so far")
        game.press("\r", "again: ")
        game.paste("zqxj zqxj\n")
        game.expect("Signed in as Sam")
        assert game.finish() == 0
    assert "zq" not in game.raw
    assert "not shown: \a\r\n9 characters" in game.raw
    assert served.device().ask(club.SignIn("Sam", "zqxj zqxj")).name == "Sam"


def test_escape_gives_up_a_prompt_and_the_terminal_is_put_back(served):
    with PtyGame("account", "login", "--server", served.origin, "--name", "Sam") as game:
        game.expect("not shown: ")
        game.press("zq\x1b", "No password was given")
        assert termios.tcgetattr(game.child.child_fd)[3] & termios.ECHO
        assert game.finish() == 2
