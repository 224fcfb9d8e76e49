"""Tells the club of each table: its place in the list, who sits there, and its results."""

import json
from collections import Counter
from collections.abc import Callable

from pipspeak.club.secrets import digest_of
from pipspeak.net.club.directory import Directory, Shown
from pipspeak.net.club.spool import Spool
from pipspeak.net.server.table import ServedTable
from pipspeak.protocol.club import ListedTable
from pipspeak.protocol.results import Finisher, Result
from pipspeak.table.effects import Append, Effect, SaveSeating
from pipspeak.table.finished import FinishedMatch
from pipspeak.table.room import Room


class Reports:
    def __init__(self, directory: Directory, spool: Spool, hurry: Callable[[], None]) -> None:
        self._directory, self._spool, self._hurry = directory, spool, hurry
        self._reported: dict[str, str] = {}
        """Each table's last match. After a restart it is reported again, and still counts once."""

    def watch(self, table: ServedTable, effect: Effect) -> None:
        room = table.room
        code, entrants, finished = room.seating.code, room.seating.entrants, room.finished
        if isinstance(effect, SaveSeating) and self._directory.put(code, _shown(room)):
            self._hurry()
        is_over = finished is not None and finished.match is room.match
        # The last move is in the record first, so a crash never takes back what was counted.
        is_due = is_over and isinstance(effect, Append | SaveSeating)
        if is_due and entrants and finished and self._reported.get(code) != entrants.match:
            self._reported[code] = entrants.match
            finishers = entrants.finishers(finished.match.state, _moves(finished))
            self._report(room, tuple(_with_record(each, finished) for each in finishers))

    def forget(self, table: ServedTable) -> None:
        room = table.room
        self._directory.put(room.seating.code, None)
        self._reported.pop(room.seating.code, None)
        entrants = room.seating.entrants if room.unfinished else None
        if entrants and room.match and (finishers := entrants.forfeit(room.match.state)):
            self._report(room, finishers)

    def _report(self, room: Room, finishers: tuple[Finisher, ...]) -> None:
        seating = room.seating
        assert seating.entrants is not None
        # A digest, since the id outlasts the table, and its code is a secret.
        id = digest_of(f"{seating.code} {seating.entrants.match}")[:32]
        game = seating.setup.rules.game
        self._spool.add(Result(id, game, seating.entrants.rated, finishers))
        self._hurry()


def _moves(finished: FinishedMatch) -> Counter[int] | None:
    if (lines := finished.log.lines) is None:
        return None
    return Counter(json.loads(line).get("seat") for line in lines.splitlines())


def _with_record(finisher: Finisher, finished: FinishedMatch) -> Finisher:
    return (
        finisher
        if finisher.walked_out
        else finisher._replace(record=finished.record_for(finisher.seat))
    )


def _shown(room: Room) -> Shown | None:
    """A table that nobody could join, or that nobody is at, is left out of the list."""
    seating, playing = room.seating, room.unfinished
    listed = seating.listed and not seating.locked and any(m.here for m in seating.members)
    seated = frozenset(
        member.account
        for member in seating.members
        if member.account is not None and member.seat is not None and (playing or not member.left)
    )
    if (master := seating.member(seating.master)) is None or not (listed or seated):
        return None
    setup = seating.setup
    listing = ListedTable(
        code=seating.code,
        master=master.name,
        guest=master.account is None,
        rules=setup.rules,
        seats=setup.seats,
        free=0 if playing else max(0, setup.seats - len(seating.staying)),
        lang=seating.lang,
        playing=playing,
        seeded=setup.seed is not None,
    )
    return Shown(listing, listed, master.account, seated)
