import re
import tomllib

import pytest

from tests.support.commands import copy_example, header, heard

CONTINUE, NEW_GAME, SETTINGS, HELP = "1\r", "4\r", "6\r", "7\r"
ESCAPE = "\x1b"


def menu(keys, lang="en"):
    return heard("--lang", lang, keys=keys)


def saved(home):
    return tomllib.loads((home / "settings.toml").read_text("utf-8"))


def games(home):
    return [
        header(path)
        for path in sorted(home.glob("games/*.jsonl"), key=lambda p: p.stat().st_mtime_ns)
    ]


def test_the_language_is_asked_once_in_both_languages_and_never_by_play(home):
    assert heard("play")[0] == "Against Ava."
    first = heard(keys="g۲")
    assert first[:2] == first[2:4]
    assert (first[0].startswith("For English"), first[1].startswith("برای فارسی")) == (True, True)
    assert saved(home) == {"lang": "fa"}
    assert heard()[0] == "منوی پیپ‌اسپیک."


def test_f2_leads_back_to_english_from_any_screen(home):
    assert "English." in heard("play", "--lang", "fa", keys="\x1bOQ")
    assert menu(SETTINGS + "\x1bOQj", "fa")[-2].startswith("Name: not set, 2 of")
    assert saved(home) == {"lang": "en"}


def test_choosing_persian_in_the_settings_says_the_way_back_in_english():
    assert menu(SETTINGS + "\rj\r")[-3] == "F2: English."


def test_each_item_says_its_name_value_and_place():
    lines = menu("jjjj1k")[1:]
    count = lines[0].split()[-1]
    assert [*lines[:5], lines[5]] == [
        f"New game, 4 of {count}",
        f"Tutorial, 5 of {count}",
        f"Settings, 6 of {count}",
        f"Help, 7 of {count}",
        f"Play with friends, 8 of {count}",
        f"Continue, 1 of {count}",
    ]
    assert lines[6] == f"Club, {count} of {count}"
    assert [line[:-3] for line in menu(SETTINGS + "7\r")[4:6]] == [
        "Sounds: off, 7 of",
        "Sounds: on, 7 of",
    ]


def test_new_game_remembers_the_last_table(home):
    partners, easy_bots, limit = "m\r\r4\r", "b\r2\r", "2\r۳۰\rq"
    menu(NEW_GAME + partners + limit + easy_bots + "\r")
    assert "Start: 4 players, easy, first to 30, no drawing, in 2 teams" in "".join(
        menu(NEW_GAME + "\r")
    )
    first, second = games(home)
    assert (
        first["rules"]
        == second["rules"]
        == {"limit": 30, "draw": "none", "teams": 2, "scoring": "race"}
    )
    assert first["players"] == second["players"]
    assert first["seed"] != second["seed"]


def test_each_bot_the_seed_and_the_record_can_be_set(tmp_path):
    path = tmp_path / "my game.jsonl"
    three, second_is_easy = "3\r3\r", "b\r1k\rj\r2\rq"
    menu(NEW_GAME + three + second_is_easy + f"m\rk\r{path}\rk\r12\rq1\r")
    assert [player.get("bot") for player in header(path)["players"]] == [None, "normal", "easy"]
    assert header(path)["seed"] == 12


def test_an_impossible_table_is_explained_in_words_and_the_menu_stays(home):
    told = menu(NEW_GAME + "3\r5\r" + "m\r7\r6\rq" + "1\r")
    assert told[-2] == "5 players need 35 tiles, and that set has 28: try Top number 9."
    assert games(home) == []


def test_continue_lists_games_by_date_players_and_score_and_names_a_damaged_one(home):
    (home / "games").mkdir(parents=True)
    copy_example("penalty-21", home / "games")
    copy_example("all-reach-the-limit", home / "games")
    (home / "games" / "torn.jsonl").write_text("oops\n")
    told = "\n".join(menu(CONTINUE + "j"))
    assert re.search(r"the easy bot, round 1: you 21, Ava 0. Today \d\d:\d\d, item \d of 2", told)
    assert "Cannot be opened: torn.jsonl" in told
    both = "\n".join(menu(CONTINUE + "1\r") + menu(CONTINUE + "2\r"))
    assert ("torn.jsonl, line 1" in both, "Enter deals." in both) == (True, True)


def test_a_typed_name_keeps_its_real_letters(home):
    menu(SETTINGS + "2\rزهرا\u200cq Xx\x7f\r")
    assert saved(home) == {"name": "زهرا\u200cq X"}


def test_a_number_out_of_range_is_asked_again_and_escape_changes_nothing(home):
    told = menu(SETTINGS + "4\r5000\r" + ESCAPE)
    assert "Listening speed must be 100 to 1000, not 5000." in told
    assert not (home / "settings.toml").exists()


def test_the_usual_rules_are_saved_and_used_by_play(home):
    menu(SETTINGS + "kk\rj\r4\r")
    assert saved(home) == {"rules": {"draw": "none", "teams": 2, "scoring": "race"}}
    assert heard("play")[0] == "Your partner is Kian."


def test_a_change_that_cannot_be_saved_says_so(home):
    home.mkdir()
    (home / "settings.toml").write_text("oops")
    assert any("holds only until you leave" in line for line in menu(SETTINGS + "7\r"))
    assert (home / "settings.toml").read_text() == "oops"


@pytest.mark.parametrize(
    "keys",
    [
        NEW_GAME + "j\r\r\rj\rjqj\rjqj\r" + ("j\r\t\t" + ESCAPE + "a") * 7 + "j" * 15,
        SETTINGS + "j" * 11 + "3\rjjjq" + "k" * 4 + "\r" + "j" * 40,
        HELP + ("\r" + "j" * 40 + "qj") * 3,
    ],
    ids=["new game", "settings", "help"],
)
def test_the_persian_menus_have_no_english_word(keys):
    told = menu(keys, "fa")
    assert len(told) > 40
    assert not re.findall("[A-Za-z]{2,}", "\n".join(told))
