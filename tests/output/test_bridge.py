"""What reaches the ear, the braille line and the terminal."""

import io
import os
import subprocess
import sys
import threading
import time
import types

import pytest

from pipspeak.narration.message import Cue, Message
from pipspeak.output import bridge, cue_player, recovery, speaker
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.speech_waiting import wait_until


def test_one_event_in_reader_mode_is_spoken_once_brailled_once_and_not_printed(stand_in, listen):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell("Bot plays 3/5")
    player.output.close()
    assert nvda.calls == [("speak", "Bot plays 3 5", False), ("braille", "Bot plays 3/5")]
    assert player.printed == ""


def test_a_burst_has_no_cancel_inside_it_and_one_braille_line(stand_in, listen):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell("You pass.", interrupt=True)
    player.tell("Bot draws.", "Bot plays 3/5.", "Round over.")
    player.settle()
    assert nvda.calls == [
        ("speak", "You pass.", True),
        ("braille", "You pass."),
        ("speak", "Bot draws.", False),
        ("speak", "Bot plays 3 5.", False),
        ("speak", "Round over.", False),
        ("braille", "Bot draws. Bot plays 3/5. Round over."),
    ]


def test_only_the_first_reply_to_a_key_interrupts(stand_in, listen):
    voice = stand_in("sapi5")
    player = listen(Mode.VOICE)
    player.tell("one", "two", interrupt=True)
    player.settle()
    assert voice.calls == [("speak", "one", True), ("speak", "two", False)]


@pytest.mark.parametrize(("name", "call"), [("nvda", ("silence",)), ("jaws", ("speak", "", True))])
def test_stop_silences_and_writes_nothing(stand_in, listen, name, call):
    reader = stand_in(name)
    player = listen(Mode.READER)
    player.output.stop()
    player.settle()
    assert (reader.calls, player.printed) == ([call], "")


def test_the_newline_comes_before_a_message_and_the_last_line_is_ended(listen):
    player = listen(Mode.TEXT)
    player.tell("3/5", "Your turn")
    assert player.printed == "\n3/5\nYour turn"
    player.output.close()
    player.output.close()
    assert player.printed == "\n3/5\nYour turn\n"


def test_what_is_only_for_the_eye_is_written_in_reader_mode_and_never_spoken(stand_in, listen):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.output.print_only("\x1b[1mboard\x1b[m\nrow")
    player.output.write_raw("x")
    player.output.close()
    assert (player.printed, nvda.calls) == ("\n\x1b[1mboard\x1b[m\nrow\nx\n", [])


@pytest.mark.parametrize("method", ["speak", "braille"])
@pytest.mark.parametrize("fault", [OSError, "hang"])
def test_a_reader_that_fails_mid_game_costs_no_message(
    stand_in, listen, impatient, monkeypatch, method, fault
):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell("heard")
    player.settle()
    nvda.faults[method] = fault
    monkeypatch.setattr(recovery, "SECONDS_IN_SILENCE", 600)
    impatient()
    player.woken.clear()
    player.tell("lost", "too")
    player.tell("reply", interrupt=True)
    wait_until(lambda: OutputNotice.SPEECH_FAILED in player.notices)
    player.tell("later")
    assert player.woken.wait(60)
    assert player.printed.split() == ["lost", "too", "reply", "later"]
    assert player.notices == [OutputNotice.READER_ON, OutputNotice.SPEECH_FAILED]
    assert player.output.mode is Mode.TEXT


def test_a_reader_that_quits_without_an_error_is_noticed_and_can_be_taken_up_again(
    stand_in, listen, monkeypatch
):
    monkeypatch.setattr(recovery, "SECONDS_IN_SILENCE", 600)
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell("heard")
    player.settle()
    nvda.active = False
    player.tell("unheard")
    wait_until(lambda: OutputNotice.SPEECH_FAILED in player.notices)
    nvda.active = True
    assert player.output.next_mode() is Mode.READER
    player.tell("again")
    player.settle()
    assert (nvda.said(), player.printed) == (["heard", "again"], "\nunheard\n")


def test_a_failed_voice_does_not_print_a_message_twice(stand_in, listen):
    stand_in("sapi5", speak=RuntimeError)
    player = listen(Mode.VOICE)
    player.tell("once")
    wait_until(lambda: player.notices)
    assert (player.printed, player.notices) == ("\nonce", [OutputNotice.SPEECH_FAILED])


def test_closing_on_a_frozen_reader_prints_the_last_words(stand_in, listen, monkeypatch):
    monkeypatch.setattr(bridge, "CLOSE_SECONDS", 0.05)
    nvda = stand_in("nvda", speak="hang")
    player = listen(Mode.READER)
    player.tell("Goodbye")
    assert nvda.frozen.wait(60)
    player.output.close()
    assert player.printed == "\nGoodbye\n"


