"""The whole program in a terminal, heard through a real Speech Dispatcher."""

import json
import re
import signal

import pytest

from tests.support.pty_game import PtyGame, play_to_the_end
from tests.support.speech_server import CANCEL, SpeechServer

VOICE = ("--output", "voice", "--no-sound")


@pytest.fixture
def server():
    with SpeechServer() as server:
        yield server


def words(text):
    return re.findall(r"\w+", text)


def test_every_line_of_a_match_is_spoken_exactly_once_and_in_order(server, tmp_path):
    record = tmp_path / "game.jsonl"
    flags = ("--seed", 3, "--pace", 0, "--limit", 30, "--record", record)
    with PtyGame("play", *VOICE, *flags, env=server.env) as game:
        play_to_the_end(game)
        assert game.finish("q") == 0
    server.wait_for(game.lines[-1])
    spoken = server.spoken()
    assert list(map(words, spoken)) == list(map(words, game.lines))
    assert not any("/" in text for text in spoken)
    moves = [json.loads(line) for line in record.read_text("utf-8").splitlines()]
    told = [text for text in spoken if re.match(r"\w+ (play|lead)s? \d \d", text)]
    assert len(told) == sum("play" in move for move in moves) > 5


def test_a_bot_moves_only_after_the_last_words_were_spoken_to_their_end(server):
    flags = ("--seed", 3, "--pace", 0.01)
    with PtyGame("play", *VOICE, *flags, env=server.env) as game:
        game.expect("Round 1")
        game.send("x")
        game.expect(r"Your turn\.")
        game.press("fr\r", r"plays \d/\d")
        game.expect(r"Your turn\.")
        server.wait_for("Your turn", after=len(game.lines) - 1)
    since_my_move = server.log().rpartition("Queueing message |You play")[2]
    assert "702 END" in since_my_move.partition("Queueing message |")[0]
    events = server.events()
    mine = max(i for i, e in enumerate(events) if e != CANCEL and e.text.startswith("You play"))
    assert CANCEL not in events[mine:]


def test_keys_still_answer_and_the_game_can_be_left_when_the_server_freezes(server):
    with PtyGame("play", *VOICE, "--seed", 3, "--pace", 0, env=server.env) as game:
        server.wait_for("Your turn")
        server.process.send_signal(signal.SIGSTOP)
        game.press("c", r"\n6/6")
        game.expect("Speech failed")
        game.press("c", r"\n6/6")
        assert game.finish("q") == 0
    assert game.raw.count("Speech failed") == 1
