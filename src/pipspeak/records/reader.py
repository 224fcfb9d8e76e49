"""Reads a record and checks every line against the rules."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pipspeak.encoding import sniff_encoding
from pipspeak.engine import Deal, Event, MalformedError, Match, PipspeakError, Play
from pipspeak.engine.games import GAMES
from pipspeak.engine.match import Outcome, illegal
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, Line, read_entry, read_header

LARGEST_MEGABYTES = 32
LONGEST_LINE = 65_536
_LARGEST = LARGEST_MEGABYTES << 20
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")
_PADDING = " \t\u00a0\ufeff\x1a"


class Record(NamedTuple):
    path: Path
    modified: float
    header: Header
    entries: tuple[Entry, ...]
    match: Match
    """The state after the last whole line."""
    last_round: tuple[Event, ...]
    """The events since the last deal."""
    encoding: str
    length: int
    """In bytes, without a last line that was cut short."""
    cut_line: int | None
    """The number of that line."""


def steps(
    header: Header, entries: Iterable[Entry]
) -> Iterator[tuple[Match, Entry, tuple[Event, ...]]]:
    """Each entry, with the state before it and the events that it caused."""
    match = Match(len(header.players), header.rules)
    for entry in entries:
        after, events = _enter(match, entry)
        yield match, entry, events
        match = after


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_open_record(path, file)
    except OSError as error:
        raise RecordError("unreadable", path, cause=error) from error


def read_open_record(path: Path, file: BinaryIO) -> Record:
    # A pipe or a device has no size, so the read is bounded too.
    status = os.fstat(file.fileno())
    if status.st_size > _LARGEST or len(data := _read_some(file)) > _LARGEST:
        raise RecordError("record-too-large", path, most=LARGEST_MEGABYTES)
    return parse_record(path, data, status.st_mtime)


def parse_record(path: Path, data: bytes, modified: float) -> Record:
    """`path` only names the record."""
    encoding, mark = sniff_encoding(data)
    text, unreadable_tail = _decode(data[mark:], encoding)
    header, match, ends = None, Match(), None
    entries: list[Entry] = []
    last_round: list[Event] = []
    length, cut_line = len(data), None
    for number, found in enumerate(_LINE.finditer(text), 1):
        written, ending = found.groups()
        try:
            line = _parse(written, broken=not ending and bool(unreadable_tail))
            if line is not None and header is None:
                header = read_header(line)
                match = Match(len(header.players), header.rules)
                ends = GAMES[header.rules.game].ends(match.players)
            elif line is not None:
                entries.append(read_entry(line, ends))
                match, events = _enter(match, entries[-1])
                if isinstance(entries[-1], Deal):
                    last_round.clear()
                last_round += events
        except PipspeakError as fault:
            if header is None or ending or not _was_cut(written, unreadable_tail, encoding, fault):
                raise _refusal(path, number, fault) from fault
            length, cut_line = mark + len(text[: found.start()].encode(encoding)), number
        if not ending:
            break
    if header is None:
        raise RecordError("record-empty", path)
    game = header, tuple(entries), match, tuple(last_round)
    return Record(path, modified, *game, encoding, length, cut_line)


def _read_some(file: BinaryIO) -> bytes:
    data = bytearray()
    while len(data) <= _LARGEST and (chunk := file.read(1 << 20)):
        data += chunk
    return bytes(data)


def _decode(data: bytes, encoding: str) -> tuple[str, bytes]:
    """The text up to the first bad byte, and whatever follows."""
    try:
        return data.decode(encoding), b""
    except UnicodeDecodeError as error:
        return data[: error.start].decode(encoding), data[error.start :]


def _parse(written: str, *, broken: bool) -> Line | None:
    if len(written) > LONGEST_LINE:
        raise MalformedError("line-too-long", most=LONGEST_LINE)
    if broken:
        raise MalformedError("not-unicode")
    if not (written := written.strip(_PADDING)):
        return None
    try:
        line = _DECODER.decode(written)
    except PipspeakError:
        raise
    except (ValueError, RecursionError):
        raise MalformedError("not-json") from None
    if not isinstance(line, dict):
        raise MalformedError("not-an-entry")
    return line


def _without_repeats(pairs: list[tuple[str, object]]) -> Line:
    line = dict(pairs)
    if len(line) != len(pairs):
        raise MalformedError("repeated-key")
    return line


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _was_cut(written: str, tail: bytes, encoding: str, fault: PipspeakError) -> bool:
    """A crash leaves the start of a line, or zero bytes, and no line end."""
    return (
        fault.reason in ("not-json", "not-unicode")
        and len(tail) < 4
        and "\n".encode(encoding) not in tail
        and written.lstrip(_PADDING)[:1] in ("{", "\0", "")
        and "}" not in written
    )


def _refusal(path: Path, number: int, fault: PipspeakError) -> RecordError:
    if fault.reason == "newer-version":
        return RecordError(fault.reason, path, **fault.details)
    return RecordError("record-line", path, line=number, cause=fault)


def _enter(match: Match, entry: Entry) -> Outcome:
    if isinstance(entry, Deal):
        return match.deal(entry)
    seat, move, lead = entry
    if seat != match.turn:
        raise illegal(match.view(seat), move)
    if isinstance(move, Play) and lead != match.is_lead:
        raise MalformedError("needs-side" if lead else "lead-has-side")
    return match.apply(move)
