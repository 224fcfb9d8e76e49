"""Mending a typed line by ear."""

import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipspeak.controls.line_editing import LineEditor, SecretEditor
from pipspeak.narration.characters import name_alone
from pipspeak.narration.message import Cue
from pipspeak.narration.words import languages, words_for
from pipspeak.plain import plain_name, plain_text
from pipspeak.protocol.orders import Ask
from pipspeak.session.club.form import NAME, PASSWORD, AccountForm
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.settings import settings_menu
from tests.support.seat import Bench, Seat
from tests.support.tables import dealt

WORD_KEYS = ("ctrl+left", "ctrl+right", "ctrl+backspace", "ctrl+delete")
SHELL_KEYS = ("ctrl+a", "ctrl+e", "ctrl+d", "ctrl+u")
EDITS = ("left", "right", "home", "end", "backspace", "delete", *WORD_KEYS, *SHELL_KEYS)
FAMILY = "👨\u200d👩\u200d👧"
PERSIAN = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیآءئؤأةيك"


class Typist(Bench):
    def __init__(self, text="", longest=60, **settings):
        super().__init__(**settings)
        self.entry = Entry(self.session, longest, print)
        self.open(self.entry)
        self.press(*text or ["up"])

    def each(self, *keys):
        return [self.press(key) for key in keys]

    def paste(self, text):
        self.session.paste(text, self.now)
        return self.run()


def test_a_name_is_mended_in_the_settings():
    bench = Bench()
    bench.open(settings_menu(bench.session))
    for _ in range(30):
        if bench.press("down").startswith("Name"):
            break
    assert bench.press("enter", *"Sra", "left", "left", "a") == "Sara"
    bench.press("enter")
    assert bench.session.preferences["name"] == "Sara"


def test_an_arrow_says_the_character_that_it_passes_and_then_the_end():
    typist = Typist("Bo 2!")
    passed = ["exclamation mark", "2, digit", "space", "o, Oscar", "capital B, Bravo"]
    assert typist.each(*["left"] * 6) == [*passed, "Start of line"]
    assert typist.each(*["right"] * 6) == [*passed[::-1], "End of line"]


def test_home_and_end_name_the_word_beside_the_caret():
    heard = Typist("good game").each("home", "end", "ctrl+a", "ctrl+e")
    assert heard == ["Start, before good", "End, after game"] * 2


def test_deleting_says_what_went_and_stops_at_the_ends():
    typist = Typist("Sam, hi")
    assert typist.each("delete", "backspace", "home", "backspace", "delete") == [
        "End of line", "Deleted i", "Start, before Sam", "Start of line", "Deleted capital S",
    ]  # fmt: skip
    assert typist.press("up").startswith("So far: am, h.")
    assert typist.each("end", "ctrl+u", "left")[1:] == ["Deleted am, h", "Nothing typed"]


def test_words_are_passed_and_deleted_whole():
    typist = Typist("don't  go :) now")
    words = ["now", "colon, close bracket", "go, word", "don't"]
    assert typist.each(*["ctrl+left"] * 5) == [*words, "Start of line"]
    assert typist.each(*["ctrl+right"] * 5) == [*words[::-1], "End of line"]
    heard = typist.each("ctrl+left", "ctrl+backspace", "home", "ctrl+delete")
    assert (heard[-1], typist.entry.text) == ("Deleted don't", "go now")


def test_a_link_is_mended_a_part_at_a_time():
    typist = Typist("http://club.test/123-999")
    typist.press("ctrl+backspace", *"456", "home", "ctrl+right", "s")
    assert typist.entry.text == "https://club.test/123-456"


def test_typing_and_pasting_go_in_at_the_caret_within_the_limit():
    typist = Typist("a day", longest=12)
    typist.press("ctrl+left")
    assert typist.paste("good \r\n") == ["Pasted: good"]
    assert typist.paste("long") == ["Pasted: lo", "No room for more."]
    assert (typist.press("x"), typist.entry.text) == ("No room for more.", "a good loday")


def test_the_limit_never_cuts_a_character_in_two():
    typist = Typist(longest=6)
    typist.paste(f"hi {FAMILY}")
    assert typist.entry.text == "hi "


@pytest.mark.parametrize("character", [FAMILY, "👍🏽", "🇮🇷", "❤\ufe0f", "e\u0301", "بِ"])
def test_a_letter_with_marks_or_an_emoji_is_one_character(character):
    typist = Typist(f"x{character}y")
    typist.press("left", "left", "-")
    assert typist.entry.text == f"x-{character}y"
    typist.press("delete")
    assert typist.entry.text == "x-y"


