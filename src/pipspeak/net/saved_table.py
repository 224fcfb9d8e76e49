"""A shared table's match and seating, each on disk before anyone is told of a change."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pipspeak.bots import LEVELS
from pipspeak.engine import Dealt, Event, Move
from pipspeak.engine.player import people
from pipspeak.net.fields import Json
from pipspeak.net.private_files import private_folder, write_private
from pipspeak.net.seating import Seating, load_seating, seating_json
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Turn
from pipspeak.records.reader import steps
from pipspeak.records.writer import Reopened, create_record
from pipspeak.table.headers import new_header
from pipspeak.table.table import Table

Events = tuple[Event, ...]


class SavedTable:
    def __init__(self, folder: Path, seating: Seating) -> None:
        self.seating = seating
        self.path = folder / f"{seating.code}.json"
        self.table: Table | None = None
        self._steps = 0
        self._seating_failure: OSError | None = None
        self._written: Json | None = None
        # The events of each position in this round and the last, for those who missed them.
        self._rounds: list[list[Events]] = []

    @property
    def at(self) -> int:
        return self.seating.start + self._steps

    @property
    def unfinished(self) -> bool:
        return self.table is not None and not self.table.match.winners

    @property
    def failure(self) -> OSError | None:
        writer = self.table.writer if self.table else None
        return self._seating_failure or (writer.failure if writer else None)

    def save(self) -> None:
        if (content := seating_json(self.seating)) == self._written:
            return
        try:
            write_private(self.path, content)
        except OSError as error:
            self._seating_failure = error
        else:
            self._seating_failure, self._written = None, content

    def begin_match(self) -> None:
        seating, setup = self.seating, self.seating.setup
        seed = None if setup.seed is None else setup.seed + seating.matches
        header = new_header(setup.rules, seating.players(), seed)
        chosen = None if seating.matches else seating.record
        seating.start = self.at
        self.close()
        with suppress(OSError):
            private_folder(self.path.parent)
        writer = None
        while writer is None:
            seating.matches += 1
            seating.record, chosen = chosen or f"{seating.code}-{seating.matches}.jsonl", None
            with suppress(RecordError):
                writer = create_record(self.path.parent / seating.record, header)
        self.table, self._rounds, self._steps = Table(header, writer), [], 0
        self.save()

    def deal(self) -> Events:
        assert self.table is not None
        return self._note(self.table.deal())

    def move(self, seat: int, move: Move) -> Events:
        assert self.table is not None
        return self._note(self.table.move(seat, move))

    def _note(self, events: Events) -> Events:
        assert self.table is not None
        # The record has them. Kept here too, a long match would grow a server without end.
        self.table.entries.clear()
        self._steps += 1
        if isinstance(events[0], Dealt):
            self._rounds = [*self._rounds[-1:], []]
        self._rounds[-1].append(events)
        return events

    def since(self, heard: int) -> tuple[list[Event], list[Event]]:
        """The events up to a position and after it, from the start of that position's round."""
        unheard = max(0, self.at - heard)
        rounds = self._rounds if unheard > sum(map(len, self._rounds[-1:])) else self._rounds[-1:]
        kept = [events for each in rounds for events in each]
        split = max(0, len(kept) - unheard)
        return _joined(kept[:split]), _joined(kept[split:])

    def reopen(self) -> None:
        """Reads and locks the record. The file is changed only once it is known to be playable."""
        seating = self.seating
        if not seating.matches or seating.record is None:
            return
        reopened = Reopened(self.path.parent / seating.record)
        record, seated = reopened.record, {member.seat for member in seating.members} - {None}
        players = record.header.players
        if (
            len(players) != seating.setup.seats
            or not seated <= set(people(players))
            or any(level not in (None, *LEVELS) for _, level in players)
        ):
            reopened.close()
            raise RecordError("table-mismatch", record.path)
        self.table = Table(record.header, reopened.writer(), record)
        for at, (_, entry, events) in enumerate(steps(record.header, record.entries), 1):
            self._note(events)
            # Whoever moved had heard everything before, even if the server then crashed.
            if isinstance(entry, Turn) and (mover := seating.at(entry.seat)) and not mover.bot:
                mover.heard = max(mover.heard, seating.start + at)
        if not record.match.round:
            self.deal()

    def seconds_unchanged(self) -> float:
        changed = 0.0
        for path in (self.path, self.path.parent / (self.seating.record or self.path.name)):
            with suppress(OSError):
                changed = max(changed, path.stat().st_mtime)
        return max(0, time.time() - changed) if changed else 0

    def prune(self, kept: int) -> None:
        """Deletes all but the table's latest records."""
        found = self.path.parent.glob(f"{self.seating.code}-*.jsonl")
        for path in sorted(found, key=lambda path: (len(path.name), path.name))[::-1][kept:]:
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        if self.table and self.table.writer:
            self.table.writer.close()

    def forget(self) -> None:
        self.close()
        with suppress(OSError):
            self.path.unlink()


def _joined(positions: list[Events]) -> list[Event]:
    return [event for events in positions for event in events]


def saved_tables(folder: Path) -> Iterator[SavedTable | RecordError]:
    """Latest first, with their records not yet open. A damaged one comes as its error."""
    dated = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            if path.is_file():
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            saved = SavedTable(folder, load_seating(path))
            yield saved if saved.path == path else RecordError("table-mismatch", path)
        except RecordError as error:
            yield error