def test_text_mode_allows_time_for_each_message_until_a_key_cuts_them(listen):
    player = listen(Mode.TEXT)
    player.tell("word " * 500)
    first = player.output.quiet_at()
    player.tell("word " * 500)
    second = player.output.quiet_at()
    player.output.stop()
    assert player.output.quiet_at() <= time.monotonic() < first < second


def test_a_voice_that_can_tell_is_busy_until_it_says_so(stand_in, listen):
    voice, polls, finished = stand_in("sapi5"), [], []
    voice.object = types.SimpleNamespace(WaitUntilDone=lambda ms: polls.append(ms) or finished)
    player = listen(Mode.VOICE)
    player.tell("word " * 500)
    wait_until(lambda: len(polls) > 2)
    assert (player.output.quiet_at(), player.woken.is_set()) == (None, False)
    finished.append(True)
    assert player.woken.wait(60)
    assert player.output.quiet_at() <= time.monotonic()


def test_a_voice_that_never_reports_the_end_does_not_stall_the_game(stand_in, listen, monkeypatch):
    monkeypatch.setattr(speaker, "OVERRUN_SECONDS", 0)
    stand_in("sapi5").object = types.SimpleNamespace(WaitUntilDone=lambda _: False)
    player = listen(Mode.VOICE)
    player.tell("hi")
    assert player.woken.wait(60)
    assert player.output.quiet_at() <= time.monotonic()
    assert player.output.mode is Mode.VOICE


def test_cues_go_to_the_mixer_with_their_sides_only_while_sound_is_on(listen, monkeypatch):
    played = []
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(
        cue_player.Sounds, "play", lambda _, cues, interrupt: played.append((cues, interrupt))
    )
    burst = [Message("a", "a", Cue.PLAY, -1), Message("b", "b"), Message("c", "c", Cue.WIN)]
    output = listen(Mode.TEXT).output
    output.deliver(burst, interrupt=True)
    output.set_sound(True)
    output.deliver(burst, interrupt=True)
    assert played == [([(Cue.PLAY, -1), (Cue.WIN, 0)], True)]


def test_closing_while_pygame_still_loads_leaves_no_sound_thread_for_the_exit(listen, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(cue_player, "_RELEASE_SECONDS", 60)
    before = set(threading.enumerate())
    player = listen(Mode.TEXT, sound=True)
    player.tell("Goodbye")
    player.output.close()
    assert "sounds" not in {thread.name for thread in set(threading.enumerate()) - before}


def test_control_characters_reach_neither_terminal_nor_voice(stand_in, listen):
    voice = stand_in("sapi5")
    player = listen(Mode.VOICE)
    player.tell("a\x1b[2J\r\n\x9b\x00\ud800b\u200cc")
    player.settle()
    assert (voice.said(), player.printed) == (["a [2J     b\u200cc"], "\na [2J     b\u200cc")


def test_a_terminal_that_cannot_hold_persian_gets_the_rest_of_the_message(listen):
    written = io.BytesIO()
    player = listen(Mode.TEXT, stream=io.TextIOWrapper(written, "cp1252", newline=""))
    player.tell("سر 3/5")
    assert written.getvalue() == b"\n?? 3/5"


def test_a_closed_pipe_gives_no_traceback():
    script = (
        "from pipspeak.output.bridge import Message, Mode, Output\n"
        "output = Output(Mode.TEXT, sound=False, volume=0, rate=50, notify=id, wake=list)\n"
        "output.deliver([Message('3/5', '3 5')], interrupt=False)\n"
        "output.close()"
    )
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        ran = subprocess.run([sys.executable, "-c", script], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("mode", [Mode.TEXT, Mode.READER])
def test_a_message_with_only_a_cue_takes_no_line_no_call_and_no_time(stand_in, listen, mode):
    nvda = stand_in("nvda")
    player = listen(mode)
    player.output.deliver([Message("", "", Cue.PLAY)] * 50, interrupt=False)
    assert player.settle() <= time.monotonic()
    assert (player.printed, nvda.calls) == ("", [])


def test_a_slow_backend_is_given_time_for_the_last_words(stand_in, listen, monkeypatch):
    monkeypatch.setattr(bridge, "CLOSE_SECONDS", 1.5)
    nvda = stand_in("nvda")
    nvda.is_active = lambda: time.sleep(0.09) or True
    player = listen(Mode.READER)
    for number in range(40):
        player.tell(str(number))
    player.output.settle()
    player.output.close()
    assert (nvda.said()[-1], player.printed) == ("39", "")


def test_a_new_terminal_has_every_language_on_the_cursors_line(listen):
    player = listen(Mode.TEXT)
    for _ in range(2):
        player.output.deliver([Message("a", "a"), Message("ب", "ب", lang="fa")], interrupt=False)
    assert player.printed == "\na ب\na\nب"
