"""A whole match, while the real Speech Dispatcher and the real PulseAudio are each restarted."""

import re

import pytest

from pipspeak.narration.words import words_for
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.pty_game import ENGLISH, PtyGame
from tests.support.speech_server import SpeechServer
from tests.support.speech_waiting import require, wait_until

MATCH = ("--seed", 3, "--limit", 1, "--bots", "easy", "--pace", 0.01)
KEYS = {"turn": "fr\r", "drawn": "r\r", "no_fit": " ", "over": None}
NOTICES = [
    words_for("en").text(f"notice-{name}")
    for name in ("speech-failed", "no-sound", "no-voice", "no-voice-or-sound")
]


def words(text):
    return " ".join(re.findall(r"\w+", text))


def holds_in_order(whole, wanted):
    rest = iter(whole)
    return all(each in rest for each in wanted)


class PatientPlayer:
    """Lets each answer end before the next key, so that no line is cut short by a press."""

    def __init__(self, game, server):
        self.game, self.server = game, server
        self.keys = ""

    def told(self):
        return [words(line) for line in self.game.lines if line not in NOTICES]

    def hear_all(self):
        def heard():
            return list(map(words, self.server.heard()))

        wait_until(
            lambda: holds_in_order(heard(), self.told()), lambda: f"{self.told()} in {heard()}", 30
        )

    def await_prompt(self):
        self.keys = list(KEYS.values())[self.game.expect(*(ENGLISH[name] for name in KEYS))]
        self.game.read_on(BOUNCE_AFTER_DEAL)

    def move(self, before_last_key=None):
        for key in self.keys[:-1]:
            self.game.press(key, r"\n\S")
            self.game.read_on(0.1)
            self.hear_all()
        if before_last_key:
            before_last_key()
        self.game.send(self.keys[-1])
        self.await_prompt()


@pytest.mark.parametrize("moment", ["in a pause", "in mid-phrase"])
def test_a_match_is_heard_to_its_end_though_speech_and_audio_are_each_restarted(moment):
    require("parec")
    flags = (*MATCH, "--output", "voice", "--rate", 100)
    with SpeechServer() as server, PtyGame("play", *flags, env=server.env) as game:
        player = PatientPlayer(game, server)
        player.await_prompt()
        player.hear_all()
        for stop, start in [
            (server.stop_speech, server.start_speech),
            (server.stop_audio, server.start_audio),
        ]:
            if moment == "in a pause":
                player.move(before_last_key=stop)
            else:
                begun = server.log().count("701 BEGIN")
                game.send("w")
                wait_until(lambda begun=begun: server.log().count("701 BEGIN") > begun, "the hand")
                stop()
                game.expect(re.escape(NOTICES[0]))
            start()
            player.hear_all()
            server.let_clients_start_it()
            game.read_on(0.3)
        speech, cues = server.record("speech"), server.record("cues")
        assert player.keys, "the match ended before both restarts"
        while player.keys:
            player.move()
            player.hear_all()
        assert speech() > 2
        assert cues() > 0.2
        assert not set(NOTICES) & set(server.heard())
        assert game.finish("q") == 0
