"""A screen reader that starts late, stalls or comes back, and one that overhears the voice."""

import io
import os
import shutil
import subprocess
import sys
import time

import pytest

from pipspeak.cli.main import main
from pipspeak.narration.message import Cue, Message
from pipspeak.output import backend_thread, detect, finder, missed, recovery
from pipspeak.output.delivery import Delivery
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.commands import heard
from tests.support.speech_stand_ins import Screen
from tests.support.speech_waiting import wait_until

PROCESS_NAMES = detect._process_names


@pytest.fixture(autouse=True)
def eager_recovery(monkeypatch):
    monkeypatch.setattr(recovery, "SECONDS_IN_SILENCE", 0.01)
    monkeypatch.setattr(recovery, "SECONDS_WHILE_HEARD", 0.01)
    monkeypatch.setattr(finder, "STARTING_SECONDS", 0)


@pytest.fixture
def processes(bare_machine, monkeypatch):
    running = []
    monkeypatch.setattr(detect, "_process_names", lambda: iter(running))
    return running


def reach(player, mode):
    wait_until(lambda: player.output.mode is mode, mode)
    player.settle()


def test_a_reader_that_comes_back_is_told_what_it_missed_with_no_cancel_inside(stand_in, listen):
    nvda = stand_in("nvda")
    player = listen(Mode.AUTO)
    player.tell("heard")
    player.hush()
    nvda.active = False
    player.tell("Your turn")
    wait_until(lambda: OutputNotice.SPEECH_FAILED in player.notices)
    player.output.deliver([Message("Text only", "Text only")], interrupt=False, fleeting=True)
    player.tell("3/5", interrupt=True)
    nvda.calls.clear()
    nvda.active = True
    reach(player, Mode.READER)
    assert nvda.calls == [
        ("speak", "Your turn", True),
        ("speak", "3 5", False),
        ("braille", "Your turn 3/5"),
    ]
    assert player.printed == "\nYour turn\nText only\n3/5\n"
    wait_until(
        lambda: (
            player.notices
            == [OutputNotice.READER_ON, OutputNotice.SPEECH_FAILED, OutputNotice.READER_ON]
        )
    )


def test_a_reader_that_is_back_before_any_words_are_missed_is_no_failure(
    stand_in, listen, monkeypatch
):
    nvda = stand_in("nvda")
    player = listen(Mode.AUTO)
    player.tell("heard")
    player.hush()
    monkeypatch.setattr(recovery, "SECONDS_IN_SILENCE", 0.5)
    nvda.active = False
    player.output.stop()
    reach(player, Mode.TEXT)
    time.sleep(0.1)
    nvda.active = True
    player.tell("Your turn")
    wait_until(lambda: "Your turn" in nvda.said())
    assert OutputNotice.SPEECH_FAILED not in player.notices


def test_a_phrase_that_is_always_refused_does_not_silence_the_rest(stand_in, listen):
    def speak_all_but_one(text, interrupt=False):
        if text == "odd":
            raise ValueError
        speak(text, interrupt)

    nvda = stand_in("nvda")
    speak, nvda.speak = nvda.speak, speak_all_but_one
    player = listen(Mode.READER)
    player.tell("odd", "Your turn")
    wait_until(lambda: "Your turn" in nvda.said())


def test_a_long_absence_is_not_told_whole(stand_in, listen):
    nvda = stand_in("nvda", active=False)
    player = listen(Mode.READER)
    player.tell(*map(str, range(500)))
    reach(player, Mode.TEXT)
    nvda.active = True
    reach(player, Mode.READER)
    assert nvda.said() == [str(number) for number in range(500 - missed.MOST_MISSED, 500)]


@pytest.mark.parametrize(("name", "mode"), [("nvda", Mode.READER), ("sapi5", Mode.VOICE)])
def test_a_slow_start_costs_no_message(stand_in, listen, monkeypatch, name, mode):
    slow = stand_in(name, load="hang")
    with monkeypatch.context() as hurried:
        hurried.setattr(backend_thread, "OPEN_SECONDS", 0.3)
        player = listen(mode)
        player.tell("Round 1")
        reach(player, Mode.TEXT)
    slow.thaw.set()
    reach(player, mode)
    assert (slow.said(), player.printed.split()) == (["Round 1"], ["Round", "1"])


