"""Choosing a game: flags, the settings and the menu."""

import json

import pytest

from pipspeak.controls.house_rules import changes_to_make, usual_rules
from pipspeak.folder.store import Folder
from pipspeak.home.settings import settings_in
from pipspeak.session.screens.settings import settings_menu
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.tasks import run_now
from tests.support.commands import pipspeak
from tests.support.seat import Bench


def header_of(tmp_path, *flags, settings=""):
    (tmp_path / "settings.toml").write_text(settings)
    path, env = tmp_path / "game.jsonl", {"PIPSPEAK_HOME": str(tmp_path)}
    pipspeak("play", "--record", path, "--pace", 0, "--bots", "easy", *flags, env=env)
    return json.loads(path.read_text().splitlines()[0])


@pytest.mark.parametrize(
    ("flags", "version", "rules"),
    [
        ("--game line --lead double", 1, {}),
        ("--game fives --players 3", 2, {"game": "fives", "hand": 5}),
        ("--game train --players 8", 2, {"game": "train", "hand": 10}),
        ("--rules latin", 2, {"draw": "none", "teams": 2, "scoring": "race", "lead": "rotate"}),
        (
            "--rules partners --game fives",
            2,
            {"game": "fives", "hand": 5, "draw": "none", "teams": 2},
        ),
    ],
)
def test_flags_reach_the_record(tmp_path, flags, version, rules):
    header = header_of(tmp_path, *flags.split())
    assert (header["pipspeak"], header["rules"]) == (version, rules)


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--game fives --scoring penalty", 'All Fives does not take the option "--scoring"'),
        ("--game train --no-free-draw", "leave it out, or try --game line"),
        ("--game train --players 9", "Mexican Train seats at most 8 players: try --players 8"),
        ("--game train --set 6", "try --set 9"),
    ],
)
def test_what_a_game_cannot_do_is_refused_with_the_nearest_that_works(flags, told):
    done = pipspeak("play", *flags.split())
    assert done.returncode == 2
    assert told in done.stderr


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("", {"limit": 50, "scoring": "race"}),
        ("--game fives", {"game": "fives", "limit": 250}),
        ("--game train", {"game": "train"}),
    ],
)
def test_rules_saved_for_one_game_do_not_spoil_another(tmp_path, flags, rules):
    settings = '[rules]\nlimit = 50\nscoring = "race"\n[rules.fives]\nlimit = 250\n'
    assert header_of(tmp_path, *flags.split(), settings=settings)["rules"] == rules


def test_choosing_another_usual_game_and_coming_back_loses_no_rule(tmp_path):
    folder, path = Folder(tmp_path), tmp_path / "settings.toml"
    path.write_text('# Mine\n[rules]\nlimit = 50\nscoring = "race"\n\n[keys]\nends = "f5"\n')
    for change in ({"game": "train"}, {"hand": 9}, {"game": "fives"}, {"game": "line"}):
        changes = changes_to_make(settings_in(folder).rules, change)
        run_now(folder.change_settings(changes, "rules"))
    settings = settings_in(folder)
    assert not settings.problems
    assert usual_rules(settings.rules) == {"game": "line", "limit": 50, "scoring": "race"}
    assert usual_rules(settings.rules, "train") == {"game": "train", "hand": 9}
    assert path.read_text().startswith("# Mine")


def test_the_form_offers_a_games_own_options_and_keeps_the_edits_that_it_takes():
    bench, accepted = Bench(), []
    form = TableForm(bench.session, {"hand": 3}, "new-start", accepted.append)
    bench.open(form)
    bench.press(*"m\r2\r50\rj", "j", "\r", "j", "\r", "escape")
    assert bench.press(*"g\r\r").endswith("Game: Mexican Train, 2 of 5")
    bench.press(*"m\r")
    assert [row.id for row in bench.session.screens[-1].rows] == ["limit", "hand", "set"]
    bench.press("escape")
    assert bench.press("home").startswith("Start: 2 players, normal, Mexican Train")
    bench.press("\r")
    assert accepted == [{"game": "train", "players": 2, "limit": 50, "bots": ["normal"]}]


def test_the_settings_menu_follows_the_usual_game():
    bench = Bench()
    bench.open(settings_menu(bench.session))
    assert bench.press("end", "k", "\r", "\r").startswith("Game: All Fives")
    assert bench.press("2").startswith("Score limit: 150")


@pytest.mark.parametrize("game", ["fives", "train"])
def test_simulated_records_replay_to_their_winners(tmp_path, game):
    flags = ["--game", game, "--bots", "easy,easy", "--matches", 2, "--seed", 1, "--json"]
    done = pipspeak("simulate", *flags, "--records", tmp_path / "records")
    assert sum(json.loads(done.stdout)["wins"]) == 2
    assert "wins the match" in pipspeak("replay", tmp_path / "records" / "match-1.jsonl").stdout
