import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.folder.store import Folder, home_folder
from pipspeak.session.tasks import run_now
from tests.support.commands import header, heard, pipspeak

CLEAN = """\
# My own words.
name = "سام"
sound = false  # too loud
volume = 50
pace = 0.5
verbosity = "brief"

[rules]
limit = 150
draw = "until"

[keys]
ends = "g"
"""


@pytest.fixture
def load(home):
    def load(data):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        return Launch()

    return load


def save(changes, section=None):
    run_now(Folder(home_folder()).change_settings(changes, section))


def contents(call):
    return call.settings.values, call.settings.rules, call.settings.keys


def problems(call):
    return [message.text.partition("settings.toml")[2] for message in call.settings_problems()]


def test_a_version_1_file_opens_whole(load):
    assert contents(load(CLEAN)) == (
        {"name": "سام", "sound": False, "volume": 50, "pace": 0.5, "verbosity": "brief"},
        {"limit": 150, "draw": "until"},
        {"ends": ("g",)},
    )


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("false", "False").replace("brief", "BRIEF").replace('"g"', '"G"'),
        CLEAN.replace('"', ""),
        CLEAN.replace('"g"', "[g]").replace('"سام"', "«سام» # me").replace("false", "off"),
        CLEAN.replace('"g"', '[\n"g",\n]').replace('"brief"', "“brief”").replace("0.5", "0,5"),
        CLEAN.encode().replace(b"too loud", "بلند".encode("cp1256")) + b"# caf\xe9\n" * 9,
        CLEAN.replace("[rules]", "[Rules]").replace("volume", "Volume"),
        CLEAN.replace("= 50", "= ۵۰").replace("150", '"۱۵۰"').replace("0.5", "۰٫۵"),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one_and_can_be_changed(load, saved):
    call = load(saved)
    save({"volume": 50})
    save({"limit": 150}, "rules")
    assert problems(call) == problems(Launch()) == []
    assert contents(call) == contents(Launch()) == contents(load(CLEAN))


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("volume = 50", "volume = = 50", ", line 4, is not valid TOML"),
        ("volume = 50", "volume = 500", ": volume must be 0 to 100, not 500"),
        ("volume = 50", "volum = 50", ": volum is not a setting"),
        ("volume = 50", "volume = [50", ", line 4, is not valid TOML"),
        ("volume = 50", "volume = " + "9" * 5000, ": volume must be 0 to 100, not 999"),
        ("volume = 50", "volume = 0x" + "f" * 5000, ": volume must be 0 to 100, not 0xf"),
        ("volume = 50", "volume = { a = 0x" + "f" * 5000 + " }", ", line 4, is not valid TOML"),
        ("volume = 50", "volume = 50\nvolume = 60", ", line 5, is not valid TOML"),
        ('"سام"', "Sam#1", ", line 2, is not valid TOML"),
        ("[rules]", "[rules", ", line 8, is not valid TOML"),
        ("limit = 150", "limit = 150\n[rules]", ", line 10, is not valid TOML"),
        ("limit = 150", "limit = 0", ": rules.limit must be 1 to 10000, not 0"),
        ('ends = "g"', 'ends = "s"', ': s cannot be for both "the ends" and "scores"'),
        ('ends = "g"', "leave = []", ': "back, or leave" must keep a key'),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_with_its_line_or_key_and_the_rest_is_read(load, old, new, named):
    call = load(CLEAN.replace(old, new))
    (problem,) = problems(call)
    assert problem.startswith(named)
    assert (call.preferences["pace"], call.settings.rules["draw"]) == (0.5, "until")


@pytest.mark.parametrize(
    "broken", [b"volume = = 5\n", 'name = "سام"\n'.encode("cp1256"), b"#" * 70_000]
)
def test_a_file_that_could_not_be_parsed_is_never_overwritten(load, home, broken):
    call = load(broken)
    assert len(problems(call)) == 1
    with pytest.raises(PipspeakError):
        save({"volume": 10})
    assert (home / "settings.toml").read_bytes() == broken


def test_saving_keeps_comments_and_leaves_no_other_file(load, home):
    load(CLEAN)
    save({"sound": True, "lang": "fa", "name": None})
    text = (home / "settings.toml").read_text("utf-8")
    assert ("# My own words." in text, "sound = true  # too loud" in text) == (True, True)
    assert (Launch().preferences["lang"], Launch().preferences["name"]) == ("fa", None)
    assert sorted(path.name for path in home.iterdir()) == ["locks", "settings.toml"]


@pytest.mark.parametrize("name", ["Sam Smith", "O'Brien", "007", "True", "a\\b"])
def test_an_unquoted_name_is_read_as_written(load, name):
    assert load(f"name = {name}  # me").preferences["name"] == name


def test_sound_lines_are_read_among_any_number_of_broken_ones(load):
    call = load("oops\n" * 500 + CLEAN)
    assert problems(call)[10:] == [" has more such lines, from line 11."]
    assert contents(call) == contents(load(CLEAN))


def test_saving_keeps_the_bytes_of_a_comment_in_a_code_page(load):
    comment = "# صدا\r\n".encode("cp1256")
    saved = load(comment + b"volume = 5\r\n").settings
    save({"volume": 10})
    assert saved.path.read_bytes() == comment + b"volume = 10\r\n"


@pytest.mark.parametrize(
    "text",
    [
        "rules = { limit = 150, hand = 5 }",
        "rules.limit = 150\npace = nan\nrules.hand = 5",
        "[rules]\nlimit = 1\nhand = 5\nHand = 6\n[Rules]\nlimit = 2",
    ],
)
def test_a_rule_is_changed_however_its_table_is_written(load, text):
    load(text)
    save({"limit": 20, "hand": None, "draw": "none"}, "rules")
    assert Launch().settings.rules == {"limit": 20, "draw": "none"}


