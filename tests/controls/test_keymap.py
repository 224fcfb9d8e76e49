import pytest

from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.keymap import Keymap, check_changes, read_keys
from pipspeak.controls.layouts import fold_key
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from tests.support.seat import Seat
from tests.support.tables import dealt

WORDS = words_for("en")


def checked(**changes):
    kept, refusals = check_changes(WORDS, changes)
    return kept, [explain(WORDS, refusal).text for refusal in refusals]


def test_no_default_key_is_shared_or_varies_between_persian_layouts():
    keys = [key for command in COMMANDS for key in command.keys]
    assert len(keys) == len(set(keys))
    assert not {key for key in keys if key in ("b", "g", "m") or key.isupper()}


@pytest.mark.parametrize("first", [0x0621, 0x0430])
def test_every_letter_that_is_bound_can_be_typed_on_a_persian_or_russian_layout(first):
    reached = {fold_key(chr(code)) for code in range(first, first + 0xB0)}
    assert {
        key for command in COMMANDS for key in command.keys if key.isalpha() and len(key) == 1
    } <= reached


LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,`"
# A space stands where a letter has another key's job, on a layout that more players use.
LAYOUTS = {
    "Persian standard": ("en", "ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو\u200d"),
    "Persian, older Windows": ("fa", "ضصثقفغعهخحجچشسيبلاتنمكگظطزرذدئو÷"),
    "Arabic, Linux": ("en", "ضصثقفغعهخحج شسيبلاتنمك ئءؤر\ufefbىةو "),
    "Arabic, Windows": ("en", [*"ضصثقفغعهخحج شسيبلاتنمك ئءؤر", "لا", *"ىةو "]),
    "Russian": ("en", "йцукенгшщзхъфывапролджэячсмитьбё"),
    "Russian, Caps Lock": ("en", "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЁ"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_command_on_any_letter_or_sign_acts_by_position(layout):
    lang, letters = LAYOUTS[layout]
    spare = dict(zip(("first", "last", "hush", "earlier"), "gbm[", strict=True))
    spare |= dict(zip(("later", "help", "language", "copy"), "];'`", strict=True))
    keymap = Keymap({name: (key,) for name, key in spare.items()})
    for latin, letter in zip(LATIN, letters, strict=True):
        if letter != " ":
            assert keymap.command(letter, lang) == keymap.command(latin), latin
    assert {keymap.command(key) for key in spare.values()} == set(spare)


def test_the_older_persian_m_is_arabic_z_unless_the_game_is_persian_and_m_has_a_job():
    on_m = Keymap({"draw": ("m",)})
    assert (on_m.command("ئ", "fa"), on_m.command("ئ", "en")) == ("draw", "fitting")
    assert Keymap().command("ئ", "fa") == "fitting"


def test_a_stored_letter_and_its_latin_key_keep_their_own_commands():
    stored = {"ends": "ل", "hand": "g", "scores": "ь", "turn": "پ"}
    kept, refusals = checked(**{name: read_keys(name, key) for name, key in stored.items()})
    assert refusals == []
    assert {name: Keymap(kept).command(key) for name, key in stored.items()} == {
        name: name for name in stored
    }


def test_two_commands_can_swap_keys():
    assert checked(ends=("e",), counts=("c",)) == ({"ends": ("e",), "counts": ("c",)}, [])


def test_a_clash_is_refused_with_its_reason_and_other_changes_stand():
    assert checked(ends=("s",), hand=("m",)) == (
        {"hand": ("m",)},
        ['s cannot be for both "the ends" and "scores".'],
    )


def test_a_refused_change_takes_its_keys_back():
    assert checked(hand=("c",), ends=("s",))[0] == {}


def test_leaving_no_way_to_quit_is_refused():
    kept, (reason,) = checked(leave=())
    assert (kept, "no way to quit" in reason) == ({}, True)


def test_keys_are_read_as_people_write_them():
    assert read_keys("ends", ["Page Up", "ESC", "ز", "C", " ", "Shift + Tab"]) == (
        "pageup", "escape", "c", "space", "shift+tab",
    )  # fmt: skip


@pytest.mark.parametrize(
    ("command", "key"), [("dance", "c"), ("ends", "ctrl+c"), ("ends", 3), ("ends", "")]
)
def test_an_unknown_command_or_key_is_refused(command, key):
    with pytest.raises(PipspeakError):
        read_keys(command, key)


def test_messages_help_and_learn_mode_follow_a_remapping():
    seat = Seat(dealt("6/6", "1/2"))
    seat.session.preferences.keymap = Keymap({"play": ("g",)})
    assert seat.press("enter") == "Unused key."
    assert seat.press("g", "g").endswith("g deals.")
    assert seat.press("f1", "down", "down").startswith("g: play the tile")
    assert seat.press("i", "g").startswith("play the tile")


def test_a_key_list_for_a_hand_drawn_from_the_right_names_the_arrow_that_goes_on():
    assert Keymap().describe(words_for("en"), "next", mirrored=True).startswith("Down, Left, Tab")
