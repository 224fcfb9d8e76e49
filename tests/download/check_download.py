"""The built download, as a player meets it. .ci/windows runs this, and .ci/run does not."""

import re
import subprocess
import time
import tomllib
import zipfile
from pathlib import Path

import pexpect
import pytest

from pipspeak.records.reader import read_record
from tests.rigs.nvda_recorder import HeardGame, Recorder
from tests.rigs.play_by_record import play_to_the_end
from tests.rigs.wine import QUIET, Wine, windows_path
from tests.support.speech_waiting import wait_until

pytestmark = pytest.mark.timeout(900)

PROJECT = Path(__file__).parents[2]
SETUP, ZIP = PROJECT / "dist/pipspeak-setup.exe", PROJECT / "dist/pipspeak-windows.zip"
VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
FOLDER = "بازی‌های مینا/دومینو"
LINK = r"http://[^/\s]+/\S+"
PIPED = {"input": b"", "capture_output": True}
MOST_MEGABYTES = 65


class Computer(Wine):
    """A new Wine prefix, with no Python, where the game keeps its files in the usual place."""

    def __init__(self, folder):
        super().__init__(folder, folder / "prefix")
        del self.env["PIPSPEAK_HOME"]
        self.run("winecfg", "-v", "win10")
        self.drive = folder / "prefix/drive_c"
        self.installed = self.drive / FOLDER
        self.program = self.installed / "pipspeak.exe"

    @property
    def home(self):
        (local,) = self.drive.glob("users/*/AppData/Local")
        return local / "pipspeak"

    def install(self, folder=FOLDER):
        # NSIS takes the rest of its command line as the folder, and no quotation marks.
        place = ("/D=C:\\" + folder.replace("/", "\\")).split(" ")
        return subprocess.run(["wine", SETUP, "/S", *place], env=self.env, **QUIET).returncode

    def shortcuts(self):
        return list(self.drive.glob("users/**/Start Menu/Programs/Pipspeak.lnk"))

    def is_listed(self):
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pipspeak"
        return not subprocess.run(["wine", "reg", "query", key], env=self.env, **QUIET).returncode

    def players_files(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def computer(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("computer")) as computer:
        assert computer.install() == 0
        yield computer


@pytest.fixture(scope="module")
def nvda(computer):
    with Recorder(computer, computer.folder / "nvda") as recorder:
        yield recorder.start()


def newest(folder):
    return max(folder.rglob("*.jsonl"), key=lambda path: path.stat().st_mtime, default=None)


def test_the_very_first_launch_plays_a_match_against_hard_through_nvda(computer, nvda):
    with HeardGame(nvda, computer.program, "play", "--bots", "hard", "--pace", 0) as game:
        path = game.wait_for(lambda: newest(computer.home), "a saved game")
        record, answers = play_to_the_end(game, path)
        assert record.match.winners
        assert not re.search(r"\d[/ ]\d", game.drawn), "the game fell back to text"
        assert game.finish("\x03") == 0
    assert all(answer[1].kind == "ssml" for answer in answers)


def test_with_no_arguments_it_speaks_a_menu(computer, nvda, monkeypatch, tmp_path):
    monkeypatch.setitem(computer.env, "PIPSPEAK_HOME", windows_path(tmp_path))
    with HeardGame(nvda, computer.program) as game:
        game.fall_quiet(1)
        assert {lang for call in game.answer("2") for lang, _ in call.voices} >= {"fa"}
        assert game.answer("\x1b[B")[1].voices[0][0] == "fa"
        assert game.finish("\x03") == 0


def test_text_mode_draws_the_board_with_no_slash_for_nvda_to_read(computer, nvda):
    with computer.open_console(computer.program, "play", "--output", "text", "--pace", 0) as game:
        game.expect(r"\d \d")
        game.send("d")
        game.expect(r"\[\d \d\]")


def test_it_hosts_a_table_that_a_guest_joins_and_a_hard_bot_plays_at(computer, nvda, tmp_path):
    path = tmp_path / "table.jsonl"
    table = ("--players", 3, "--bots", "hard", "--seed", 1, "--record", windows_path(path))
    listening = ("--bind", "127.0.0.1", "--port", 0, "--pace", 0, "--lang", "en")
    with HeardGame(nvda, computer.program, "host", *table, *listening) as host:
        start = host.mark

        def link():
            lines = (call.text for call in nvda.calls[start:] if call.kind == "braille")
            return re.search(LINK, " ".join(lines))

        joining = ("join", host.wait_for(link, "the link")[0], "--name", "Mina", "--output", "text")
        with computer.open_console(computer.program, *joining) as guest:
            host.hear("Mina")
            host.answer("\r")
            host.wait_for(path.exists, "the deal")

            def bot_has_moved():
                record = read_record(path)
                bot = next(seat for seat, player in enumerate(record.header.players) if player[1])
                for console in (host.console, guest):
                    for key in "fr\r ":
                        console.send(key)
                        time.sleep(0.2)
                guest.expect([".+", pexpect.TIMEOUT], timeout=0)
                return f'"seat": {bot}' in path.read_text("utf-8")

            host.wait_for(bot_has_moved, "the bot's move")
            assert "Mina" in [player[0] for player in read_record(path).header.players]
        assert host.finish("\x03") == 0
        assert "http://" in host.drawn


def test_the_window_stays_until_the_player_has_heard_the_error(computer, nvda):
    with HeardGame(nvda, computer.program, "resume", "no-such-game") as game:
        game.hear("no-such-game")
        time.sleep(1.5)
        assert "no-such-game" in game.answer("a")[1].words
        assert game.finish("\r") == 2


def test_every_backend_and_the_sound_load(computer, nvda):
    """Wine has SAPI with no voices, so that it is found missing only once COM has loaded."""
    computer.run(computer.program, "doctor", "--report", "report.txt")
    report = (computer.folder / "report.txt").read_text("utf-8")
    assert "ok: doctor-speech-works, NVDA" in report
    assert "ok: doctor-sound-right" in report
    assert "doctor-speech-broken" not in report
    assert not re.search("ImportError|ModuleNotFoundError|FAULT", report)


def test_the_zip_is_the_installed_folder_and_runs_from_anywhere(computer, tmp_path):
    zipfile.ZipFile(ZIP).extractall(tmp_path / "پوشه")
    folder = tmp_path / "پوشه/pipspeak"
    files = {path.relative_to(folder) for path in folder.rglob("*")}
    installed = {path.relative_to(computer.installed) for path in computer.installed.rglob("*")}
    assert installed - files == {Path("uninstall.exe")}
    assert sum((folder / file).stat().st_size for file in files) < MOST_MEGABYTES * 10**6
    assert computer.run(folder / "pipspeak.exe", "--version").split() == ["pipspeak", VERSION]
    workers = ("wine", folder / "pipspeak.exe", "simulate", "--bots", "easy,normal", "--json")
    ran = subprocess.run([*workers, "--matches", "200"], env=computer.env, **PIPED)
    assert (ran.returncode, ran.stdout[:1]) == (0, b"{"), ran.stderr.decode()
    notices = re.findall("^== (\\S+)", (folder / "NOTICES.txt").read_text("utf-8"), re.MULTILINE)
    assert {"python", "openssl", "pygame", "aiohttp", "psutil", "NVDA", "pyinstaller"} <= set(
        notices
    )
    assert not {"sqlalchemy", "alembic", "argon2-cffi", "openskill"} & set(map(str.lower, notices))


def test_the_setup_leaves_a_running_game_and_another_programs_folder_alone(computer, nvda):
    (theirs := computer.drive / "other/_internal/theirs.dll").parent.mkdir(parents=True)
    theirs.touch()
    assert computer.install("other") != 0
    assert theirs.exists()
    with HeardGame(nvda, computer.program) as game:
        game.fall_quiet(1)
        assert computer.install() != 0
        assert (computer.installed / "_internal/base_library.zip").exists()
        assert game.finish("\x03") == 0


def test_an_upgrade_and_an_uninstall_leave_saves_and_settings_alone(computer):
    (computer.home / "settings.toml").write_text('lang = "fa"\n')
    kept = computer.players_files()
    (stale := computer.installed / "_internal/stale.pyd").touch()
    (own := computer.installed / "my game.jsonl").touch()

    assert computer.install() == 0
    assert (stale.exists(), len(computer.shortcuts()), computer.is_listed()) == (False, 1, True)
    save = next(path for path in kept if path.suffix == ".jsonl")
    assert computer.run(computer.program, "replay", windows_path(save), "--json").startswith("{")

    computer.run(computer.installed / "uninstall.exe", "/S")
    wait_until(lambda: list(computer.installed.iterdir()) == [own], "the uninstaller")
    assert (computer.shortcuts(), computer.is_listed()) == ([], False)
    assert computer.players_files() == kept
