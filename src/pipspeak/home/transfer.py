"""Carries games, reviews, practice, tables and settings between homes, but no token or sign-in."""

import json
import re
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path, PurePath

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.home import reviews, schedule
from pipspeak.home.archive import LARGEST_MEGABYTES, ArchiveReader, ArchiveWriter
from pipspeak.home.base import HomeBase
from pipspeak.home.copies import KeptMatch, holds_all_of
from pipspeak.home.index import IndexRow, row_of
from pipspeak.home.library import Library
from pipspeak.home.saved_tables import SavedTables, read_tables
from pipspeak.home.settings import Settings, settings_in
from pipspeak.home.survey import in_batches
from pipspeak.protocol.fields import Json, load
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import parse_record
from pipspeak.results.summary import Findings
from pipspeak.session.tasks import Slow
from pipspeak.session.transfer_effects import Exported, Imported, Progress

_SETTINGS, _REVIEWS = "settings.json", "reviews.txt"
_SOLVED, _PRACTICE = "solved.txt", "practice.txt"
_TABLES = "tables.json"
_NOTES_MEGABYTES = 16
_GAME_ENTRY = r"(?is)games/(.*/)?(?!\.|thumbs\.db|desktop\.ini)[^/]+"
"""Any file there but a system's own, so that none is passed over in silence."""
_DEVICES_OWN = "output"
"""Another device's way of speaking could leave this one silent."""


class Transfer:
    def __init__(self, home: HomeBase, library: Library) -> None:
        self._store, self._library = home.store, library
        self._preferences, self._tables = home.preferences, SavedTables(home.store)

    async def export_to(self, file: str, progress: Progress) -> Exported:
        with self._store.transferring():
            matches, damaged, _ = await self._library.matches(progress=progress)
            archive = ArchiveWriter()
            archive.add(_SETTINGS, json.dumps(_carried(settings_in(self._store))).encode())
            tables, unusable = await self._tables.own()
            archive.add(_TABLES, json.dumps(tables).encode())
            await self._pack_reviews(archive, matches, progress)
            packed = await self._pack_games(archive, matches, damaged, progress)
            name = time.strftime("pipspeak-%Y-%m-%d.zip")
            path = await self._store.save_file(name, archive.finish(), _unquoted(file))
        return Exported(path, packed, [*damaged, *unusable])

    async def import_from(self, file: str, progress: Progress) -> Imported:
        with self._store.transferring():
            data = await self._store.load_file(file := _unquoted(file), LARGEST_MEGABYTES << 20)
            archive = ArchiveReader(data, Path(file))
            added, known = await self._add_games(archive, progress)
            await self._add_reviews(archive)
            await self._add_practice(archive)
            await self._add_tables(archive)
            matches, _, _ = await self._library.matches(progress=progress)
            shown = {"", *(match.row.account for match in matches)}
            hidden = sum(row.account not in shown for row in added)
            settings = self._other_settings(archive)
        return Imported(len(added), known, hidden, archive.damaged, settings)

    async def replace_settings(self, settings: Json) -> None:
        """Rules and keys are replaced as a whole, since a mix of two sets may clash."""
        own, values = _carried(settings_in(self._store)), dict(settings)
        for section in ("rules", "keys"):
            if changes := dict.fromkeys(own[section]) | values.pop(section):
                await self._store.change_settings(changes, section)
        await self._store.change_settings(values, None)
        now = self._preferences.values
        settings_in(self._store).apply_to(self._preferences, now | values)

    async def _pack_games(
        self,
        archive: ArchiveWriter,
        matches: list[KeptMatch],
        damaged: list[RecordError],
        progress: Progress,
    ) -> int:
        names: set[str] = set()
        for batch in in_batches(matches, lambda match: match.row.size):
            progress(len(matches) - len(names))
            texts = await self._store.read_records([match.id for match in batch])
            for id, row, _, _ in batch:
                if isinstance(data := texts.get(id), bytes):
                    name = next(each for each in _names(id, row) if each not in names)
                    names.add(name)
                    archive.add(f"games/{name}", data)
                elif data:
                    damaged.append(data)
        return len(names)

    async def _pack_reviews(
        self, archive: ArchiveWriter, matches: list[KeptMatch], progress: Progress
    ) -> None:
        """Only of these matches and seeded games, since the rest is a signed-out account's."""
        found, tries = await reviews.findings_in(self._store), await schedule.tries_in(self._store)
        solved = await reviews.keys_in(self._store, schedule.SOLVED)
        own = {each.position for each in tries if each.record}
        reviewed = [match for match in matches if match.row.review in found]
        for done, (id, row, _, _) in enumerate(reviewed if solved or tries else ()):
            progress(len(matches) + len(reviewed) - done)
            with suppress(PipspeakError):
                made = await self._library.mistakes_in(id, found[row.review].mistakes)
                own |= {choice.key for _, choice in made}
        keys = sorted({match.row.review for match in reviewed})
        archive.add(_REVIEWS, b"\n".join(reviews.findings_line(key, found[key]) for key in keys))
        archive.add(_SOLVED, "\n".join(sorted(own & solved)).encode())
        archive.add(_PRACTICE, b"\n".join(each.line for each in tries if each.position in own))

    async def _add_games(
        self, archive: ArchiveReader, progress: Progress
    ) -> tuple[list[IndexRow], int]:
        """Gives those that were new or longer, and how many were here."""
        here = defaultdict(list)
        for id, row in (await self._library.survey.take(progress=progress)).rows.items():
            here[row.match].append(KeptMatch(id, row))
        names = [name for name in archive.entries if re.fullmatch(_GAME_ENTRY, name)]
        added, known, left = [], 0, len(names)
        for batch in in_batches(names, lambda name: archive.entries[name].file_size):
            progress(left)
            left -= len(batch)
            texts = {name: archive.read(name, self._store.largest_record) for name in batch}
            new: list[tuple[KeptMatch, bytes]] = []
            for name, game in (await Slow(partial(_checked, texts))).items():
                if isinstance(game, RecordError):
                    archive.damaged.append(game)
                elif await self._is_among(here[game[0].match], game[0]):
                    known += 1
                else:
                    new.append((KeptMatch(name, game[0]), game[1]))
                    here[game[0].match].append(new[-1][0])
                    added.append(game[0])
            await self._store_games(new)
        return added, known

    async def _is_among(self, copies: list[KeptMatch], row: IndexRow) -> bool:
        for copy in copies:
            claims = row.account and not copy.row.account
            if not claims and await holds_all_of(copy, row, self._library.moves_of):
                return True
        return False

    async def _store_games(self, games: list[tuple[KeptMatch, bytes]]) -> None:
        """Each under the first of its names that is free."""
        waiting = [(_names(match.id, match.row), text, match.row) for match, text in games]
        while waiting:
            named = [(next(game[0]), game) for game in waiting]
            offered = dict(named)
            taken = await self._store.add_records({id: game[1] for id, game in offered.items()})
            for id in offered.keys() - taken:
                self._library.survey.expect(id, offered[id][2])
            waiting = [game for id, game in named if id in taken or offered[id] is not game]

    async def _add_reviews(self, archive: ArchiveReader) -> None:
        """A review that is here stays, unless the other covers more of its match, or adds ideas."""
        own, lines = await reviews.findings_in(self._store), _lines_of(archive, _REVIEWS)
        found = reviews.read_findings(lines)
        if not all(reviews.read_findings([line]) for line in lines):
            archive.note_damaged(_REVIEWS)
        new = [key for key in found if key not in own or _depth(own[key]) < _depth(found[key])]
        await self._add_notes(reviews.REVIEWS, [reviews.findings_line(k, found[k]) for k in new])

    async def _add_practice(self, archive: ArchiveReader) -> None:
        solved = {*_lines_of(archive, _SOLVED)} - {*await self._store.read_notes(schedule.SOLVED)}
        await self._add_notes(schedule.SOLVED, sorted(solved))
        own = {each.line for each in await schedule.tries_in(self._store)}
        lines = {*_lines_of(archive, _PRACTICE)} - own
        tries = await Slow(partial(schedule.checked_tries, lines)) if lines else []
        if None in tries:
            archive.note_damaged(_PRACTICE)
        new = {each.line for each in tries if each} - own
        await self._add_notes(schedule.PRACTICE, sorted(new))

    async def _add_tables(self, archive: ArchiveReader) -> None:
        try:
            tables, problems = read_tables(load(archive.read(_TABLES, 1) or "{}"), Path(_TABLES))
            archive.damaged += problems
            await self._tables.add(tables)
        except MalformedError:
            archive.note_damaged(_TABLES)
        except PipspeakError as error:
            archive.damaged.append(error)

    async def _add_notes(self, name: str, lines: list[bytes]) -> None:
        """A store drops a note that has no room in silence, so they are read back."""
        if lines:
            await self._store.add_notes(name, lines)
            if not {*lines} <= {*await self._store.read_notes(name)}:
                raise PipspeakError("reviews-not-kept")

    def _other_settings(self, archive: ArchiveReader) -> Json | None:
        if (data := archive.read(_SETTINGS, 1)) is None:
            return None
        try:
            settings = Settings(load(data), Path(_SETTINGS), [])
        except MalformedError:
            archive.note_damaged(_SETTINGS)
            return None
        archive.damaged += settings.problems
        theirs, own = _carried(settings), _carried(settings_in(self._store))
        has_any = any(value != {} for value in theirs.values())
        return theirs if has_any and own | theirs != own else None


