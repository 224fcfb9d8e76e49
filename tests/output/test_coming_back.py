"""A screen reader that starts late, stalls or comes back, and one that overhears the voice."""

import io
import os
import shutil
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

from pipspeak.narration.message import Message
from pipspeak.output import backend_thread, bridge, detect, watch
from pipspeak.output.backends.ssml import to_ssml
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.speech_waiting import wait_until

PROCESS_NAMES = detect._process_names


@pytest.fixture(autouse=True)
def eager_watch(monkeypatch):
    monkeypatch.setattr(watch, "SECONDS_IN_SILENCE", 0.01)
    monkeypatch.setattr(watch, "SECONDS_WHILE_HEARD", 0.01)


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
    player.settle()
    nvda.active = False
    player.tell("Your turn")
    reach(player, Mode.TEXT)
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


def test_a_long_absence_is_not_told_whole(stand_in, listen):
    nvda = stand_in("nvda", active=False)
    player = listen(Mode.READER)
    player.tell(*map(str, range(500)))
    reach(player, Mode.TEXT)
    nvda.active = True
    reach(player, Mode.READER)
    assert nvda.said() == [str(number) for number in range(500 - bridge.MOST_MISSED, 500)]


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
    player.settle()
    nvda.faults["speak"] = "hang"
    impatient()
    player.tell("stuck")
    reach(player, Mode.TEXT)
    time.sleep(0.2)
    assert player.output.mode is Mode.TEXT
    nvda.thaw.set()
    reach(player, Mode.READER)
    assert nvda.calls[-2:] == [("speak", "stuck", True), ("braille", "stuck")]


def test_a_backend_that_only_ever_breaks_is_tried_once_more_and_told_once(stand_in, listen):
    nvda = stand_in("nvda", braille=OSError)
    player = listen(Mode.READER)
    player.tell("once")
    wait_until(lambda: len(nvda.said()) == 2)
    time.sleep(0.2)
    assert (len(nvda.said()), player.output.mode) == (2, Mode.TEXT)
    assert player.notices == [OutputNotice.READER_ON, OutputNotice.SPEECH_FAILED]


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


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_name_or_a_chat_line_stays_text_inside_ssml(lang):
    text = "R&D </voice><break time='9s'/> \"&lt; ]]> مینا <!--"
    speech = ElementTree.fromstring(to_ssml(text + "\uffff", lang))
    assert {(voice.tag, len(voice)) for voice in speech} == {("voice", 0)}
    assert "".join(speech.itertext()) == text + " "


def test_persian_words_in_an_english_message_get_a_persian_voice():
    assert to_ssml("مینا جان plays 3 5", "en") == (
        '<speak><voice xml:lang="fa">مینا جان</voice>'
        '<voice xml:lang="en"> plays 3 5</voice></speak>'
    )


@pytest.mark.parametrize(
    ("lang", "piped", "tile"), [("fa", False, "3 5"), ("fa", True, "3/5"), ("en", False, "3/5")]
)
def test_only_a_persian_terminal_has_tiles_without_a_slash(listen, lang, piped, tile):
    player = listen(Mode.TEXT, stream=io.StringIO() if piped else None)
    rest = "1/2 http://host:3/5"
    player.output.deliver([Message(f"3/5، {rest}", f"3 5، {rest}", lang=lang)], interrupt=False)
    assert player.printed == f"\n{tile}، {rest}"


@pytest.mark.parametrize("mode", [Mode.READER, Mode.TEXT])
def test_a_command_or_a_link_has_been_printed_once_by_the_exit(stand_in, listen, mode):
    stand_in("nvda")
    player = listen(mode)
    kept = ["Invite friends to http://host:8765/1234", "Run pipspeak host --resume"]
    player.tell(kept[0], "Your turn", kept[1])
    player.output.close()
    assert [player.printed.count(line) for line in kept] == [1, 1]
    assert ("Your turn" in player.printed) == (mode is Mode.TEXT)