def test_a_stalled_reader_is_left_alone_until_it_answers(stand_in, listen, impatient):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell("heard")
    player.hush()
    nvda.faults["speak"] = "hang"
    impatient()
    player.tell("stuck")
    reach(player, Mode.TEXT)
    time.sleep(0.2)
    assert player.output.mode is Mode.TEXT
    nvda.thaw.set()
    reach(player, Mode.READER)
    assert nvda.calls[-2:] == [("speak", "stuck", True), ("braille", "stuck")]


def test_broken_braille_repeats_no_words_and_is_taken_up_when_it_mends(stand_in, listen):
    nvda = stand_in("nvda", braille=OSError)
    player = listen(Mode.READER)
    player.tell("once")
    wait_until(lambda: len(player.notices) == 2)
    time.sleep(0.2)
    assert (nvda.said(), player.output.mode) == (["once"], Mode.TEXT)
    assert player.notices == [OutputNotice.READER_ON, OutputNotice.SPEECH_FAILED]
    nvda.faults.clear()
    reach(player, Mode.READER)
    assert nvda.calls[-1] == ("braille", "once")


@pytest.mark.parametrize("mode", [Mode.AUTO, Mode.VOICE])
def test_a_voice_is_taken_up_after_every_failure_with_what_it_missed(stand_in, listen, mode):
    voice = stand_in("sapi5")
    player = listen(mode)
    for turn in range(5):
        player.hush()
        voice.faults["speak"] = OSError
        player.tell(f"Move {turn}", "Your turn")
        wait_until(lambda turn=turn: len(player.notices) == turn + 1)
        voice.faults.clear()
        wait_until(lambda turn=turn: voice.said()[-2:] == [f"Move {turn}", "Your turn"])
        reach(player, Mode.VOICE)
    assert len(voice.said()) == player.printed.count("\n") == 10
    assert player.notices == [OutputNotice.SPEECH_FAILED] * 5


def test_a_voice_that_comes_after_the_launch_is_told_the_game_so_far(stand_in, listen):
    voice = stand_in("sapi5", active=False)
    player = listen(Mode.AUTO)
    player.tell("Round 1")
    assert wait_until(lambda: player.notices) == [OutputNotice.NO_VOICE]
    player.tell("Your turn")
    voice.active = True
    reach(player, Mode.VOICE)
    assert voice.said() == ["Round 1", "Your turn"]


def test_words_that_a_reader_had_not_finished_when_it_quit_are_told_again(stand_in, listen):
    nvda = stand_in("nvda")
    player = listen(Mode.READER)
    player.tell(long := "word " * 500)
    player.settle()
    nvda.active = False
    player.tell("Your turn")
    reach(player, Mode.TEXT)
    nvda.active = True
    reach(player, Mode.READER)
    assert nvda.said() == [long, long, "Your turn"]


def test_keys_pressed_in_a_silence_never_push_out_the_games_own_events():
    kept = missed.Missed()
    kept.add(Delivery([Message("Ava plays", "Ava plays", Cue.PLAY)], interrupt=False))
    for text in (*map(str, range(100)), "6/6", "6/6", "6/6"):
        kept.add(Delivery([Message(text, text)], interrupt=True))
    told = [message.text for message in kept.take().messages]
    assert (told[0], told[-2:], len(told)) == ("Ava plays", ["99", "6/6"], missed.MOST_MISSED)


def test_the_voice_stands_in_for_an_orca_that_quits_until_it_is_back(processes, stand_in, listen):
    processes.append("orca")
    voice = stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell()
    reach(player, Mode.TEXT)
    processes.clear()
    reach(player, Mode.VOICE)
    player.tell("spoken")
    player.settle()
    processes.append("orca")
    reach(player, Mode.TEXT)
    player.tell("read")
    assert (voice.said(), player.notices) == (["spoken"], [])


def test_a_player_who_chooses_text_keeps_it_when_the_reader_is_back(stand_in, listen):
    nvda = stand_in("nvda", active=False)
    player = listen(Mode.READER)
    player.tell("Round 1")
    reach(player, Mode.TEXT)
    player.output.set_mode(Mode.TEXT)
    nvda.active = True
    time.sleep(0.2)
    assert (player.output.mode, nvda.calls) == (Mode.TEXT, [])


