"""Settings, Keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipspeak.controls.keymap import DEFAULT_KEYS, REMAPPABLE, Keymap, check_changes
from pipspeak.narration.words import words_for
from pipspeak.protocol.orders import Ask
from pipspeak.session.screens.remapping import keys_menu
from tests.support.at_home import AtHome
from tests.support.seat import Bench, Seat
from tests.support.tables import dealt

YES = ("down", "enter")


class InKeys(Bench):
    def __init__(self, lang="en", **changes):
        super().__init__(keymap=Keymap(changes), lang=lang)
        self.menu = keys_menu(self.session)
        self.open(self.menu)

    @property
    def changes(self):
        return self.session.preferences.keymap.changes

    def give(self, command, *keys):
        self.menu.place = [row.id for row in self.menu.rows].index(command)
        return self.press("enter", *keys)


def test_the_arrows_enter_and_escape_work_in_a_menu_whatever_was_rebound():
    elsewhere = {"next": ("b",), "previous": ("g",), "play": ("m",), "leave": ("f5",)}
    taken = {"hand": ("down",), "louder": ("up",), "draw": ("enter",), "ends": ("escape",)}
    keys = InKeys(**elsewhere, **taken, left=("left",))
    places = []
    for key in ("down", "right", "b", "up", "left", "g"):
        keys.press(key)
        places.append(keys.menu.place)
    assert places == [1, 2, 3, 2, 1, 0]
    assert keys.press("enter").startswith("Press the new key")
    keys.press("escape", "escape")
    assert not keys.session.screens


def test_a_list_over_a_game_keeps_the_arrows_and_the_game_keeps_the_players_keys():
    keymap = Keymap({"next": ("b",), "ends": ("down",), "play": ("m",), "draw": ("enter",)})
    seat = Seat(dealt("6/6 1/2", "1/3 2/2"), keymap=keymap)
    assert "previous tile" in seat.press("f1", "down")
    seat.press("enter")
    assert (seat.session.screens[-1], seat.orders.count(Ask.MOVE)) == (seat.screen, 0)
    assert seat.press("down") == Seat(dealt("6/6 1/2", "1/3 2/2")).press("c")


def test_a_players_own_way_round_a_menu_holds():
    keys = InKeys(next=("up",), previous=("down",), play=("right",), leave=("left",))
    keys.press("up", "up", "down")
    assert keys.menu.place == 1
    assert keys.press("right").startswith("Press the new key")
    keys.press("escape", "left")
    assert not keys.session.screens


def test_resetting_asks_first_and_no_number_of_enters_says_yes():
    keys = InKeys(ends=("b",))
    assert keys.give("keys-reset").startswith("Give every command its usual keys again? No")
    assert keys.press(*["enter"] * 5).startswith("Keys kept.")
    assert keys.changes == {"ends": ("b",)}
    assert keys.give("keys-reset", *YES).startswith("Keys reset.")
    assert (keys.changes, keys.effects) == ({}, [("save_settings", {"ends": None}, "keys")])


def test_a_key_that_is_taken_offers_the_swap_and_swapping_back_leaves_no_change():
    keys = InKeys()
    assert keys.give("ends", "s").startswith('s is for "scores". Swap, and give that c? No')
    assert (keys.press("escape").startswith("Keys kept."), keys.effects) == (True, [])
    assert keys.give("ends", "s", *YES).startswith("Swapped. the ends: s")
    assert keys.changes == {"ends": ("s",), "scores": ("c",)}
    keys.give("scores", "s", *YES)
    assert keys.changes == {}


def test_a_swap_leaves_the_other_command_its_other_keys_and_is_kept(tmp_path):
    player = AtHome(tmp_path)
    player.choose("Settings", "Keys", "the ends")
    player.press("j", *YES)
    player.quit()
    again = AtHome(tmp_path)
    changes = again.session.preferences.keymap.changes
    again.quit()
    assert changes == {"ends": ("j",), "next": ("c", "down", "right", "tab")}


def test_a_command_with_no_key_to_give_sends_the_other_back_to_its_own():
    keys = InKeys(scores=("f6",))
    keys.give("accept", "f6", *YES)
    assert keys.changes == {}


@pytest.mark.parametrize(
    ("key", "refusal"), [("5", "5 cannot be for both"), ("ctrl+left", "That key cannot be used")]
)
def test_a_digit_or_an_editing_key_is_refused(key, refusal):
    keys = InKeys()
    assert (keys.give("ends", key).startswith(refusal), keys.changes) == (True, {})


def test_the_bounce_of_enter_is_not_the_new_key():
    keys = InKeys()
    keys.give("ends")
    keys.press("enter", after=0.04)
    keys.press("g")
    assert keys.changes == {"ends": ("g",)}


@pytest.mark.parametrize(("pressed", "key"), [("ل", "g"), ("ذ", "b"), ("پ", "m"), ("ئ", "m")])
def test_a_key_chosen_on_a_persian_layout_is_kept_by_position_and_acts_there(pressed, key):
    keys = InKeys("fa")
    keys.give("last", pressed)
    keys.press(pressed)
    assert (keys.changes, keys.menu.place) == ({"last": (key,)}, len(keys.menu.rows) - 1)


def test_a_stored_persian_letter_counts_as_taking_its_position():
    assert InKeys(hand=("ل",)).give("ends", "g").startswith('ل is for "your hand')


KEYS = sorted({key for name in REMAPPABLE for key in DEFAULT_KEYS[name]} | {"b", "g"})


@given(st.lists(st.tuples(st.sampled_from(REMAPPABLE), st.sampled_from(KEYS)), max_size=30))
def test_any_run_of_swaps_gives_the_key_and_leaves_every_command_one(choices):
    keymap = Keymap()
    for command, key in choices:
        changes = keymap.giving(command, key)
        assert check_changes(words_for("en"), changes) == (changes, [])
        keymap = Keymap(changes)
        assert keymap.command(key) == command
        assert all(keymap.keys.values())
