"""Reads a record and checks every line against the rules."""

import codecs
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pipspeak.engine import Deal, Event, MalformedError, Match, PipspeakError, Play
from pipspeak.engine.games import GAMES
from pipspeak.engine.match import Advanced, illegal
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, Line, Resignation, read_entry, read_header

LARGEST_MEGABYTES = 32
LONGEST_LINE = 65_536
_LARGEST = LARGEST_MEGABYTES << 20
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")
_HEADER_START = b'{"pipspeak"'
_UNREADABLE = "\udc80"
_PADDING = " \t\u00a0\ufeff\x1a"

codecs.register_error("pipspeak-unreadable", lambda error: (_UNREADABLE, error.end))


class Record(NamedTuple):
    path: Path
    header: Header
    entries: tuple[Entry, ...]
    match: Match
    """The state after the last whole line."""
    last_round: tuple[Event, ...]
    """The events since the last deal."""
    text: str
    """Without a last line that was cut short."""
    cut_line: int | None
    """The number of a last line that was cut short."""


def steps(
    header: Header, entries: Iterable[Entry]
) -> Iterator[tuple[Match, Entry, tuple[Event, ...]]]:
    """Each entry, with the state before it and the events that it caused."""
    match = header.new_match()
    for entry in entries:
        after, events = _enter(match, entry)
        yield match, entry, events
        match = after


def read_record(path: Path) -> Record:
    return parse_record(path, read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_bounded(path, file)
    except OSError as error:
        raise RecordError("unreadable", path, cause=error) from error


def read_bounded(path: Path, file: BinaryIO) -> bytes:
    """A pipe or a device has no size, so the read is bounded too."""
    data, size = bytearray(), os.fstat(file.fileno()).st_size
    while max(size, len(data)) <= _LARGEST:
        if not (chunk := file.read(1 << 16)):
            return bytes(data)
        data += chunk
    raise RecordError("record-too-large", path, most=LARGEST_MEGABYTES)


def parse_record(path: Path, data: bytes) -> Record:
    """`path` only names the record."""
    if _holds_no_game(data):
        raise RecordError("record-empty", path)
    # A byte that cannot be read becomes a character that no text holds, so its line is named.
    text = data.decode(json.detect_encoding(data), "pipspeak-unreadable")
    header, match, ends = None, Match(), None
    entries: list[Entry] = []
    last_round: list[Event] = []
    cut_line = None
    for number, found in enumerate(_LINE.finditer(text), 1):
        written, ending = found.groups()
        try:
            line = _parse(written)
            if line is not None and header is None:
                header = read_header(line)
                match = header.new_match()
                ends = GAMES[header.rules.game].ends(match.players)
            elif line is not None:
                entries.append(read_entry(line, ends))
                match, events = _enter(match, entries[-1])
                if isinstance(entries[-1], Deal):
                    last_round.clear()
                last_round += events
        except PipspeakError as fault:
            if header is None or ending or not _was_cut(written, fault):
                raise _refusal(path, number, fault) from fault
            text, cut_line = text[: found.start()], number
        if not ending:
            break
    if header is None:
        raise RecordError("record-empty", path)
    latest = tuple(last_round)
    if match.round:
        match, latest = match.overruled(header.outcomes, latest)
    return Record(path, header, tuple(entries), match, latest, text, cut_line)


def _holds_no_game(data: bytes) -> bool:
    """A full disk or a power cut may leave only the start of a header, or zero bytes."""
    start = data[:LONGEST_LINE].rstrip(b"\0")
    is_whole = re.search(rb"[\r\n]", start) or 0 < start.count(b"{") <= start.count(b"}")
    return not is_whole and _HEADER_START.startswith(start[: len(_HEADER_START)])


def _parse(written: str) -> Line | None:
    if len(written) > LONGEST_LINE:
        raise MalformedError("line-too-long", most=LONGEST_LINE)
    if _UNREADABLE in written:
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


def _was_cut(written: str, fault: PipspeakError) -> bool:
    """A crash leaves the start of a line, or zero bytes, and no line end."""
    is_open = written.lstrip(_PADDING)[:1] in ("{", "\0", _UNREADABLE) and "}" not in written
    return is_open and fault.reason in ("not-json", "not-unicode")


def _refusal(path: Path, number: int, fault: PipspeakError) -> RecordError:
    if fault.reason == "newer-version":
        return RecordError(fault.reason, path, **fault.details)
    return RecordError("record-line", path, line=number, cause=fault)


def _enter(match: Match, entry: Entry) -> Advanced:
    if isinstance(entry, Deal):
        return match.deal(entry)
    if isinstance(entry, Resignation):
        return match.resigned(entry.seat)
    seat, move, lead = entry
    if seat != match.turn:
        raise illegal(match.view(seat), move)
    if isinstance(move, Play) and lead != match.is_lead:
        raise MalformedError("needs-side" if lead else "lead-has-side")
    return match.apply(move)
