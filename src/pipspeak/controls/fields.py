"""Values that a player can set. Flags, the settings file and menus all read them the same way."""

import re
from collections.abc import Container
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from pipspeak.bots import LADDER
from pipspeak.engine import PipspeakError
from pipspeak.engine.kinds import FIRST_DAY
from pipspeak.plain import as_typed, plain_name

_SOLAR_HIJRI_YEARS = range(1300, 1500)
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
_WHOLE = re.compile(r"[-+]?(\d{1,100}|\d{1,3}(,\d{3}){1,5})(\.0+)?")
THOUSAND_OR_FRACTION = re.compile(r"\+?[1-9]\d{0,2}\.\d{3}")
_DECIMAL = re.compile(r"\+?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20}|\d[.\d]*e-\d\d?)")


def _whole(written: object, called: str, allowed: Container[object] | None = None) -> int | None:
    if THOUSAND_OR_FRACTION.fullmatch(text := as_typed(written)):
        thousands = int(text.replace(".", ""))
        if allowed is None or thousands in allowed:
            raise PipspeakError("ambiguous-number", name=called, value=text, number=thousands)
    found = _WHOLE.fullmatch(text)
    return None if found is None else int(found[0].partition(".")[0].replace(",", ""))


class OneOf(NamedTuple):
    """One of a few values, or a whole number in a range."""

    name: str
    allowed: range | tuple[object, ...]

    @property
    def is_switch(self) -> bool:
        return isinstance(self.allowed[0], bool)

    def read(self, written: object, called: str) -> object:
        text = as_typed(written)
        value: object = text
        if self.is_switch:
            value = True if text in (*_YES, "1") else False if text in (*_NO, "0") else None
        elif isinstance(self.allowed[0], int):
            value = _whole(written, called, self.allowed)
        if value is None or value not in self.allowed:
            raise PipspeakError("bad-value", name=called, value=written, allowed=self.allowed)
        return value


class Seconds(NamedTuple):
    name: str
    allowed: range

    def read(self, written: object, called: str) -> object:
        text = as_typed(written)
        # "1,500" could be either a half or fifteen hundred.
        if _DECIMAL.fullmatch(text) and not re.search(r"[1-9]\d*,\d{3}$", text):
            seconds = float(text.replace(",", ".")) if text.count(".") < 2 else -1
            if self.allowed[0] <= seconds <= self.allowed[-1]:
                return int(seconds) if seconds == int(seconds) else seconds
        raise PipspeakError("bad-value", name=called, value=written, allowed=self.allowed)


class Whole(NamedTuple):
    name: str

    def read(self, written: object, called: str) -> object:
        if (value := _whole(written, called)) is None:
            raise PipspeakError("not-whole", name=called, value=written)
        return value


class Name(NamedTuple):
    name: str

    def read(self, written: object, called: str) -> object:
        if type(written) not in (str, int) or not (name := plain_name(str(written))):
            raise PipspeakError("not-text", name=called, value=written)
        return name


class Text(NamedTuple):
    """A path or an address, kept exactly as written."""

    name: str

    def read(self, written: object, called: str) -> object:
        if not isinstance(written, str) or not written.strip() or "\0" in written:
            raise PipspeakError("not-text", name=called, value=written)
        return written


class Day(NamedTuple):
    """Year, month and day. A year before 1500 is one of the Solar Hijri calendar."""

    name: str

    def read(self, written: object, called: str) -> object:
        found = re.fullmatch(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)", text := as_typed(written))
        with suppress(ValueError):
            if found and (found[2] or len(text) == len("yyyymmdd")):
                year, month, day = map(int, found.group(1, 3, 4))
                if year in _SOLAR_HIJRI_YEARS:
                    from persiantools.jdatetime import JalaliDate

                    return JalaliDate(year, month, day).to_gregorian()  # type: ignore[no-untyped-call]
                if (read := date(year, month, day)) >= FIRST_DAY:
                    return read
        raise PipspeakError("not-a-day", name=called, value=written)


class Levels(NamedTuple):
    name: str
    levels: tuple[str, ...] = LADDER

    def read(self, written: object, called: str) -> object:
        parts = (
            written if isinstance(written, list) else re.split(r"\s*,\s*|\s+", as_typed(written))
        )
        return tuple(OneOf(self.name, self.levels).read(part, called) for part in parts)


Field = OneOf | Seconds | Whole | Name | Text | Day | Levels
