"""Each other game from the wheel, played by keys against hard, through a real Speech Dispatcher."""

import re
import time
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from pipspeak.controls.repeats import BETWEEN_REPEATS
from pipspeak.records.reader import read_record
from tests.support.pty_game import PtyGame
from tests.support.speech_server import SpeechServer

# What is heard, and the keys that answer it.
ANSWERS = {
    r"plays again": None,
    r"Enter deals\.": "\r",
    r"nothing fits\.": " ",
    r"You draw [^\r\n]*fits [^\r\n]*\.": "\r",
    r"Where\? [^\r\n]* of \d": "\r",
    r"Your lead: play": "\r",
    r"(Your (turn|lead)|Still your turn)\.": "f\r",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    builder = WheelBuilder(str(Path(__file__).parents[2]))
    (wheel,) = builder.build(directory=str(folder), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize(("name", "limit"), [("fives", 40), ("train", 1)])
def test_a_game_is_played_to_a_winner_and_every_line_is_spoken(site, tmp_path, name, limit):
    record = tmp_path / "game.jsonl"
    table = ("--game", name, "--limit", limit, "--bots", "hard", "--seed", 3, "--record", record)
    flags = (*table, "--output", "voice", "--no-sound", "--pace", 0)
    with SpeechServer() as server:
        with PtyGame("play", *flags, env=server.env | {"PYTHONPATH": str(site)}) as game:
            while keys := [*ANSWERS.values()][game.expect(*ANSWERS)]:
                # An Enter that follows another at once would be taken for a bounce.
                time.sleep(BETWEEN_REPEATS * 1.5)
                game.send(keys)
            assert game.finish("q") == 0
        server.wait_for(game.lines[-1])
        spoken = server.spoken()
    assert read_record(record).match.winners
    assert [re.findall(r"\w+", text) for text in spoken] == [
        re.findall(r"\w+", line) for line in game.lines
    ]