@pytest.mark.parametrize("written", ["volume = 10 pace = 1", "volume = 10"])
def test_a_text_that_does_not_read_back_never_replaces_the_file(load, monkeypatch, written):
    monkeypatch.setattr("tomlkit.dumps", lambda _: written)
    saved = load(CLEAN).settings
    with pytest.raises(PipspeakError):
        save({"volume": 10})
    assert saved.path.read_text("utf-8") == CLEAN


def test_a_read_only_file_is_left_alone_and_the_player_is_told(load):
    path = load(CLEAN).settings.path
    path.chmod(0o444)
    done = pipspeak(
        "play", "--output", "text", "--sound", keys="-", env={"SDL_AUDIODRIVER": "dummy"}
    )
    assert "permission is denied" in done.stdout
    assert path.read_text("utf-8") == CLEAN


@pytest.mark.parametrize("name", [None, "A much longer name"])
def test_saving_keeps_a_symbolic_link_and_permissions(load, tmp_path, name):
    saved, original = load(CLEAN).settings, tmp_path / "original"
    saved.path.rename(original)
    original.chmod(0o664)
    saved.path.symlink_to(original)
    save({"name": name})
    assert (saved.path.samefile(original), original.stat().st_mode & 0o777) == (True, 0o664)
    assert (Launch().preferences["name"], problems(Launch())) == (name, [])


def test_a_file_that_cannot_be_replaced_stays_as_it_was_and_the_save_is_refused(
    load, home, monkeypatch
):
    def refuse(*_):
        raise PermissionError(13, "denied")

    monkeypatch.setattr(os, "replace", refuse)
    load(CLEAN)
    with pytest.raises(PipspeakError, match="settings-unwritable"):
        save({"volume": 5})
    assert (Launch().preferences["volume"], list(home.glob("*.part"))) == (50, [])


def test_a_pipe_in_the_files_place_is_neither_waited_for_nor_replaced(home):
    home.mkdir(exist_ok=True)
    os.mkfifo(home / "settings.toml")
    with pytest.raises(PipspeakError, match="settings-unwritable"):
        save({"volume": 5})
    assert (home / "settings.toml").is_fifo()


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("=\"'[]{}.#\n\\x1۱ ", max_size=4))
def test_no_damaged_file_causes_a_traceback(load, at, removed, added):
    call = load(CLEAN[:at] + added + CLEAN[at + removed :])
    assert all("settings.toml" in message.text for message in call.settings_problems())
    try:
        save({"hand": 5}, "rules")
    except PipspeakError:
        assert call.settings.problems
    else:
        assert Launch().settings.rules["hand"] == 5


def test_a_flag_beats_the_file_and_the_file_beats_the_default(load, tmp_path):
    load(CLEAN)
    told = heard("play", "--seed", 3, "--limit", 20, "--record", tmp_path / "game", keys="cg")
    assert header(tmp_path / "game")["rules"] == {"limit": 20, "draw": "until"}
    assert header(tmp_path / "game")["players"][0]["name"] == "سام"
    assert told[-4:-1] == ["You on 6/6.", "Unused key.", "6/6"]


def test_a_broken_file_is_said_and_the_game_goes_on(load):
    load("oops")
    told = heard("play", "--seed", 3)
    assert ("line 1" in told[0], "Your turn." in told) == (True, True)


def test_the_volume_keys_are_remembered():
    done = pipspeak("play", "--output", "text", keys="--+-", env={"SDL_AUDIODRIVER": "dummy"})
    assert "Volume 50." in done.stdout
    assert Launch().preferences["volume"] == 50


def test_a_table_that_the_file_makes_impossible_is_refused_by_naming_the_file(load):
    load("[rules]\nset = 18\ncopies = 4\n")
    assert pipspeak("play").stderr.endswith("settings.toml.\n")


def test_a_players_own_key_wins_over_a_newer_default(load):
    assert problems(load('[keys]\nscores = "f6"\n')) == []
    keymap = Launch().preferences.keymap
    assert (keymap.command("f6"), keymap.command("s")) == ("scores", None)


def test_a_number_that_may_be_one_or_a_thousand_is_named_as_ambiguous(load):
    call = load("[rules]\nlimit = 1.000\n")
    assert (call.settings.rules, "ambiguous as 1.000" in problems(call)[0]) == ({}, True)
    assert load("[rules]\nlimit = 1,000\n").settings.rules == {"limit": 1000}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "x = {{ {} = 1 }}", "x = [\n{{ {} = 1 }}]"])
def test_a_key_of_many_thousand_parts_is_refused_in_little_memory(home, line):
    import resource

    home.mkdir()
    (home / "settings.toml").write_text(line.format("a" + ".a" * 30_000))
    done = pipspeak(
        "stats", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, [1 << 29] * 2)
    )
    assert (done.returncode, "settings.toml, line" in done.stderr) == (0, True)


def test_two_terminals_that_change_settings_at_once_lose_no_change(home):
    script = (
        "import sys\n"
        "from pipspeak.cli.launch import Launch\n"
        "from pipspeak.session.tasks import run_now\n"
        "home = Launch().home\n"
        "print(flush=True), input()\n"
        "for at in range(20): run_now(home.save_settings({f'{sys.argv[1]}{at}': at}, None))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "ab"]
    for each in both:
        each.stdout.readline()
    for each in both:
        os.write(each.stdin.fileno(), b"\n")
    assert [(each.communicate(timeout=100)[0], each.returncode) for each in both] == [(b"", 0)] * 2
    assert len(Folder(home).read_settings()[0]) == 40
