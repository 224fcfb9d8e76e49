"""A shared table on disk: its private table file, its chat, and a record for each match."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from pipspeak.bots import LEVELS
from pipspeak.engine import PipspeakError
from pipspeak.engine.outcome import Outcomes
from pipspeak.engine.player import people
from pipspeak.folder.files import private_folder, read_private, sync_now, write_private
from pipspeak.folder.lock import claim
from pipspeak.folder.writer import Reopened, Writer, create_record
from pipspeak.net.server.chat_file import ChatFile
from pipspeak.net.server.table_format import Bookmark, read_table, table_json
from pipspeak.protocol.fields import Json
from pipspeak.protocol.news import Chat
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.records.reader import read_record, steps
from pipspeak.table.backlog import Backlog, MatchLog
from pipspeak.table.finished import FinishedMatch, overrule
from pipspeak.table.seating import Seating
from pipspeak.table.seeded_match import SeededMatch


class TableFiles:
    def __init__(self, folder: Path, seating: Seating, bookmark: Bookmark) -> None:
        self.seating = seating
        self.bookmark = bookmark
        self.path = folder / f"{seating.code}.json"
        self.reopened: SeededMatch | None = None
        """The match that `reopen` found."""
        self.finished: FinishedMatch | None = None
        """The match that it found before that one, or before the lobby."""
        # From the time, so that chat numbers still rise after a restart.
        self.backlog = Backlog(bookmark.start, last_chat=time.time_ns() // 1_000_000)
        self._chat = ChatFile(self.path.with_suffix(".chat"))
        self._writer: Writer | None = None
        self._behind: list[Writer] = []
        """The records of earlier matches that the disk has yet to take whole."""
        self._failure: OSError | None = None
        self._written: Json | None = None
        self._unsynced: set[Path] = set()
        self.after_write: Callable[[Path], None] = lambda _: None
        """Is given each file that has just been written to."""
        self._lock: BinaryIO | None = None

    @property
    def failure(self) -> OSError | None:
        """Why the files are behind the table, while any of them is."""
        failures = (each.failure for each in (*self._behind, self._writer, self._chat) if each)
        return self._failure or next(filter(None, failures), None)

    @property
    def is_between_matches(self) -> bool:
        """Known without the record, whose moves do not show that a match was claimed."""
        mark = self.bookmark
        return mark.lobby or not mark.matches or self.seating.counted_at > mark.start

    def try_again(self) -> None:
        for writer in (*self._behind, self._writer):
            if writer and writer.failure:
                writer.write("")
                self._note_written(writer.path)
        self._close_earlier_records()
        self.save()
        if self._chat.failure:
            self.save_chat(None)

    def sync(self) -> OSError | None:
        """Waits until the disk has what was written. Gives why the table is not saved, if so."""
        failure = sync_now(self._unsynced)
        return self.failure or failure

    def save_chat(self, line: Chat | None) -> None:
        self._chat.save(self.backlog.chat, line)
        self._note_written(self._chat.path)

    def save(self) -> None:
        if (content := table_json(self.seating, self.bookmark)) == self._written:
            self._failure = None
            return
        try:
            if not self._hold():
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            write_private(self.path, content)
        except OSError as error:
            self._failure = error
        else:
            self._failure, self._written = None, content
            self._note_written(self.path)

    def note_idle(self, seconds: int) -> None:
        """The table is saved without it, so a disk that refuses it is no failure."""
        self.bookmark.idle = seconds
        self.save()
        self._failure = None

    def _note_written(self, path: Path) -> None:
        self._unsynced.add(path)
        self.after_write(path)

    def _hold(self) -> bool:
        """Locks a host's table until `close`. False if another program is hosting it.

        A record's own lock would not do, since a lobby has none. A server locks its whole folder.
        """
        if self.seating.host and self._lock is None:
            # A home that refuses the lock must not stop play, and each save tries again.
            with suppress(OSError):
                private_folder(self.path.parent)
                lock = self.path.with_suffix(".lock").open("ab", buffering=0)
                if not claim(lock):
                    lock.close()
                    return False
                self._lock = lock
        return True

    def _close_earlier_records(self) -> None:
        """One that is not whole yet stays open, to be tried again."""
        whole = [writer for writer in self._behind if not writer.failure]
        self._behind = [writer for writer in self._behind if writer.failure]
        for writer in whole:
            writer.close()

    def new_record(self, header: Header, at: int) -> None:
        mark = self.bookmark
        mark.before, mark.lobby = mark.record if mark.matches else None, False
        mark.start, chosen = at, None if mark.matches else mark.record
        if self._writer:
            self._behind.append(self._writer)
        self._writer = None
        self._close_earlier_records()
        with suppress(OSError):
            private_folder(self.path.parent)
        while self._writer is None:
            mark.matches += 1
            mark.record, chosen = chosen or f"{self.seating.code}-{mark.matches}.jsonl", None
            with suppress(RecordError):
                self._writer = create_record(self.path.parent / mark.record, header)

    def append(self, entry: Entry) -> None:
        assert self._writer is not None
        self._writer.append(entry)
        self._note_written(self._writer.path)
        if self._failure:
            self.save()

    def reopen(self) -> None:
        """Locks the table and reads its record, which is changed only once it proves playable."""
        if not self._hold():
            raise RecordError("table-in-use", self.path)
        with ExitStack() as on_error:
            on_error.callback(self.close)
            self._read_back()
            on_error.pop_all()

    def _read_back(self) -> None:
        seating, mark = self.seating, self.bookmark
        self._reopen_chat()
        if not mark.matches or mark.record is None:
            return
        if mark.lobby:
            self.backlog.at = max(mark.start, seating.counted_at)
            self._reopen_finished(mark.record)
            return
        reopened = Reopened(self.path.parent / mark.record)
        record, seated = reopened.record, {member.seat for member in seating.members} - {None}
        players = record.header.players
        if (
            len(players) != seating.setup.seats
            or not seated <= set(people(players))
            or any(level not in (None, *LEVELS) for _, level in players)
        ):
            reopened.close()
            raise RecordError("table-mismatch", record.path)
        self._writer, self.reopened = reopened.writer(), SeededMatch(record.header, record.match)
        moves = 0
        for _, entry, events in steps(record.header, record.entries):
            self.backlog.add(events, entry)
            # Whoever moved had heard everything before, even if the server then crashed.
            if isinstance(entry, Turn) and (mover := seating.at(entry.seat)) and not mover.bot:
                mover.heard, moves = max(mover.heard, self.backlog.at - 1), moves + 1
        seating.moves = max(seating.moves, moves)
        is_counted = bool(record.entries) and seating.counted_at >= self.backlog.at
        if is_counted and len(seating.outcomes) not in (0, len(players)):
            raise RecordError("table-mismatch", record.path)
        if mark.before and not (record.match.winners or is_counted):
            self._reopen_finished(mark.before)

    def _reopen_finished(self, name: str) -> None:
        """The table plays on without it, if it is gone or damaged."""
        seating = self.seating
        if finished := self.read_finished(name, seating.outcomes, seating.counted_at):
            seats = (None, *range(finished.match.state.players))
            if all(member.last_seat in seats for member in seating.members):
                self.finished = finished

    def read_finished(self, name: str, outcomes: Outcomes, at: int) -> FinishedMatch | None:
        with suppress(RecordError):
            record, log = read_record(self.path.parent / name), MatchLog()
            for _, entry, events in steps(record.header, record.entries):
                log.add(events, entry)
            match = SeededMatch(record.header, record.match)
            if match.state.round and len(outcomes) in (0, match.state.players):
                overrule(match, log, outcomes)
                if match.state.winners:
                    return FinishedMatch(match, log, at, outcomes)
        return None

    def _reopen_chat(self) -> None:
        backlog = self.backlog
        for line in self._chat.read():
            backlog.chat.append(line)
            backlog.last_chat = max(backlog.last_chat, line.number)
            if writer := self.seating.member(line.who):
                writer.chat_key = line.key

    def seconds_unchanged(self) -> float:
        changed = 0.0
        for path in (self.path, self.path.parent / (self.bookmark.record or self.path.name)):
            with suppress(OSError):
                changed = max(changed, path.stat().st_mtime)
        return max(0, time.time() - changed) if changed else 0

    def prune(self, kept: int) -> None:
        """Deletes all but the latest records. Unless none is `kept`, those that are owed stay."""
        owed = {each.record for each in self.bookmark.owed} if kept else set()
        while len(self._behind) > max(kept - 1, 0):
            self._behind.pop(0).close()
        found = self.path.parent.glob(f"{self.seating.code}-*.jsonl")
        for path in sorted(found, key=lambda path: (len(path.name), path.name))[::-1][kept:]:
            if path.name not in owed:
                with suppress(OSError):
                    path.unlink()
                self._unsynced.discard(path)

    def close(self) -> None:
        for each in (*self._behind, self._writer, self._lock):
            if each:
                each.close()
        self._behind, self._writer, self._lock = [], None, None

    def forget(self) -> None:
        """Closes the table for good. Its lock goes last, so that nobody reopens it meanwhile."""
        for path in (self.path, self._chat.path):
            with suppress(OSError):
                path.unlink()
        self.close()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink()


def saved_tables(folder: Path) -> Iterator[TableFiles | RecordError]:
    """Latest first, with their records not yet open. A damaged one comes as its error."""
    dated = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            if path.is_file():
                dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            files = TableFiles(folder, *read_table(read_private(path)))
        except OSError as error:
            yield RecordError("unreadable", path, cause=error)
        except PipspeakError as error:
            yield RecordError("table-damaged", path, cause=error)
        else:
            yield files if files.path == path else RecordError("table-mismatch", path)
