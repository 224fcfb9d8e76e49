import pytest

from pipspeak.terminal.keyboard import Paste
from pipspeak.terminal.keyboard_decoder import KeyDecoder
from pipspeak.terminal.keyboard_paste import LONGEST_PASTE, PasteDetector

START, STOP, DOWN = "\x1b[200~", "\x1b[201~", "\x1b[B"


def posted(*reads, gap=0.005):
    """What these reads give, when they come `gap` seconds apart."""
    decoder, pastes, found = KeyDecoder(typed=True), PasteDetector(), []
    for count, data in enumerate(reads):
        found += pastes.feed([], count * gap)
        data = data.encode() if isinstance(data, str) else data
        found += pastes.feed(decoder.strokes(data), count * gap)
    return found + pastes.feed([], len(reads) * gap + 1)


@pytest.mark.parametrize(("data", "key"), [(b"c", "c"), (b"\r", "enter"), (b"\x1b[20~", "f9")])
def test_a_lone_key_does_not_wait(data, key):
    assert PasteDetector().feed(KeyDecoder(typed=True).strokes(data), 5) == [key]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        ("fr\r", ["f", "r", "enter"]),
        ("j" * 40, ["j"] * 40),
        ("jjjjjj\r", [*"jjjjjj", "enter"]),
        (DOWN * 20, ["down"] * 20),
        (f"c{DOWN}fr\r", ["c", "down", "f", "r", "enter"]),
    ],
)
def test_typed_or_held_keys_that_come_together_are_keys(data, keys):
    assert posted(data) == keys


def test_the_two_letters_of_one_arabic_key_are_one_press():
    assert (posted("لا"), posted("ل", "ا", gap=0.1)) == (["لا"], ["ل", "ا"])


def test_a_control_character_in_a_burst_is_no_sign_of_a_hand():
    assert posted("quit\x01\x17") == [Paste("quit")]


def test_quick_typing_is_not_a_paste():
    assert posted(*"quickly") == list("quickly")


@pytest.mark.parametrize("text", ["", "q", "qqqq", "سلام دنیا\t🁣"])
def test_a_marked_paste_is_text_however_it_is_split(text):
    data = f"c{START}{text}{STOP}d".encode()
    assert posted(data) == posted(*(bytes([byte]) for byte in data)) == ["c", Paste(text), "d"]


@pytest.mark.parametrize("form", [START + "{}" + STOP, "{}"])
def test_a_paste_has_plain_line_ends_and_no_controls(form):
    text = "one\r\ntwo\rthree\n\x1b[31mfour\x1b[0m\x03\x07\u2028"
    assert posted(form.format(text)) == [Paste("one\ntwo\nthree\nfour\n")]


def test_an_escape_does_not_hide_a_marker():
    assert posted(f"\x1b{START}a\x1b{STOP}c") == ["escape", Paste("a"), "c"]


def test_the_head_and_the_tail_of_a_burst_belong_to_it():
    assert posted("qu", "it now", "\r") == [Paste("quit now\n")]
    assert posted("quit now", "q", "\r", gap=0.1) == [Paste("quit nowq\n")]
    assert posted("ab" * 700, "q", gap=0.5) == [Paste("ab" * 700 + "q")]


def test_a_key_after_a_burst_is_a_key():
    assert posted("12345", "\r", gap=0.3) == [Paste("12345"), "enter"]


@pytest.mark.parametrize(("start", "stop"), [(START, STOP), ("", "")])
def test_the_rest_of_a_huge_paste_is_dropped(start, stop):
    assert posted(start, *["q" * 4000] * 5, "q\r" + stop) == [Paste("q" * LONGEST_PASTE)]


def test_a_lost_end_marker_gives_the_keyboard_back_even_to_a_player_who_keeps_pressing():
    assert posted(START + "text", *"ccccc", gap=0.3) == [Paste("textccc"), "c", "c"]


def test_what_comes_with_a_late_end_marker_is_still_text():
    assert posted(START + "text", "q" + STOP, STOP, gap=5) == [Paste("text"), Paste("q")]
