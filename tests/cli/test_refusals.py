import pytest

from pipspeak.cli.flags import MENU, SUBCOMMANDS
from pipspeak.cli.main import main
from tests.support.commands import copy_example


def files_under(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("dance", "resume"),
        ("play --limt 5", "--limit"),
        ("play --limit", "--limit"),
        ("play --limit 0", "10000"),
        ("play --pace nan", "3600"),
        ("play --no-sound=yes", "--no-sound"),
        ("play extra", "extra"),
        ("play --bots genius", "normal"),
        ("play --players 2 --bots easy,easy", "--players"),
        ("play --players 17", "16"),
        ("play --players 5 --set 6", "--set 9"),
        ("play --set 18 --copies 2", "--copies 1"),
        ("play --players 5 --teams 2", "--players 4 --teams 2"),
        ("play --players 4 --team-out all", "--teams 2"),
        ("play --players 4 --team-out first", "--teams 2"),
        ("play --set 6 --hand 15", "--set 9"),
        ("play --record broken.jsonl", "pipspeak resume"),
        ("resume", "pipspeak play"),
        ("resume missing.jsonl", "missing.jsonl"),
        ("resume broken.jsonl", "broken.jsonl"),
        ("resume all-reach-the-limit.jsonl", "pipspeak replay"),
        ("resume .", "."),
        ("replay", "FILE"),
        ("replay broken.jsonl --json", "broken.jsonl"),
        ("review", "pipspeak play"),
        ("review all-reach-the-limit.jsonl --seat 2", "--seat"),
        ("simulate --matches 1", "--bots"),
        ("simulate --bots easy --matches 1", "easy,normal"),
        ("simulate --bots easy,easy --matches 1 --records .", "."),
    ],
)
def test_a_refusal_is_one_sentence_with_a_way_out_and_changes_no_file(
    command, names, lang, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    copy_example("all-reach-the-limit", tmp_path)
    (tmp_path / "broken.jsonl").write_text("oops\n")
    before = files_under(tmp_path)
    assert main([*command.split(), "--lang", lang]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), err.endswith(".\n")) == ("", 1, True)
    assert names in err
    assert err.isascii() == (lang == "en")
    assert files_under(tmp_path) == before


@pytest.mark.parametrize("command", [name for name in SUBCOMMANDS if name != MENU])
def test_help_names_every_flag_in_the_players_language(command, capsys):
    assert main(["--lang", "fa", command, "--help"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 1 + len(SUBCOMMANDS[command].flags)
    assert not any(line.isascii() for line in lines)
