"""Tells the club of each table: its place in the list, who sits there, and its results."""

from collections.abc import Callable
from math import ceil

from pipspeak.club.secrets import digest_of
from pipspeak.net.club.directory import Directory, Shown
from pipspeak.net.club.spool import Spool
from pipspeak.net.server.table import ServedTable
from pipspeak.protocol.club import ListedTable
from pipspeak.protocol.results import Result
from pipspeak.table.admission import terms_of
from pipspeak.table.effects import Append, Effect, SaveSeating
from pipspeak.table.room import Room


class Reports:
    def __init__(self, directory: Directory, spool: Spool, hurry: Callable[[], None]) -> None:
        self._directory, self._spool, self._hurry = directory, spool, hurry
        self._reported: dict[str, str] = {}
        """Each table's last match. After a restart it is reported again, and still counts once."""

    def watch(self, table: ServedTable, effect: Effect) -> None:
        room = table.room
        if isinstance(effect, SaveSeating) and self._directory.put(room.seating.code, _shown(room)):
            self._hurry()
        # The last move is in the record first, so a crash never takes back what was counted.
        if isinstance(effect, Append | SaveSeating):
            self._report(room)

    def forget(self, table: ServedTable) -> None:
        room = table.room
        self._directory.put(room.seating.code, None)
        if room.abandon():
            self._report(room)
        self._reported.pop(room.seating.code, None)

    def _report(self, room: Room) -> None:
        """The match that has just been finished, if there is one."""
        seating, finished = room.seating, room.finished
        code, entrants = seating.code, seating.entrants
        is_over = finished is not None and finished.match is room.match and finished.outcomes
        if not (is_over and finished and entrants) or self._reported.get(code) == entrants.match:
            return
        self._reported[code] = entrants.match
        finishers = tuple(
            each._replace(record=finished.record_for(each.seat))
            for each in entrants.finishers(finished.match.state.view(None), finished.outcomes)
        )
        if finishers:
            # A digest, since the id outlasts the table, and its code is a secret.
            id = digest_of(f"{code} {entrants.match}")[:32]
            self._spool.add(Result(id, seating.setup.rules.game, entrants.rated, finishers))
            self._hurry()


def _shown(room: Room) -> Shown | None:
    """A table that nobody could join, or that nobody is at, is left out of the list."""
    seating, playing = room.seating, room.unfinished
    listed = seating.listed and not seating.locked and any(m.here for m in seating.members)
    seated = frozenset(
        member.account
        for member in seating.members
        if member.account is not None and member.seat is not None and (playing or not member.left)
    )
    has_account = any(m.account is not None and not m.left for m in seating.members)
    if (master := seating.member(seating.master)) is None or not (listed or seated or has_account):
        return None
    setup, terms = seating.setup, terms_of(seating, in_play=playing)
    listing = ListedTable(
        code=seating.code,
        master=master.name,
        guest=master.account is None,
        rules=setup.rules,
        seats=setup.seats,
        free=terms.spare,
        lang=seating.lang,
        playing=playing,
        seeded=setup.seed is not None,
        clock=ceil(setup.clock),
    )
    return Shown(listing, listed, terms._replace(free=terms.spare, held_for=frozenset()), seated)
