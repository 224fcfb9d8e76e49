import json
import re
import sys

import pytest

from pipspeak.records.reader import read_record
from tests.support.commands import copy_example, header, heard, pipspeak, state
from tests.support.pty_game import QUIET

A_TURN = "fr\r "


@pytest.fixture
def record(tmp_path):
    return tmp_path / "بازی 1.jsonl"


def test_a_game_reads_like_play():
    assert heard("play", "--seed", 3, "--bots", "easy", keys="cf\rq") == [
        "Against Ava.",
        "F1 or question mark for keys.",
        "Round 1. Your hand: 0/3, 0/4, 0/5, 0/6, 1/1, 1/2, 3/6.",
        "Ava leads 6/6.",
        "Your turn.",
        "6/6",
        "0/6, fits both, 1 of 2",
        "You play 0/6 right. Ends 6/0.",
        "Ava plays 4/6 left. Ends 4/0.",
        "Your turn.",
        "Game saved.",
    ]


@pytest.mark.parametrize(("side", "ends"), [("r", [4, 4]), ("l", [6, 6])])
def test_with_ends_4_6_the_chosen_side_decides_what_4_6_leaves(tmp_path, side, ends):
    path = copy_example("ends-4-6", tmp_path)
    place = state(path)["hands"][0].index("4/6")
    pipspeak("resume", path, *QUIET, "--pace", 3600, keys="j" * (place + 1) + side + "\r")
    assert state(path)["ends"] == ends


def test_every_play_draw_and_pass_is_told_exactly_once_as_replay_tells_it(record):
    live = heard(
        "play", "--seed", 1, "--players", 3, "--limit", 10_000, "--record", record, keys=A_TURN * 60
    )
    move = re.compile(r"\w+ (play|lead|draw|pass)(s|es)?\b")
    told = [line for line in live if move.match(line) and not line.startswith("Your")]
    lines = [json.loads(line) for line in record.read_text("utf-8").splitlines()]
    assert len(told) == sum("seat" in line for line in lines) > 60
    assert told == [
        line
        for line in pipspeak("replay", record).stdout.splitlines()
        if move.match(line) and not line.startswith("Your")
    ]


def test_a_resumed_game_goes_as_an_unbroken_one_would(tmp_path):
    whole, parted = tmp_path / "whole", tmp_path / "parted"
    heard("play", "--seed", 9, "--record", whole, keys="r\r j" * 24)
    lines = whole.read_text().splitlines(keepends=True)
    mine = max(at for at, line in enumerate(lines[:-1]) if '"seat": 0' in line and "play" in line)
    parted.write_text("".join(lines[: mine + 1]))
    heard("resume", parted)
    again = parted.read_text().splitlines(keepends=True)
    assert again == lines[: len(again)]
    assert len(again) > mine + 1


def test_resume_opens_the_latest_game_with_where_things_stand(record):
    heard("play", "--seed", 1)
    heard("play", "--seed", 3, "--bots", "easy", "--record", record)
    assert heard("resume", keys="ppppppp")[1:6] == [
        "Round 1.",
        "Scores: you 0, Ava 0. Out at 100.",
        "Your hand: 0/3, 0/4, 0/5, 0/6, 1/1, 1/2, 3/6.",
        "Ends 6/6.",
        "Your turn.",
    ]


@pytest.mark.parametrize(
    ("start", "limit"), [(("play", "--limit", 73, "--seed", 3), "at 73"), (("daily",), "3 rounds")]
)
def test_a_resumed_match_gives_its_limit_once(start, limit):
    assert " ".join(heard(*start)).count(limit) == 1
    assert " ".join(heard("resume")).count(limit) == 1


def test_after_resuming_the_history_ends_with_what_was_said_last():
    heard("play", "--seed", 3)
    assert heard("resume", keys="pp")[-3:-1] == ["Your turn.", "Ends 6/6."]


def test_a_cut_last_line_is_dropped_with_a_notice_and_only_resume_cuts_the_file(tmp_path):
    path = copy_example("ends-3-5", tmp_path)
    clean = path.read_bytes()
    path.write_bytes(clean + b'{"seat": 0, "pl')
    assert "Line 4 was cut short" in pipspeak("replay", path, "--json").stderr
    assert path.read_bytes() != clean
    assert heard("resume", path)[0].startswith("Line 4 was cut short")
    assert path.read_bytes() == clean


