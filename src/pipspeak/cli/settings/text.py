"""The text of settings.toml, as people really save it."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from pipspeak.controls.fields import as_typed
from pipspeak.encoding import sniff_encoding
from pipspeak.engine import PipspeakError

_LARGEST = 1 << 16
_MOST_BROKEN_LINES = 5
_LONGEST_VALUE_LINES = 60
_BEFORE_ANY_TEXT = re.compile(r"""^[^"'#]*""")
_BARE_VALUE = re.compile(r"""([^=#]+=[ \t]*)([^\s"'\[{#][^\s#]*)(\s*(?:#.*)?)""")
_NUMBER_OR_SWITCH = re.compile(r"true|false|[-+]?\d+(\.\d+)?")


class SettingsText(NamedTuple):
    text: str
    """With plain line ends, and bare values as TOML spells them."""
    mark: bytes = b""
    encoding: str = "utf-8"
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        """A new text, saved the way that the old one was."""
        return self.mark + text.replace("\n", self.line_end).encode(self.encoding)


def read_text(path: Path) -> SettingsText:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return SettingsText("")
    except OSError as error:
        raise PipspeakError("settings-unreadable", path=path, cause=error) from error
    if len(data) > _LARGEST:
        raise PipspeakError("settings-too-large", path=path)
    encoding, mark = sniff_encoding(data)
    text = data[mark:].decode(encoding, "replace")
    lines = map(_respell, re.split(r"\r\n?|\n", text.removesuffix("\x1a")))
    return SettingsText("\n".join(lines), data[:mark], encoding, "\r\n" if "\r\n" in text else "\n")


def _respell(line: str) -> str:
    """TOML knows neither `True`, nor Persian digits, nor the spaces of a pasted web page."""
    line = _BEFORE_ANY_TEXT.sub(lambda start: start[0].replace("\u00a0", " "), line)
    found = _BARE_VALUE.fullmatch(line)
    if found and _NUMBER_OR_SWITCH.fullmatch(value := as_typed(found[2])):
        return found[1] + re.sub(r"^0+(?=\d)", "", value) + found[3]
    return line


def parse(text: str) -> tuple[dict[str, Any], list[int]]:
    """What can be read, and the numbers of the lines that cannot."""
    lines = text.split("\n")
    broken = [number for number, line in enumerate(lines, 1) if "\ufffd" in line]
    while len(broken) <= _MOST_BROKEN_LINES:
        kept = ["" if number in broken else line for number, line in enumerate(lines, 1)]
        if isinstance(found := _parse_lines(kept), dict):
            return found, sorted(broken)
        # An open bracket or quote is noticed some lines after the one at fault.
        nearby = range(found, max(0, found - _LONGEST_VALUE_LINES), -1)
        starts = (at for at in nearby if isinstance(_parse_lines(kept[: at - 1]), dict))
        broken.append(next(starts, found))
    return {}, [min(broken)]


def _parse_lines(lines: list[str]) -> dict[str, Any] | int:
    """The document, or the line at which the parser gave up."""
    if not any(lines):
        return {}
    import tomllib

    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        return int(found[1]) if found else len(lines)
