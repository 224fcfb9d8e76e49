"""The built wheel under Windows Python on Wine, which has no NVDA, JAWS or SAPI voice."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs.wine import Windows, drawn, windows_path

PROJECT = Path(__file__).parents[2]
QUICK = ("--pace", "0", "--no-sound")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    windows = Windows(folder)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    # With no index, this fails if a dependency's marker asks for more than the rig holds.
    windows.run(windows.python, "-m", "pip", "install", "--no-index", wheel.name)
    with windows:
        yield windows


def test_the_backends_and_the_mixer_load_and_tell_what_is_not_running(windows):
    script = (
        "import json, pipspeak\n"
        "from pipspeak.output.checks import Message, check_all\n"
        "found = check_all('fa', lambda kind: Message(kind, kind))\n"
        "print(json.dumps([pipspeak.__file__, [[f.id, *f.details.values()] for f in found]]))"
    )
    location, found = json.loads(windows.run(windows.python, "-c", script))
    assert location.startswith(windows_path(windows.folder))
    assert found[:3] == [
        ["doctor-reader-off", "NVDA"],
        ["doctor-reader-off", "JAWS"],
        ["doctor-voice-missing", "SAPI", "win32"],
    ]
    assert found[-2:] == [["doctor-sound-left"], ["doctor-sound-right"]]


def test_the_console_gives_every_key_whole(windows):
    console = windows.open_console(
        windows.python, windows_path(PROJECT / "tests/rigs/echo_keys.py")
    )
    with console:
        console.expect_exact("typed")
        for typed, key in [
            ("ز", "\\u0632"),
            ("à", "\\xe0"),
            ("\u200c", "\\u200c"),
            ("\u200d", "\\u200d"),
            ("\x1b[A", "up"),
            ("\x1b[D", "left"),
            ("\x1b[C", "right"),
            ("\x1b[H", "home"),
            ("\x1b[F", "end"),
            ("\x1b[3~", "delete"),
            ("\x1b[1;5D", "ctrl+left"),
            ("\x1b[1;5C", "ctrl+right"),
            ("\x1b[3;5~", "ctrl+delete"),
            ("\x1b[Z", "shift+tab"),
            ("\x1b[6~", "pagedown"),
            ("\x1bOP", "f1"),
            ("\x1b", "escape"),
            ("\x7f", "backspace"),
            ("\r", "enter"),
        ]:
            console.send(typed)
            console.expect_exact(f"<{key}>")
        console.sendintr()
        console.expect_exact("ended")


def test_either_alt_refuses_a_letter_and_what_a_layout_types_arrives(windows):
    right_alt, left_alt, control, shift = 0x1, 0x2, 0x8, 0x10
    presses = [
        (ord("L"), "l", left_alt, "unknown"),
        (ord("L"), "l", right_alt, "unknown"),
        (ord("L"), "\0", right_alt | control, "unknown"),
        (ord("L"), "ł", right_alt | control, "ł"),
        (ord("1"), "\u200d", control | shift, "\u200d"),
        (ord(" "), "\u200c", shift, "\u200c"),
        (0x08, "\x7f", control, "ctrl+backspace"),
        (0x08, "\b", 0, "backspace"),
    ]
    # Wine makes none of these from a terminal's bytes, so they are put in the console's queue.
    script = (
        "import ctypes, queue\n"
        "from pipspeak.terminal.keyboard_windows import _InputRecord, _console, _kernel, listen\n"
        "keys, count = queue.SimpleQueue(), ctypes.c_ulong()\n"
        "with listen(keys.put):\n"
        f"  for key, typed, held, wanted in {presses!a}:\n"
        "    press = ctypes.byref(_InputRecord(1, True, 1, key, 0, ord(typed), held))\n"
        "    _kernel.WriteConsoleInputW(_console(), press, 1, ctypes.byref(count))\n"
        "    assert keys.get(timeout=20) == wanted, (key, held)"
    )
    with windows.open_console(windows.python, "-c", script) as console:
        shown = console.read()
    assert console.exitstatus == 0, shown


def test_closing_the_window_leaves_the_game_time_to_end(windows):
    # Windows calls CtrlRoutine on a new thread, and ends the process when that returns.
    script = (
        "import ctypes, os, queue, threading, time\n"
        "from pipspeak.terminal.keyboard import Keyboard\n"
        "close = lambda: (ctypes.WinDLL('kernelbase').CtrlRoutine(2), os._exit(9))\n"
        "keys = queue.SimpleQueue()\n"
        "with Keyboard(keys.put):\n"
        "  threading.Thread(target=close, daemon=True).start()\n"
        "  keys.get()\n"
        "  time.sleep(0.2)"
    )
    with windows.open_console(windows.python, "-c", script) as console:
        shown = console.read()
    assert console.exitstatus == 0, shown


def test_a_game_played_by_persian_keys_is_saved_and_resumed_under_a_persian_name(windows):
    record = windows.folder / "بازی‌های مینا" / "دومینو.jsonl"
    record.parent.mkdir()
    path = windows_path(record)
    flags = ("--seed", "3", "--name", "مینا", "--record", path, "--pace", "0")
    with windows.open_console(windows.pipspeak, "play", *flags) as console:
        for keys, answer in [
            ("", "No voice found"),
            ("ز", "6/6"),
            ("ب", "0/6, fits both, 1 of 2"),
            ("ق\r", "You play 0/6 right"),
            ("", "Your turn"),
            ("ض", "Game saved"),
        ]:
            console.send(keys)
            console.expect(drawn(answer))
        console.read()
    assert console.exitstatus == 0
    assert "مینا" in json.dumps(json.loads(record.read_bytes().splitlines()[0]), ensure_ascii=False)

    before = json.loads(windows.run(windows.pipspeak, "replay", path, "--json"))
    assert before["ends"] == [6, 0]
    keys = "زبم\r\n".encode()
    told = windows.run(windows.pipspeak, "resume", path, "--lang", "fa", *QUICK, keys=keys)
    assert "6/0" in told.splitlines()
    assert "نوبتِ شما" in told
    after = json.loads(windows.run(windows.pipspeak, "replay", path, "--json"))
    assert after != before


def test_a_token_is_saved_though_an_antivirus_holds_its_file_for_a_moment(windows):
    script = (
        "import os, sys, pathlib, time\n"
        "from pipspeak.folder.store import Folder\n"
        "folder, sleep = Folder(pathlib.Path(sys.argv[1])), time.sleep\n"
        "folder.change('seats/one', {'token': 'old'})\n"
        "held = folder.locate('seats/one').open('rb')\n"
        "time.sleep = lambda seconds: (held.close(), sleep(seconds))\n"
        "folder.change('seats/one', {'token': 'new'})\n"
        "print(held.closed, folder.read('seats/one')['token'], *os.listdir(folder.path / 'seats'))"
    )
    told = windows.run(windows.python, "-c", script, windows_path(windows.folder / "held"))
    assert told.split() == ["True", "new", "one.json"]
