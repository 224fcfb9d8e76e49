"""Which mode is chosen, and how the player moves between them."""

import io
import os
import shutil
import subprocess
import sys

import pytest

from pipspeak.output import backend_thread, detect
from pipspeak.output.modes import Mode, OutputNotice
from tests.support.speech_waiting import wait_until


@pytest.mark.parametrize("name", ["nvda", "jaws"])
def test_auto_picks_a_running_reader_before_a_voice(stand_in, listen, name):
    reader, voice = stand_in(name), stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell("Your turn")
    player.settle()
    assert (player.output.mode, player.notices) == (Mode.READER, [OutputNotice.READER_ON])
    assert (reader.said(), voice.said(), player.printed) == (["Your turn"], [], "")


def test_auto_picks_the_voice_when_no_reader_runs(stand_in, listen):
    stand_in("nvda", active=False)
    voice = stand_in("sapi5")
    player = listen(Mode.AUTO)
    player.tell("3/5")
    player.settle()
    assert (player.output.mode, player.notices) == (Mode.VOICE, [])
    assert (voice.said(), player.printed) == (["3 5"], "\n3/5")


@pytest.mark.parametrize("listener", ["orca", "narrator.exe", "voiceover", "speakup", "ssh"])
def test_auto_leaves_the_speaking_to_whoever_reads_the_terminal(
    stand_in, listen, monkeypatch, tmp_path, listener
):
    voice = stand_in("sapi5")
    if listener == "ssh":
        monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22")
    elif listener == "speakup":
        (tmp_path / "synth").write_text("soft\n")
    else:
        monkeypatch.setattr(detect, "_process_names", lambda: iter(["bash", listener]))
    player = listen(Mode.AUTO)
    player.tell("Your turn")
    player.settle()
    assert (player.output.mode, player.notices) == (Mode.TEXT, [])
    assert (voice.calls, player.printed) == ([], "\nYour turn")


def test_speakup_without_a_synthesiser_is_not_a_listener(bare_machine, tmp_path):
    (tmp_path / "synth").write_text("none\n")
    assert detect.terminal_reader() is None


def test_piped_output_is_text_from_the_start(stand_in, listen):
    stand_in("nvda")
    assert listen(Mode.AUTO, stream=io.StringIO()).output.mode is Mode.TEXT


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_process_is_seen_by_name_until_it_dies(tmp_path):
    program = tmp_path / "Odd) name"
    program.symlink_to(shutil.which("cat"))
    with subprocess.Popen(["cat"], executable=program, stdin=subprocess.PIPE) as process:
        wait_until(lambda: "odd) name" in detect._process_names())
        process.kill()
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        assert "odd) name" not in detect._process_names()


@pytest.mark.parametrize("error", [AttributeError, FileNotFoundError])
def test_a_backend_that_raises_while_loading_gives_way_to_the_next(stand_in, listen, error):
    stand_in("nvda", load=error)
    jaws = stand_in("jaws")
    player = listen(Mode.AUTO)
    player.tell("Your turn")
    player.settle()
    assert (jaws.said(), player.printed) == (["Your turn"], "")


def test_a_backend_that_hangs_while_loading_costs_no_message(stand_in, listen, monkeypatch):
    monkeypatch.setattr(backend_thread, "OPEN_SECONDS", 0.3)
    stand_in("nvda", load="hang")
    player = listen(Mode.AUTO)
    player.tell("Round 1", "Your turn")
    wait_until(lambda: player.notices)
    assert (player.printed, player.notices) == (
        "\nRound 1\nYour turn",
        [OutputNotice.SPEECH_FAILED],
    )


@pytest.mark.parametrize(
    ("mode", "notice"),
    [
        (Mode.AUTO, OutputNotice.NO_VOICE),
        (Mode.VOICE, OutputNotice.NO_VOICE),
        (Mode.READER, OutputNotice.NO_READER),
    ],
)
def test_a_missing_backend_falls_to_text_with_one_notice(listen, capfd, mode, notice):
    player = listen(mode)
    player.tell("Round 1")
    player.settle()
    player.tell("Your turn")
    assert (player.output.mode, player.notices) == (Mode.TEXT, [notice])
    assert player.printed == "\nRound 1\nYour turn"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("mode", "audio", "notice"),
    [
        (Mode.AUTO, "missing", OutputNotice.NO_VOICE_OR_SOUND),
        (Mode.AUTO, "dummy", OutputNotice.NO_VOICE),
        (Mode.TEXT, "missing", OutputNotice.NO_SOUND),
    ],
)
def test_what_is_missing_at_the_start_takes_one_line(
    listen, monkeypatch, capfd, mode, audio, notice
):
    monkeypatch.setenv("SDL_AUDIODRIVER", audio)
    player = listen(mode, sound=True)
    player.tell("Round 1")
    wait_until(lambda: player.notices)
    player.output.close()
    assert player.notices == [notice]
    assert capfd.readouterr() == ("", "")


def test_missing_sound_is_told_once_the_voice_has_shown_that_it_works(
    stand_in, listen, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    stand_in("sapi5")
    player = listen(Mode.VOICE, sound=True)
    player.tell("Round 1")
    assert wait_until(lambda: player.notices) == [OutputNotice.NO_SOUND]


def test_the_next_mode_goes_round_all_that_work(stand_in, listen):
    reader, voice = stand_in("nvda"), stand_in("sapi5")
    player = listen(Mode.TEXT)
    for _ in range(4):
        player.tell(player.output.next_mode())
        player.settle()
    wait_until(lambda: len(voice.said()) == 2)
    assert reader.said() == ["reader", "reader"]
    assert (player.printed, player.notices) == ("\nvoice\ntext\n", [])


def test_the_voice_says_that_it_is_leaving_and_then_no_more(stand_in, listen):
    voice = stand_in("sapi5")
    player = listen(Mode.VOICE)
    player.tell("Your turn")
    player.settle()
    assert player.output.next_mode() is Mode.TEXT
    player.tell("Text mode")
    player.tell("3/5")
    wait_until(lambda: len(voice.said()) > 1)
    assert voice.said() == ["Your turn", "Text mode"]
    assert player.printed == "\nYour turn\nText mode\n3/5"


def test_the_next_mode_skips_what_was_found_missing(listen):
    player = listen(Mode.AUTO)
    player.tell("Round 1")
    player.settle()
    assert player.output.next_mode() is Mode.TEXT
    assert player.notices == [OutputNotice.NO_VOICE]


def test_a_change_of_mode_passes_on_what_was_not_yet_told(stand_in, listen):
    reader = stand_in("nvda", speak="hang")
    player = listen(Mode.READER)
    player.tell("Round 1")
    assert reader.frozen.wait(60)
    player.output.set_mode(Mode.TEXT)
    assert player.printed == "\nRound 1"


def test_nothing_heavy_is_imported_before_the_first_message():
    script = (
        "import sys, pipspeak.terminal.keyboard\n"
        "from pipspeak.output.bridge import Mode, Output\n"
        "Output(Mode.VOICE, sound=True, volume=50, rate=50, notify=print, wake=print)\n"
        "heavy = {'accessible_output2', 'blessed', 'pygame', 'speechd', 'subprocess'}\n"
        "print(sorted(heavy & set(sys.modules)), len(sys._current_frames()))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout == "[] 1\n"
