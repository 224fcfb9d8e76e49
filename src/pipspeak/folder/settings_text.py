"""The text of settings.toml, as people really save it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pipspeak.controls.fields import THOUSAND_OR_FRACTION
from pipspeak.engine import PipspeakError
from pipspeak.plain import as_typed

Document = dict[str, Any]

LARGEST = 1 << 16
_LONGEST_VALUE_LINES = 60
_DEEPEST = 8
_LARGEST_NUMBER = 10**100
# Patterns are compiled on first use, to keep them out of the launch.
_UNDECODED = "[\ufffd\udc80-\udcff]"
_BEFORE_ANY_TEXT = r"""^[^"'#]*"""
_NO_BREAK_SPACE = "[\u00a0\udca0]"
# tomllib's memory grows with the square of a key's parts.
_LONG_DOTTED_KEY = r"(?m)^(?![ \t]*#)(?:[^.\n]*+\.){200}"
_TABLE = r"\s*\[+\s*([\w-]*)"
_OPENS_LONG_VALUE = r"""[^=#]+=\s*(\[|"{3}|'{3})"""
_COMMENT = r"(?<=\s)#"
_CURLY_QUOTED = "[“”„‘’«»](.+)[“”‘’«»]"
# An equals sign, a quote or a semicolon may start something else, so it has no one meaning.
_BARE_WORDS = r"""[^"'\[{=#;][^"=#;]*"""
_NUMBER_OR_SWITCH = r"true|false|[-+]?\d+(\.\d+)?"


class Parsed(NamedTuple):
    document: Document
    broken: list[int]
    """The numbers of the lines that cannot be read."""
    text: str
    """As TOML spells it."""


def read_text(path: Path) -> str:
    try:
        if path.is_fifo() or path.is_char_device():  # Reading one could wait for ever.
            return ""
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise PipspeakError("settings-unreadable", path=path, cause=error) from error
    if len(data) > LARGEST:
        raise PipspeakError("settings-too-large", path=path)
    encoding = json.detect_encoding(data)
    # A comment in a code page keeps its bytes.
    text = data.decode(encoding, "surrogateescape" if "8" in encoding else "replace")
    return text.removesuffix("\x1a").lstrip("\ufeff")


def parse(text: str) -> Parsed:
    """A faulty file is read one statement at a time, so that a fault costs only its own line."""
    text = re.sub(r"\r\n?", "\n", text)
    if (whole := load(text)) is not None:
        return Parsed(whole, [], text)
    lines = text.split("\n")
    document: Document = {}
    broken: list[int] = []
    table, at = "", 0
    while at < len(lines):
        length, found = _mend_statement(lines, at)
        if heading := re.match(_TABLE, lines[at]):
            # Even a broken heading shows that the lines below are not the last table's.
            table = next(iter(found or ()), heading[1])
        elif found and table:
            found = {table: found}
        if found is None or not _merge(document, found):
            broken.append(at + 1)
        at += length
    mended = "\n".join(lines)
    return Parsed(document, broken or _line_at_fault(mended), mended)


def load(text: str) -> Document | None:
    """None unless all of it is sound TOML."""
    if not text:
        return {}
    if re.search(_LONG_DOTTED_KEY, text):
        return None
    import tomllib

    try:
        document = tomllib.loads(text, parse_float=_fraction)
    except (ValueError, RecursionError):
        return None
    return document if _is_sound(document) else None


def _fraction(written: str) -> float | str:
    """One that may mean a thousand stays as written, for its field to judge."""
    return written if THOUSAND_OR_FRACTION.fullmatch(written) else float(written)


def _is_sound(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < _DEEPEST and all(_is_sound(part, depth + 1) for part in parts)
    if isinstance(value, str):
        return not re.search(_UNDECODED, value)
    return not isinstance(value, int) or abs(value) < _LARGEST_NUMBER


def _mend_statement(lines: list[str], at: int) -> tuple[int, Document | None]:
    """How many lines the statement has, and what it sets. Its line is respelled if that helps."""
    for spelling in _spellings(lines[at]):
        most = _LONGEST_VALUE_LINES if re.match(_OPENS_LONG_VALUE, spelling) else 1
        statement = []
        for line in (spelling, *lines[at + 1 : at + most]):
            statement.append(line)
            may_end = len(statement) == 1 or any(end in line for end in ("]", '"""', "'''"))
            if may_end and (found := load("\n".join(statement))) is not None:
                lines[at] = spelling
                return len(statement), found
    return 1, None


def _spellings(line: str) -> Iterator[str]:
    """TOML knows neither `True`, Persian digits, a web page's spaces nor an unquoted word."""
    line = re.sub(_BEFORE_ANY_TEXT, lambda start: re.sub(_NO_BREAK_SPACE, " ", start[0]), line)
    yield line
    key, _, rest = line.partition("=")
    if not (written := re.split(_COMMENT, rest, maxsplit=1)[0].strip()):
        return
    before, _, after = rest.partition(written)
    for value in _values(written, is_name=as_typed(key) == "name"):
        yield f"{key}={before}{value}{after}"


def _values(written: str, *, is_name: bool) -> Iterator[str]:
    if not is_name and re.fullmatch(_NUMBER_OR_SWITCH, typed := as_typed(written)):
        yield re.sub(r"^0+(?=\d)", "", typed)
    if written.startswith("[") and written.endswith("]"):
        items = [item.strip() for item in written[1:-1].split(",")]
        yield f"[{', '.join(_quoted(item) or item for item in items)}]"
    elif quoted := _quoted(written):
        yield quoted


def _quoted(written: str) -> str | None:
    if curly := re.fullmatch(_CURLY_QUOTED, written):
        return json.dumps(curly[1], ensure_ascii=False)
    return json.dumps(written, ensure_ascii=False) if re.fullmatch(_BARE_WORDS, written) else None


def _merge(document: Document, added: Document) -> bool:
    """False if it sets a key a second time."""
    for key, value in added.items():
        if key not in document:
            document[key] = value
        elif not (
            isinstance(value, dict)
            and isinstance(document[key], dict)
            and _merge(document[key], value)
        ):
            return False
    return True


def _line_at_fault(text: str) -> list[int]:
    """Sound statements may still clash, as a heading that comes twice does."""
    import tomllib

    try:
        tomllib.loads(text)
    except ValueError as error:
        found = re.search(r"at line (\d+)", str(error))
        return [int(found[1]) if found else text.count("\n") + 1]
    return []