def _depth(findings: Findings) -> tuple[int, bool]:
    return findings.choices, any(each.idea for each in findings.mistakes)


def _lines_of(archive: ArchiveReader, name: str) -> list[bytes]:
    data = archive.read(name, _NOTES_MEGABYTES) or b""
    lines = data.decode(json.detect_encoding(data), "replace").splitlines()
    return [line.strip().encode() for line in lines if line.strip()]


def _carried(settings: Settings) -> Json:
    values = {name: value for name, value in settings.values.items() if name != _DEVICES_OWN}
    keys = {command: list(keys) for command, keys in settings.keys.items()}
    return values | {"rules": settings.rules, "keys": keys}


def _unquoted(path: str) -> str:
    """Windows copies a path with quotes round it."""
    return path.strip().strip('"')


def _names(id: str, row: IndexRow) -> Iterator[str]:
    """Names that are safe on any system: its own if it can be, then ones by its contents."""
    if re.fullmatch(r"[0-9][0-9a-z-]{0,120}\.jsonl", name := PurePath(id).name):
        yield name
    for number in count(1):
        yield f"{row.match}-{row.moves}-{number}.jsonl"


def _checked(texts: Mapping[str, bytes | None]) -> dict[str, tuple[IndexRow, bytes] | RecordError]:
    """Each as whole lines of UTF-8, however it was saved."""
    checked: dict[str, tuple[IndexRow, bytes] | RecordError] = {}
    for name, data in texts.items():
        try:
            if data is not None:
                record = parse_record(Path(name), data)
                text = (record.text.rstrip() + "\n").encode()
                checked[name] = row_of(record)._replace(checksum=zlib.crc32(text)), text
        except RecordError as error:
            checked[name] = error
    return checked