def test_a_player_who_is_out_can_listen_on_or_skip_to_the_result(tmp_path):
    path = copy_example("next-round-after-elimination", tmp_path)
    assert any(line.startswith("Kian leads") for line in heard("resume", path))
    copy_example(path.stem, tmp_path)
    told = pipspeak("resume", path, *QUIET, "--pace", 3600, keys="x").stdout
    assert "wins the match" in told
    assert state(path)["winners"]


def test_enter_after_the_match_starts_a_new_one_in_a_new_file(record, home):
    told = heard("play", "--seed", 3, "--hand", 1, "--limit", 1, "--record", record, keys="\r\r")
    assert told.count("Against Ava.") >= 2
    assert state(record)["winners"]
    assert {header(path)["rules"]["hand"] for path in (home / "games").glob("*.jsonl")} == {1}


def test_a_record_that_cannot_be_written_is_said_once_and_leaving_asks_first(tmp_path):
    (tmp_path / "file").write_text("")
    told = heard(
        "play", "--seed", 3, "--record", tmp_path / "file" / "game", keys=A_TURN * 2 + "qcqqc"
    )
    assert sum(line.startswith("Not saving") for line in told) == 1
    assert any(line.startswith("You play") for line in told)
    asked = "This game is not saved. Escape again leaves."
    assert (told[-4], told[-2:]) == (asked, [asked, "Goodbye."])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_disk_that_fills_mid_game_costs_no_play_and_leaves_a_record_that_opens(record):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))

    told = heard("play", "--seed", 3, "--record", record, keys=A_TURN * 8, preexec_fn=limit)
    assert sum(line.startswith("Not saving") for line in told) == 1
    assert read_record(record).match.round == 1


def test_a_name_stays_text(record):
    heard("play", "--name", "\x1b]0;x\x07Sam\n{ $x }", "--record", record)
    assert header(record)["players"][0] == {"name": "]0;xSam { $x }"}


def test_stray_bytes_are_answered_and_lose_nothing():
    told = heard("play", "--seed", 3, keys=b"\xff\x00\x1b[99~c")
    assert told[-5:] == ["Unused key."] * 3 + ["6/6", "Game saved."]


@pytest.mark.parametrize(
    ("flags", "players", "rules"),
    [
        ("--rules playroom", 2, {}),
        ("--rules block --limit 50", 2, {"limit": 50, "draw": "none", "scoring": "race"}),
        ("--rules draw --free-draw", 2, {"draw": "until", "scoring": "race"}),
        ("--rules partners --draw one", 4, {"teams": 2, "scoring": "race"}),
        (
            "--rules partners --players 6",
            6,
            {"set": 9, "draw": "none", "teams": 2, "scoring": "race"},
        ),
        ("--bots easy,normal,easy --no-free-draw", 4, {"free_draw": False}),
        ("--rules partners --bots easy,hard", 4, {"draw": "none", "teams": 2, "scoring": "race"}),
        ("--players 16", 16, {"set": 12, "copies": 4}),
    ],
)
def test_flags_and_presets_reach_the_record(record, flags, players, rules):
    heard("play", *flags.split(), "--record", record)
    assert (len(header(record)["players"]), header(record)["rules"]) == (players, rules)


def test_local_play_loads_no_network_or_sound_library():
    imports = pipspeak("play", *QUIET, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "pipspeak.table.room" in imports
    assert not re.findall(
        r"\| +(aiohttp|asyncio|pygame|tomlkit|accessible_output2|pipspeak\.net)\b", imports
    )


def test_a_game_begun_and_continued_from_the_menu_loads_no_asyncio():
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    done = pipspeak(*QUIET, "--lang", "en", "--pace", 0, keys="2\r\rq1\r\r", env=env)
    assert done.stdout.count("Game saved") == 2
    assert not re.findall(r"\| +(aiohttp|asyncio)\b", done.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a voice")
def test_what_is_missing_is_said_once_even_when_piped_keys_end_the_game_at_once(tmp_path):
    nothing = {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "SDL_AUDIODRIVER": "none"}
    done = pipspeak("play", "--output", "voice", keys="cq", env=nothing | {"SPEECHD_CMD": "false"})
    assert [line for line in done.stdout.splitlines() if "found" in line] == [
        "No voice or audio device found, so text only."
    ]
    assert done.stderr == ""
