import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.terminal.keyboard_decoder import END, PASTE_END, PASTE_START, KeyDecoder

SEQUENCES = {
    "up": ["[A", "OA"],
    "down": ["[B", "OB"],
    "right": ["[C", "OC"],
    "left": ["[D", "OD"],
    "home": ["[H", "OH", "[1~", "[7~"],
    "end": ["[F", "OF", "[4~", "[8~"],
    "pageup": ["[5~"],
    "pagedown": ["[6~"],
    "delete": ["[3~"],
    "shift+tab": ["[Z"],
    "f1": ["OP", "[11~", "[[A"],
    "f4": ["OS", "[14~", "[[D"],
    "f5": ["[15~", "[[E"],
    "f12": ["[24~"],
    "ctrl+left": ["[1;5D", "[1;3D", "[1;9D", "[5D", "Od", "\x1b[D", "b"],
    "ctrl+right": ["[1;5C", "[1;3C", "[1;9C", "[5C", "Oc", "\x1b[C", "f"],
    "ctrl+backspace": ["\x7f", "\b"],
    "ctrl+delete": ["[3;5~", "[3;3~", "[3^", "d"],
    "unknown": ["[2~", "[1;5A", "[99~", "[?62;1c", "[12;40R", "[I", "[3$", "[<0;1;1M"],
}
NAMES = {*SEQUENCES, *(f"f{number}" for number in range(1, 13)), END}
NAMES |= {"tab", "enter", "space", "backspace", "escape", PASTE_START, PASTE_END}
NAMES |= {"ctrl+a", "ctrl+d", "ctrl+e", "ctrl+u"}


def keys(data, *, typed=False):
    return KeyDecoder(typed=typed).feed(
        data.encode() if isinstance(data, str) else data, final=True
    )


@pytest.mark.parametrize("environment", [{"TERM": "xterm"}, {"TERM": "dumb", "NO_COLOR": "1"}, {}])
def test_every_terminals_sequences_have_their_names_whatever_the_environment(
    environment, monkeypatch
):
    for name in ("TERM", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    script = (
        "import sys\n"
        "from pipspeak.terminal.keyboard_decoder import KeyDecoder\n"
        "print(*KeyDecoder(typed=True).feed(sys.stdin.buffer.read(), final=True))"
    )
    cases = [(name, "\x1b" + tail) for name, tails in SEQUENCES.items() for tail in tails]
    typed = "".join(sequence for _, sequence in cases)
    ran = subprocess.run(
        [sys.executable, "-c", script], input=typed, capture_output=True, text=True
    )
    assert (ran.stdout.split(), ran.stderr) == ([name for name, _ in cases], "")


def test_letters_arrive_exactly_as_typed():
    assert keys("زمقсдкCLR۳؟\u200c") == list("زمقсдкCLR۳؟\u200c")


def test_blank_and_control_characters_have_names():
    expected = ["space", "tab", "backspace", "backspace", "unknown", "unknown", END]
    assert keys(" \t\x7f\b\x02\x85\x03") == expected


def test_a_shells_keys_for_mending_a_line_have_names():
    assert keys("\x01\x05\x04\x15\x17") == [
        "ctrl+a",
        "ctrl+e",
        "ctrl+d",
        "ctrl+u",
        "ctrl+backspace",
    ]


def test_piped_crlf_is_one_enter_and_a_byte_order_mark_is_no_key():
    assert keys("\ufeffc\r\n\r\n\n\r") == ["c", *["enter"] * 4]


def test_a_stray_byte_is_unknown_and_spares_its_neighbours():
    assert keys(b"\xffc\xd8l\xd8") == ["unknown", "c", "unknown", "l", "unknown"]


def test_alt_with_a_key_is_never_taken_for_escape():
    assert keys("\x1bc\x1b\n\x1b\x1b[A\x1b\t", typed=True) == [*["unknown"] * 3, "shift+tab"]


def test_escape_then_a_letter_is_two_keys_in_a_pipe():
    assert keys("\x1bc\x1b\x1b[A") == ["escape", "c", "escape", "up"]
    assert keys("\x1bf\x1b\x1b[D") == ["escape", "f", "escape", "left"]


def test_a_lone_escape_is_held_until_nothing_follows():
    decoder = KeyDecoder(typed=True)
    assert (decoder.feed(b"\x1b"), decoder.is_mid_key) == ([], True)
    assert (decoder.feed(b"", final=True), decoder.is_mid_key) == (["escape"], False)


_PIECES = [b"\x1b", b"[", b"O", b"A", b"1", b";", b"~", b"$", b"M", b"\r", b"\n", "ز".encode()]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(_PIECES) | st.binary(max_size=2)).map(b"".join))
def test_any_bytes_give_the_same_valid_keys_however_they_are_split(data):
    decoder = KeyDecoder(typed=False)
    bytewise = [key for byte in data for key in decoder.feed(bytes([byte]))]
    assert bytewise + decoder.feed(b"", final=True) == keys(data)
    assert all(len(key) == 1 or key in NAMES for key in keys(data) + keys(data, typed=True))
