"""From the first launch to a finished match by ear: each key waits for what the real Orca said."""

import re
import time
import tomllib

import pytest

from pipspeak.narration.duration import seconds_to_hear
from pipspeak.narration.words import words_for
from tests.rigs.orca import OrcaDesktop
from tests.support.commands import state
from tests.support.pty_game import PIPSPEAK
from tests.support.speech_waiting import wait_until

SPEED = 750
# Each key, and the words that ask for the next.
TUTORIAL = (
    ("Return", "Tutorial, 5 of"),
    ("Return", "three times"),
    *(("Down", "0 2"), ("Down", "3 4"), ("Down", "Press w")),
    ("w", "Choose a tile"),
    ("Return", "Press c"),
    ("c", "Press f"),
    *(("f", "fits right"), ("Return", "l for left")),
    *(("f", "fits both"), ("l", "Left."), ("Return", "r for right")),
    *(("f", "fits both"), ("Return", "l or r"), ("r", "Find your 5 5")),
    *(("f", "fits right"), ("Return", "Press Space")),
    ("space", "luck again"),
    ("space", "no other"),
    ("Return", "to play it"),
    ("Return", "your last tile"),
    ("Return", "Press s"),
    ("s", "The deal"),
    ("Return", "short passage"),
)
SHORT_MATCH = {"Score limit": "8", "Tiles each": "2", "Seed": "5"}
# The last of these to be said is what the game is waiting for.
ANSWERS = {
    "plays again": None,
    "Enter deals": [("Return", "Round")],
    "nothing fits": [("space", "You ")],
    r"You draw .*, fits": [("r", "Right."), ("Return", "You play")],
    r"Your (turn|lead)\.": [("f", " "), ("r", "Right."), ("Return", "You ")],
}
_UNHURRIED = 0.8


def follow(desktop, *script):
    """A second Enter or Space that came any sooner would be taken for a bounce."""
    said = []
    for step in script:
        if step[0] in ("Return", "space"):
            time.sleep(_UNHURRIED)
        said = desktop.follow([step])
    return " ".join(said)


def go_down_to(desktop, row):
    for _ in range(12):
        if row in follow(desktop, ("Down", " of ")):
            return
    raise AssertionError(f"No row is {row}")


def measure_the_listening_speed(desktop):
    time.sleep(_UNHURRIED)
    desktop.press("Return")
    time.sleep(seconds_to_hear(words_for("en").say("listening-sample").speech, SPEED))
    desktop.wait_for("that is the end")
    desktop.follow([("Return", "words a minute")])
    desktop.wait_for("Done, 1 of")
    follow(desktop, ("Return", "New game"))


def start_a_short_match(desktop):
    follow(desktop, ("Return", "Start: 2 players"), ("m", "More rules"), ("Return", " of "))
    for row, value in SHORT_MATCH.items():
        go_down_to(desktop, row)
        follow(desktop, ("Return", "Enter"), (value, "Typed"), ("Return", f"{row}: {value}"))
    follow(desktop, ("Escape", "More rules"), ("Home", "Start"))


def play_the_match(desktop):
    def awaited():
        said = " ".join(desktop.spoken()[heard_to:])
        return [steps for prompt, steps in ANSWERS.items() if re.search(prompt, said)][:1]

    steps = [("Return", "Round 1")]
    while steps:
        for step in steps:
            heard_to = len(desktop.spoken())
            follow(desktop, step)
        (steps,) = wait_until(awaited, "a prompt")


@pytest.mark.xdist_group("orca")
def test_a_newcomer_learns_finds_their_speed_and_finishes_a_match_and_hears_no_slash(home):
    assert not home.exists()
    with OrcaDesktop() as desktop:
        desktop.open_terminal([*PIPSPEAK, "--no-sound"])
        desktop.wait_for("For English")
        follow(desktop, *TUTORIAL)
        measure_the_listening_speed(desktop)
        start_a_short_match(desktop)
        play_the_match(desktop)
        spoken = " ".join(desktop.spoken())
    assert re.search("wins? the match", spoken)
    assert not re.search("/|slash", spoken)
    (record,) = (home / "games").glob("*.jsonl")
    assert state(record)["winners"]
    # The press is as late as this computer is slow.
    assert 250 < tomllib.loads((home / "settings.toml").read_text())["listening"] <= 1000
