import json

import pytest

from pipspeak.controls.table_choice import SHIPPED_TABLES, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.session.tasks import run_now
from tests.support.home import AtHome

THREE, FOUR = {"players": 3, "bots": ("normal",)}, {"players": 4, "bots": ("normal",)}


@pytest.fixture
def tables():
    return AtHome().home.saved_tables


def own(player):
    return run_now(player.home.saved_tables.own()).tables


def save(player, name, players):
    player.choose("New game")
    player.choose("Players")
    player.press(str(players), "enter")
    player.choose("Your tables")
    assert player.choose("Save").startswith(f"{players} players, normal. Type a name")
    player.session.paste(name, player.now)
    player.run()
    return player.press("enter")


def test_a_table_is_saved_under_a_name_and_started_from_the_menu():
    player = AtHome()
    assert save(player, "Friday", 3).startswith("Saved. Friday: 3 players, normal")
    player = AtHome()
    player.choose("New game")
    player.choose("Your tables")
    assert player.choose("Friday").startswith("Against Ava and Kian.")


def test_a_name_in_use_asks_before_it_replaces_and_deleting_asks_too():
    save(AtHome(), "Friday", 3)
    player = AtHome()
    assert save(player, " FRIDAY ", 4).endswith("No, keep it, 1 of 2")
    assert own(player) == {"Friday": THREE}
    player.choose("Yes")
    assert own(player) == {"FRIDAY": FOUR}
    player.choose("Delete a table")
    player.press("enter", "enter")
    assert own(player) == {"FRIDAY": FOUR}
    assert player.press("enter", "down", "enter").startswith("Deleted. Partners")
    assert own(player) == {}


@pytest.mark.parametrize("name", ["", "?!"])
def test_a_name_that_cannot_be_said_is_asked_for_again(name):
    player = AtHome()
    assert save(player, name, 3).endswith("Type a name for it, then Enter.")
    assert own(player) == {}


@pytest.mark.parametrize("id", SHIPPED_TABLES)
def test_each_shipped_table_can_be_played_and_is_found_by_its_name(tables, id):
    assert setup_for(run_now(tables.find(id.upper()))).seats == SHIPPED_TABLES[id]["players"]


def test_a_shipped_table_is_found_in_persian_and_gives_way_to_the_players_own(tables):
    assert run_now(tables.find("بزرگ"))["players"] == 16
    run_now(tables.save("Big", THREE))
    assert run_now(tables.find("big")) == THREE


def test_an_import_replaces_no_table_and_adds_each_once(tables):
    run_now(tables.save("Friday", THREE))
    for _ in range(2):
        run_now(tables.add({"friday": FOUR, "Friday": THREE, "Other": THREE}))
    assert run_now(tables.own()).tables == {"Friday": THREE, "friday 2": FOUR, "Other": THREE}


def test_the_count_of_tables_has_a_limit(tables):
    for number in range(30):
        run_now(tables.save(f"Table {number}", THREE))
    run_now(tables.save("Table 7", FOUR))
    with pytest.raises(PipspeakError, match="too-many-saved-tables"):
        run_now(tables.save("One more", THREE))


def test_a_table_that_cannot_be_played_is_named_and_kept_and_costs_no_other(home):
    home.mkdir()
    written = {"Bad": {"players": 99}, "Odd": 7, "Good": {"players": 3}}
    (path := home / "saved-tables.json").write_text(json.dumps(written))
    player = AtHome()
    player.choose("New game")
    said = player.choose("Your tables")
    assert (said.count("cannot be played"), "Good: 3 players" in said) == (2, True)
    run_now(player.home.saved_tables.save("New", THREE))
    assert written.items() < json.loads(path.read_text()).items()


def test_a_damaged_file_is_named_and_never_written_over(home, tables):
    home.mkdir()
    (path := home / "saved-tables.json").write_text('{"Friday": {"players": 3},')
    with pytest.raises(PipspeakError, match="saved-tables-damaged"):
        run_now(tables.save("New", THREE))
    assert path.read_text() == '{"Friday": {"players": 3},'
    assert run_now(tables.find("partners"))["teams"] == 2