def test_a_reader_started_after_the_game_takes_over_from_the_voice(stand_in, listen):
    nvda, voice = stand_in("nvda", active=False), stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell("before")
    reach(player, Mode.VOICE)
    player.hush()
    nvda.active = True
    reach(player, Mode.READER)
    player.tell("after")
    player.settle()
    assert (voice.said(), nvda.said(), player.printed) == (["before"], ["after"], "\nbefore\n")


def test_orca_started_after_the_game_takes_over_from_the_voice(processes, stand_in, listen):
    voice = stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell("before")
    reach(player, Mode.VOICE)
    processes.append("orca")
    reach(player, Mode.TEXT)
    player.tell("after")
    assert (voice.said(), player.printed) == (["before"], "\nbefore\nafter")


def test_a_chosen_voice_prints_nothing_while_a_screen_reader_runs(processes, stand_in, listen):
    processes.append("narrator.exe")
    voice = stand_in("sapi5")
    player = listen(Mode.VOICE)
    player.tell("once")
    player.settle()
    assert (voice.said(), player.printed) == (["once"], "")
    processes.clear()
    wait_until(lambda: not player.output.screen_is_read)
    player.tell("seen")
    assert player.printed == "\nseen"


def test_a_running_reader_whose_backend_cannot_load_gets_text(stand_in, listen, monkeypatch):
    monkeypatch.setattr(detect, "reader_process_runs", lambda: True)
    stand_in("nvda", load=OSError)
    voice = stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell("Your turn")
    reach(player, Mode.TEXT)
    assert (voice.calls, player.printed, player.notices) == (
        [],
        "\nYour turn",
        [OutputNotice.NO_READER],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_only_the_orca_of_our_own_desktop_counts(tmp_path, monkeypatch):
    (program := tmp_path / "orca").symlink_to(shutil.which("cat"))
    theirs = {"DISPLAY": ":917.0"}
    with subprocess.Popen(["cat"], executable=program, stdin=subprocess.PIPE, env=theirs) as orca:
        monkeypatch.setattr(os, "listdir", lambda _: [str(orca.pid)])
        monkeypatch.setenv("DISPLAY", ":917")
        assert list(PROCESS_NAMES()) == ["orca"]
        monkeypatch.setenv("DISPLAY", ":918")
        wait_until(lambda: not list(PROCESS_NAMES()))


@pytest.mark.parametrize(
    ("lang", "running", "piped", "tile"),
    [
        ("en", ["orca"], False, "3 5"),
        ("en", ["narrator.exe"], False, "3 5"),
        ("en", ["orca"], True, "3/5"),
        ("en", [], False, "3/5"),
        ("fa", [], False, "3 5"),
        ("fa", [], True, "3/5"),
    ],
)
def test_a_tile_has_no_slash_where_it_would_be_read_aloud(
    processes, listen, lang, running, piped, tile
):
    processes += running
    player = listen(Mode.TEXT, stream=io.StringIO() if piped else None)
    rest = "1/2 http://host:3/5"
    player.output.deliver([Message(f"3/5، {rest}", f"3 5، {rest}", lang=lang)], interrupt=False)
    assert player.printed == f"\n{tile}، {rest}"


def test_the_board_loses_its_slashes_once_a_screen_reader_starts(processes, listen):
    player = listen(Mode.TEXT)
    player.tell("3/5")
    processes.append("orca")
    wait_until(lambda: player.output.print_only("6/6 6/1") or "6 6 6 1" in player.printed)
    assert player.printed.startswith("\n3/5\n")


@pytest.mark.parametrize("mode", [Mode.READER, Mode.TEXT])
def test_a_command_or_a_link_has_been_printed_once_by_the_exit(stand_in, listen, mode):
    stand_in("nvda")
    player = listen(mode)
    kept = ["Invite friends to http://host:8765/1234", "Run pipspeak host --resume"]
    player.tell(kept[0], "Your turn", kept[1])
    player.output.close()
    assert [player.printed.count(line) for line in kept] == [1, 1]
    assert ("Your turn" in player.printed) == (mode is Mode.TEXT)


def test_a_replay_has_no_slash_for_a_screen_reader(processes, monkeypatch, tmp_path):
    record = tmp_path / "game.jsonl"
    heard("play", "--seed", 3, "--record", record, keys="q")
    processes.append("orca")
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    assert main(["replay", str(record)]) == 0
    assert "Ava leads 6 6" in screen.getvalue()
    assert "/" not in screen.getvalue()
