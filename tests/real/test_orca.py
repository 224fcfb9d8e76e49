"""The whole program in a real terminal, heard through the real Orca."""

import pytest

from tests.rigs.orca import OrcaDesktop
from tests.support.pty_game import PIPSPEAK

# Orca speaks the names of these keys itself, before the game answers.
KEY_ECHO = {"tab", "return", "space"}
QUICK_AND_QUIET = ("--pace", 0, "--no-sound")


@pytest.mark.xdist_group("orca")
def test_orca_is_found_and_says_each_answer_exactly_once_with_no_slash():
    script = [
        ("c", "6 6"),
        ("Down", "0 3, no fit"),
        ("Down", "0 4, no fit"),
        ("Right", "0 5, no fit"),
        ("Tab", "0 6, fits both"),
        ("Left", "0 5, no fit"),
        ("Up", "0 4, no fit"),
        ("Home", "0 3, no fit"),
        ("Return", "0 3 does not fit 6 6."),
        ("c", "6 6"),
    ]
    with OrcaDesktop() as desktop:
        desktop.open_terminal([*PIPSPEAK, "play", "--seed", 3, *QUICK_AND_QUIET])
        desktop.wait_for("Your turn")
        opening = " ".join(desktop.spoken())
        heard = desktop.follow(script)
    assert opening.count("Against Ava") == opening.count("Your turn") == 1
    assert [text for text in heard if text not in KEY_ECHO] == [answer for _, answer in script]


@pytest.mark.xdist_group("orca")
def test_a_first_run_in_a_new_window_is_heard_in_both_languages():
    with OrcaDesktop() as desktop:
        desktop.open_terminal([*PIPSPEAK, "--no-sound"])
        desktop.wait_for("فارسی")
        told = [text for text in desktop.spoken() if "For English" in text]
    assert " ".join(told).count("For English") == 1
    assert "فارسی" in told[0]