def test_a_joiner_is_a_character_of_its_own_with_a_name():
    typist = Typist("می\u200cره\u200d")
    assert typist.each(*["left"] * 4) == ["joiner", "heh", "reh", "half space"]
    assert (typist.press("delete"), typist.entry.text) == ("Deleted half space", "میره\u200d")


@pytest.mark.parametrize("lang", languages())
def test_every_sign_and_letter_of_a_keyboard_has_a_name_of_its_own(lang):
    typed = string.ascii_letters + string.digits + string.punctuation + PERSIAN + " \u200c\u200d،؛؟"
    names = {each: name_alone(words_for(lang), each) for each in typed}
    assert len(set(names.values())) == len(typed)
    assert min(map(len, names.values())) >= 3
    assert not [each for each in string.punctuation if each in names[each]]
    assert name_alone(words_for(lang), "۵") == names["5"]


def test_the_arrows_change_places_for_persian_text_in_a_persian_game():
    typist = Typist("سرا", lang="fa")
    assert typist.press("left") == "آخرِ متن. عقب رفتن با جهتِ راست."
    assert typist.press("right", "right", "ا") == "سارا"
    assert typist.press("backspace", "home", "left") == "سین"


@pytest.mark.parametrize(("lang", "text"), [("en", "سرا"), ("fa", "Sra"), ("fa", "۱۲۳")])
def test_anywhere_else_left_goes_back(lang, text):
    typist = Typist(text, lang=lang)
    typist.press("left", "left", "-")
    assert typist.entry.text == f"{text[0]}-{text[1:]}"


def test_f1_tells_the_keys_of_a_line():
    assert "Up says the line" in Typist("hi").press("f1")


KEYS = st.lists(
    st.sampled_from([*EDITS, *"aZ5.سِ\u200c\u200d👍é\ufe0f", "space", "لا"]), max_size=40
)


@given(KEYS, st.sampled_from(languages()))
def test_every_key_gets_a_line_that_a_reader_will_not_drop(keys, lang):
    editor = LineEditor(lambda: words_for(lang), 8)
    for key in keys:
        before, (told,) = editor.line.text, editor.press(key)
        assert len(told.text.strip()) >= 3
        assert len(editor.line.text) <= 8
        if key.endswith(("left", "right", "home", "end")):
            assert editor.line.text == before


@given(st.lists(st.sampled_from([*EDITS, "x"]), max_size=20), st.sampled_from(languages()))
def test_two_passwords_of_one_length_sound_alike_and_print_nothing(keys, lang):
    def heard(password):
        editor = SecretEditor(lambda: words_for(lang), 100)
        return [*editor.paste(password), *(told for key in keys for told in editor.press(key))]

    assert heard("my B4d, pass") == heard("abcdefghijkl") == heard("رمزعبورمنسلا")
    assert {told.text for told in heard("my B4d, pass")} == {""}


def test_a_clubs_form_is_mended_and_its_password_is_told_by_place():
    bench = Bench()
    form = AccountForm(bench.session, "club-sign-in", (NAME, PASSWORD), bench.noting("in"), print)
    bench.open(form)
    bench.press(*"Sm", "left", "a", "enter", *"zq xj")
    bench.messages.clear()
    bench.press("left", "backspace", "ctrl+left", "left")
    assert [(told.text, told.speech, told.cue) for told in bench.messages] == [
        ("", "Character 5", Cue.PLAY),
        ("", "Deleted, 4 left", Cue.PASS),
        ("", "Start of line", Cue.PLAY),
        ("", "Start of line", Cue.REFUSED),
    ]
    bench.press("space", "enter")
    assert bench.effects == [("in", "Sam", " zq j")]


@pytest.mark.parametrize("key", [*WORD_KEYS, *SHELL_KEYS])
def test_outside_a_line_an_editing_key_gets_a_phrase_and_makes_no_move(key):
    seat = Seat(dealt("6/6 1/2", "1/3 2/2"))
    assert (seat.press("down", key, key), seat.orders.count(Ask.MOVE)) == ("Unused key.", 0)


@pytest.mark.parametrize("text", ["ه\u200d.ش", "1405 ه\u200d", "\u200dه", FAMILY, "می\u200cروم"])
def test_a_joiner_is_kept_typed_or_pasted(text):
    typed, pasted = Typist(text), Typist()
    pasted.paste(text)
    assert typed.entry.text == pasted.entry.text == plain_name(text) == text


def test_a_joiner_that_shapes_nothing_is_trimmed():
    texts = ("\u200dSam\u200d", "علی \u200d", "\u200d \u200d", "علی\u200c")
    assert [plain_text(text, 40) for text in texts] == ["Sam", "علی", "", "علی"]
