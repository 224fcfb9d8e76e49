"""A whole match by ear: every key is chosen from what the real Orca said."""

import re

import pytest

from tests.rigs.orca import OrcaDesktop
from tests.support.commands import state
from tests.support.pty_game import PIPSPEAK
from tests.support.speech_waiting import wait_until

# The last of these to be said is what the game is waiting for.
ANSWERS = {
    "plays again": None,
    "Enter deals": ["Return"],
    "nothing fits": ["space"],
    r"You draw .*, fits": ["r", "Return"],
    r"Your (turn|lead)\.": ["f", "r", "Return"],
}


@pytest.mark.xdist_group("orca")
def test_a_match_is_played_to_a_winner_from_orcas_speech_alone(tmp_path):
    record = tmp_path / "game.jsonl"
    flags = ("--seed", 3, "--pace", 0, "--no-sound", "--hand", 3, "--limit", 8, "--record", record)
    with OrcaDesktop() as desktop:
        desktop.open_terminal([*PIPSPEAK, "play", *flags])
        heard_to = 0

        def awaited():
            said = " ".join(desktop.spoken()[heard_to:])
            return [keys for prompt, keys in ANSWERS.items() if re.search(prompt, said)][:1]

        while keys := wait_until(awaited, "a prompt")[0]:
            for key in keys:
                heard_to = len(desktop.spoken())
                desktop.press(key)
                if key in "fr":
                    desktop.wait_for("Right." if key == "r" else "/", after=heard_to)
        assert re.search("wins? the match", " ".join(desktop.spoken()))
    assert state(record)["winners"]
