import pytest

from pipspeak.controls.settings import SETTINGS, TABLE_FIELDS
from pipspeak.engine import PipspeakError

FIELDS = SETTINGS | TABLE_FIELDS


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        ("limit", "۱۵۰", 150),
        ("limit", " 1,000 ", 1000),
        ("limit", 50.0, 50),
        ("pace", "٠٫٥", 0.5),
        ("pace", "0,5", 0.5),
        ("pace", 1e-05, 1e-05),
        ("output", "\u200fTEXT", "text"),
        ("sound", "Off", False),
        ("bots", "Easy, normal", ("easy", "normal")),
        ("seed", "-7", -7),
        ("name", " Jo\x1b\n", "Jo"),
    ],
)
def test_a_value_is_read_as_people_write_it(name, written, value):
    assert FIELDS[name].read(written, name) == value


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("limit", "0"),
        ("limit", "1.5"),
        ("limit", True),
        ("limit", "9" * 5000),
        ("limit", "1.000"),
        ("pace", "nan"),
        ("pace", "inf"),
        ("pace", "-1"),
        ("pace", "3601"),
        ("pace", "1,500"),
        ("sound", "maybe"),
        ("bots", "easy,,"),
        ("seed", "x"),
        ("name", "\x07"),
        ("name", [1]),
    ],
    ids=lambda value: str(value)[:10],
)
def test_a_wrong_or_ambiguous_value_is_refused(name, written):
    with pytest.raises(PipspeakError):
        FIELDS[name].read(written, name)
