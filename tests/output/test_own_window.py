"""A window that would close with the game."""

import sys
import time

import pytest

from pipspeak.narration.duration import seconds_to_hear
from tests.support.pty_game import PtyGame, needs_pty

pytestmark = needs_pty

STAYS = "Enter closes this window"


def in_own_window(main):
    script = (
        "import sys\n"
        "from pipspeak.cli.main import main\n"
        "from pipspeak.cli.own_window import run_in_own_window\n"
        f"sys.exit(run_in_own_window({main}, sys.argv[1:]))"
    )
    return {"command": (sys.executable, "-c", script), "env": {"SSH_TTY": "text only"}}


@pytest.mark.parametrize(
    ("main", "reason", "status"),
    [("main", "no-such-game", 2), ("lambda _: 1 / 0", "ZeroDivisionError", 1)],
)
def test_it_tells_why_it_stopped_and_outlasts_a_key_meant_for_the_game(main, reason, status):
    with PtyGame("resume", "no-such-game", **in_own_window(main)) as game:
        game.expect(f"{reason}[^\n]*\n{STAYS}")
        game.send("\r")
        time.sleep(1.2)
        game.press("a", f"{reason}[^\n]*\n{STAYS}")
        assert game.finish("\r") == status


def test_it_closes_at_once_when_all_went_well():
    with PtyGame("--version", **in_own_window("main")) as game:
        assert (game.finish(), STAYS in game.raw) == (0, False)


def test_it_stays_even_when_the_catalogues_cannot_load():
    damaged = "lambda typed: sys.modules.update({'pipspeak.narration.words': None}) or main(typed)"
    with PtyGame(**in_own_window(damaged)) as game:
        game.expect(f"ModuleNotFoundError[^\n]*{STAYS}")
        assert game.finish("\r") == 1


def test_it_stays_until_the_last_words_have_had_time_to_be_read():
    flags = ("--seed", 3, "--pace", 0, "--no-sound", "--listening", 200)
    with PtyGame("play", *flags, **in_own_window("main")) as game:
        game.expect("Your turn")
        pressed = time.monotonic()
        assert game.finish("q") == 0
        assert "Game saved" in game.lines[-1]
        assert time.monotonic() - pressed > seconds_to_hear(game.lines[-1], 200)
