"""The bridge against a real Speech Dispatcher and eSpeak NG."""

import re
import signal
import subprocess
import time
import wave
from contextlib import contextmanager

import pytest

from pipspeak.narration.duration import seconds_to_say
from pipspeak.narration.message import Message
from pipspeak.output import backend_thread, checks, detect, speaker
from pipspeak.output.backends import speech_dispatcher
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.speech_server import CANCEL, SpeechServer, Utterance
from tests.support.speech_stand_ins import Listening
from tests.support.speech_waiting import require, wait_until


@contextmanager
def serving(monkeypatch, **options):
    with SpeechServer(**options) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(speech_dispatcher, "_AUDIO", speech_dispatcher.AudioServer())
        yield server


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        # Only the server's own report may end the wait for speech.
        monkeypatch.setattr(speaker, "OVERRUN_SECONDS", 600)
        yield server


@pytest.fixture
def player(server):
    player = Listening(Mode.VOICE)
    yield player
    player.output.close()


def test_a_burst_is_spoken_to_its_end_with_no_cancel(server, player, capfd):
    player.tell("Draws", "3/5")
    assert player.output.quiet_at() is None
    assert player.settle() <= time.monotonic()
    assert server.events() == [Utterance("Draws", "en"), Utterance("3 5", "en")]
    assert re.findall(r"70\d-\d+\r\n70\d (END|CANCELED)", server.log()) == ["END", "END"]
    assert (player.printed, player.notices) == ("\nDraws\n3/5", [])
    assert capfd.readouterr() == ("", "")


def test_a_key_cuts_long_speech_short(server, player):
    player.tell("word " * 1000)
    wait_until(lambda: "701 BEGIN" in server.log(), "the speech to begin")
    player.tell("3/5", interrupt=True)
    player.settle()
    assert server.events()[1:] == [CANCEL, Utterance("3 5", "en")]


def test_each_message_is_spoken_in_its_own_language(server, player):
    player.tell("سر", lang="fa")
    player.tell("Hi")
    player.settle()
    assert server.utterances() == [Utterance("سر", "fa"), Utterance("Hi", "en")]
    assert player.notices == []
    player.tell("nuqneH", lang="zz")
    wait_until(lambda: player.notices == [OutputNotice.NO_LANGUAGE], "the notice")


def test_a_persian_name_in_an_english_message_is_spoken_in_persian(server, player):
    player.tell("علی 12, رضا 30")
    player.settle()
    parts = [(text.strip(), lang) for text, lang in server.utterances()]
    assert parts == [("علی", "fa"), ("12,", "en"), ("رضا", "fa"), ("30", "en")]


def test_a_name_stays_text_for_the_protocol(server, player):
    player.tell(".", "a\r\n.\r\nCANCEL all", "<break> & b")
    server.wait_for("break")
    assert server.spoken() == [".", "a  .  CANCEL all", "<break> & b"]
    assert server.cancels() == 0


def test_the_goodbye_reaches_the_server_and_the_rate_is_set(server):
    player = Listening(Mode.VOICE, rate=75)
    player.tell("Goodbye")
    player.output.close()
    server.wait_for("Goodbye")
    assert "SET self RATE 50" in server.log()
    assert server.cancels() == 0


@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_server_that_dies_or_freezes_costs_no_message(server, player, monkeypatch, capfd, fate):
    player.tell("Hi")
    server.wait_for("Hi")
    monkeypatch.setattr(backend_thread, "CALL_SECONDS", 0.5)
    server.process.send_signal(signal.Signals[fate])
    player.tell("Your turn")
    wait_until(lambda: player.notices, "the notice")
    assert (player.output.mode, player.notices) == (Mode.TEXT, [OutputNotice.SPEECH_FAILED])
    assert player.printed == "\nHi\nYour turn"
    assert capfd.readouterr() == ("", "")


def test_a_server_with_no_audio_device_is_no_voice_and_one_line_says_so(monkeypatch):
    monkeypatch.setattr(speech_dispatcher, "MUTE_SECONDS", 0)
    monkeypatch.setattr(detect, "terminal_reader", lambda: None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    with serving(monkeypatch, audio=False):
        # As on a computer where the game cannot tell which audio the server uses.
        monkeypatch.delenv("PULSE_SERVER")
        player = Listening(Mode.VOICE, sound=True)
        player.tell("Round 1")
        wait_until(lambda: player.notices, "a notice")
        player.output.close()
    assert (player.notices, player.printed) == ([OutputNotice.NO_VOICE_OR_SOUND], "\nRound 1\n")


def test_the_doctor_finds_that_a_server_with_no_audio_device_says_nothing(monkeypatch):
    monkeypatch.setattr(speech_dispatcher, "MUTE_SECONDS", 0)
    with serving(monkeypatch, audio=False):
        # As on a computer where the game cannot tell which audio the server uses.
        monkeypatch.delenv("PULSE_SERVER")
        found = checks.check_all("en", lambda _: Message("Hi", "Hi"))
        assert "doctor-speech-stuck" in (finding.id for finding in found)


def test_an_audio_server_that_comes_after_the_launch_is_taken_up(monkeypatch):
    with serving(monkeypatch, audio=False) as server:
        player = Listening(Mode.VOICE)
        player.tell("Round 1")
        assert wait_until(lambda: player.notices, "a notice") == [OutputNotice.NO_VOICE]
        found = checks.check_all("en", lambda _: Message("Hi", "Hi"))
        assert "doctor-voice-no-audio" in (finding.id for finding in found)
        server.start_audio()
        assert wait_until(server.heard, "speech") == ["Round 1"]
        player.output.close()


def test_the_doctor_hears_the_voice_and_finds_persian(server, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    monkeypatch.setattr(detect, "terminal_reader", lambda: None)
    found = list(checks.check_all("fa", lambda _: Message("سر", "سر", lang="fa")))
    assert {"doctor-speech-works", "doctor-language-works"} <= {f.id for f in found if f.ok}
    assert server.utterances() == [Utterance("سر", "fa")]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "3 5"),
        ("en", "3 5, fits left"),
        ("en", "Mina plays 4 6 on the right."),
        ("en", "Round over. Mina takes 21, and has 64."),
        ("fa", "مینا یک مهره از بانک برداشت."),
    ],
)
def test_the_estimate_is_near_the_length_of_what_espeak_says(tmp_path, lang, text):
    require("espeak-ng")
    subprocess.run(["espeak-ng", "-v", lang, "-w", tmp_path / "said.wav", text], check=True)
    with wave.open(str(tmp_path / "said.wav")) as said:
        seconds = said.getnframes() / said.getframerate()
    assert seconds_to_say(text) == pytest.approx(seconds, rel=0.3)
