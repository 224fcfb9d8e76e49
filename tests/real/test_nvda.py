"""Windows Python under Wine, heard through NVDA's real client library by a recorder."""

import json
import re
import time

import pytest

from pipspeak.narration.duration import seconds_to_hear
from pipspeak.narration.words import words_for
from pipspeak.output.backend_thread import CALL_SECONDS
from pipspeak.output.speaker import IDLE_SECONDS
from tests.rigs import play_by_record
from tests.rigs.nvda_recorder import HeardGame, Recorder
from tests.rigs.wine import PYTHON, SOURCE, Wine, drawn, windows_path

PIPSPEAK = (PYTHON, "-m", "pipspeak")
GAME = (*PIPSPEAK, "play", "--seed", 3, "--pace", 0, "--no-sound", "--bots", "easy")
FAILED = words_for("en").text("notice-speech-failed")
SPEAKS = words_for("en").text("notice-reader-on")
UP, DOWN = "\x1b[A", "\x1b[B"


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("nvda")) as wine:
        wine.env["PYTHONPATH"] = windows_path(SOURCE)
        yield wine


@pytest.fixture
def nvda(wine, tmp_path):
    wine.env["PIPSPEAK_HOME"] = windows_path(tmp_path / "home")
    with Recorder(wine, tmp_path / "nvda") as recorder:
        yield recorder


def kinds(calls):
    return " ".join(call.kind for call in calls)


def wait_to_see(game, words):
    game.wait_for(lambda: re.search(drawn(words), game.drawn), words)


@pytest.mark.parametrize(
    ("lang", "keys"), [("en", play_by_record.LATIN), ("fa", play_by_record.PERSIAN)]
)
def test_a_whole_match_is_spoken_in_its_language_and_never_printed(nvda, tmp_path, lang, keys):
    path = tmp_path / "match.jsonl"
    flags = ("--lang", lang, "--limit", 15, "--record", windows_path(path))
    with HeardGame(nvda.start(), *GAME, *flags) as game:
        record, answers = play_by_record.play_to_the_end(game, path, keys)
        assert not re.search(r"\d[/ ]\d", game.drawn)
    voices = [voice for call in nvda.calls for voice in call.voices]
    assert {lang for lang, text in voices if re.search("[A-Za-z]", text)} <= {"en"}
    assert {lang for lang, text in voices if re.search("[آ-ی]", text)} == {lang} - {"en"}
    assert [kinds(a) for a in answers if not re.fullmatch("cancel( ssml)+ braille", kinds(a))] == []
    assert kinds(nvda.calls).count("cancel") == len(answers)
    spoken = " ".join(nvda.said())
    brailled = " ".join(call.text for call in nvda.calls if call.kind == "braille")
    assert "/" not in spoken
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    played = [line["play"] for line in lines if "play" in line]
    assert record.match.winners and len(played) > 10  # noqa: PT018
    assert [t for t in played if t not in brailled and t[::-1] not in brailled] == []


def test_an_arrow_moves_the_caret_on_an_empty_line_and_no_key_prints(nvda):
    with HeardGame(nvda.start(), *GAME) as game:
        game.hear("Your turn")
        wait_to_see(game, "screen reader")
        game.fall_quiet()
        columns = [game.screen.cursor.x]
        before = (game.screen.display, game.screen.cursor.y)
        for key in (DOWN, UP, "c", DOWN):
            game.answer(key)
            game.fall_quiet()
            columns.append(game.screen.cursor.x)
        assert columns == [0, 1, 0, 0, 1]
        assert "0/3" in game.answer("d")[-1].text
        game.fall_quiet()
        assert (game.screen.display, game.screen.cursor.y) == before
        assert game.screen.display[game.screen.cursor.y].isspace()


def test_an_older_nvda_gets_plain_speech_and_a_restarted_one_is_asked_afresh(nvda):
    with HeardGame(nvda.start(old=True), *GAME) as game:
        game.hear("Your turn")
        assert [call[1:] for call in game.answer("c")] == [
            ("cancel", ""),
            ("speak", "6 6"),
            ("braille", "6/6"),
        ]
        # Words that NVDA may not have finished would be told again. The game lets go of them at
        # its next idle look, which nothing shows, so it has as long as for any call to NVDA.
        time.sleep(seconds_to_hear("6 6") + IDLE_SECONDS + CALL_SECONDS)
        nvda.stop()
        nvda.start()
        assert kinds(game.answer("c")) == "cancel ssml braille"
        assert not re.search(drawn(FAILED), game.drawn)


def test_what_was_told_during_a_restart_is_spoken_when_nvda_is_back(nvda):
    with HeardGame(nvda.start(), *GAME) as game:
        game.hear("Your turn")
        game.answer("f")
        nvda.stop()
        game.console.send("r")
        wait_to_see(game, FAILED)
        game.console.send("\r")
        wait_to_see(game, "Your turn")
        nvda.start_slowly(2)
        missed = " ".join(call.words for call in game.answer())
        assert re.search("You play 0 6.*Your turn", missed)
        assert FAILED not in missed
        assert kinds(game.answer("c")) == "cancel ssml braille"


def test_nvda_is_heard_after_every_restart_in_one_game(nvda):
    with HeardGame(nvda.start(), *GAME) as game:
        game.hear("Your turn")
        for restart in range(6):
            game.answer("c")
            nvda.stop()
            game.mark = len(nvda.calls)
            if restart % 2:
                game.console.send("w")
            nvda.start_slowly(1)
            if not restart % 2:
                game.console.send("w")
            game.hear("Pips 32")


@pytest.mark.parametrize("fault", ["hang", "gone"])
def test_a_stall_costs_no_message_and_is_told_once(nvda, fault):
    with HeardGame(nvda.start(), *GAME) as game:
        game.hear("Your turn")
        game.fall_quiet()
        with nvda.fault(fault):
            game.console.send("c")
            wait_to_see(game, FAILED)
            time.sleep(CALL_SECONDS / 2)
        game.wait_for(lambda: len(re.findall(drawn(SPEAKS), game.drawn)) == 2, "the return")
        assert re.search("cancel ssml braille$", kinds(nvda.calls))
        assert nvda.calls[-2].words == "6 6"
        assert len(re.findall(drawn(FAILED), game.drawn)) == 1
        assert kinds(game.answer("w")).startswith("cancel ssml")


def test_nvda_started_after_the_game_is_told_the_game_so_far(nvda):
    with HeardGame(nvda, *GAME) as game:
        wait_to_see(game, "No voice")
        nvda.start()
        game.hear("Your hand")
        game.hear("Your turn")
        assert kinds(game.answer("c")) == "cancel ssml braille"


def test_doctor_knows_an_old_nvda_and_a_sleeping_one(nvda, tmp_path):
    report = tmp_path / "report.txt"
    nvda.start(old=True)
    with nvda.fault("asleep"), HeardGame(nvda, *PIPSPEAK, "doctor", "--report", report.name) as run:
        assert run.finish() == 1
    written = (nvda.wine.folder / report.name).read_text("utf-8")
    for expected in ("doctor-nvda-asleep", "doctor-language-unknown", "Wine", "NVDA: running"):
        assert expected in written
