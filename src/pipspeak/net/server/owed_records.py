"""Finished matches that a guest has yet to receive. An account gets its own from the club."""

import time

from pipspeak.net.server.limits import Limits
from pipspeak.net.server.table_files import TableFiles
from pipspeak.net.server.table_format import Owed
from pipspeak.protocol.news import MatchRecord
from pipspeak.table.room import Room
from pipspeak.table.seating import Member

_MOST_OWED = 200
_USUAL_SECONDS = Limits().idle_match_seconds


class OwedRecords:
    def __init__(self, files: TableFiles, seconds: float = _USUAL_SECONDS) -> None:
        self._files, self._mark, self._seconds = files, files.bookmark, seconds
        self._noted_at = files.seating.counted_at

    def __bool__(self) -> bool:
        return bool(self._fresh())

    def absent_guests(self) -> list[Member]:
        """Those who are away and owed a match. A host's table is kept for them after it closes."""
        seating, digests = self._files.seating, {each.digest for each in self._fresh()}
        away = (m for m in seating.members if not m.connected and m.id != seating.host)
        return [member for member in away if member.digest in digests]

    @property
    def has_lapsed(self) -> bool:
        """A table between matches has waited its full time for those who missed one."""
        return bool(self._mark.owed) and self._files.is_between_matches and not self

    def follow(self, room: Room) -> None:
        """Before each save. A match that has just ended is owed until its end is heard."""
        seating, finished, record = room.seating, room.finished, self._mark.record
        if self._noted_at == seating.counted_at or not (finished and record and seating.entrants):
            return
        self._noted_at, ended = seating.counted_at, int(time.time())
        accounts = {entrant.account for entrant in seating.entrants.each} - {None}
        owed = [
            Owed(member.digest, record, finished.at, member.last_seat, finished.outcomes, ended)
            for member in seating.members
            if member.last_seat is not None and member.account not in accounts
        ]
        self._mark.owed = [*self._fresh(), *owed][-_MOST_OWED:]

    def records_for(self, digest: str, but_at: int | None = None) -> list[MatchRecord]:
        """One whose file is gone or damaged is left out."""
        records = []
        for each in self._fresh():
            if each.digest == digest and each.at != but_at:
                match = self._files.read_finished(each.record, each.outcomes, each.at)
                if match and (record := match.record_for(each.seat)):
                    records.append(record._replace(missed=each.outcomes[each.seat]))
        return records

    def pass_on(self, digest: str, member: Member) -> None:
        """To the new token of one whom the table had forgotten."""
        self._mark.owed = [
            each._replace(digest=member.digest) if each.digest == digest else each
            for each in self._mark.owed
        ]

    def settle(self, digest: str, heard: int) -> bool:
        """True if that token's holder was owed anything up to this position."""
        before = self._mark.owed
        self._mark.owed = [each for each in before if each.digest != digest or each.at > heard]
        return len(before) > len(self._mark.owed)

    def _fresh(self) -> list[Owed]:
        return [each for each in self._mark.owed if each.ended > time.time() - self._seconds]
