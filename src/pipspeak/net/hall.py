"""All the tables of one server."""

import time

from pipspeak.engine import PipspeakError
from pipspeak.net.codes import new_code
from pipspeak.net.room import Room
from pipspeak.net.saved_table import SavedTable, saved_tables
from pipspeak.net.seating import Seating
from pipspeak.net.surroundings import Surroundings
from pipspeak.net.thinkers import Thinkers
from pipspeak.protocol.news import Lost, Refused
from pipspeak.protocol.setup import Setup
from pipspeak.records.errors import RecordError


class Hall:
    def __init__(self, surroundings: Surroundings) -> None:
        self.rooms: dict[str, Room] = {}
        self.thinkers = Thinkers()
        self._around = surroundings

    def add(self, saved: SavedTable) -> Room:
        room = Room(saved, self._around.limits, self.thinkers, prunes=self._around.public)
        self.rooms[saved.seating.code] = room
        return room

    def open(self, setup: Setup, master: str) -> tuple[Room, str]:
        """A new table, and its master's token."""
        around = self._around
        if len(self.rooms) >= around.limits.tables:
            raise PipspeakError("too-many-tables", most=around.limits.tables)
        while (code := new_code(around.prefix)) in self.rooms:
            pass
        seating = Seating(code, setup)
        token = seating.add(master, 0).new_token()
        return self.add(SavedTable(around.folder, seating)), token

    def restore(self) -> None:
        """A damaged table is named, is left as it is, and costs no other."""
        for saved in saved_tables(self._around.folder):
            try:
                if isinstance(saved, RecordError):
                    raise saved
                saved.reopen()
            except RecordError as error:
                self._around.report(error)
                continue
            self.add(saved).idle_since -= saved.seconds_unchanged()

    def expire(self) -> None:
        limits, now = self._around.limits, time.monotonic()
        for code, room in list(self.rooms.items()):
            most = limits.idle_match_seconds if room.saved.unfinished else limits.idle_lobby_seconds
            if not room.guests and now - room.idle_since > most:
                del self.rooms[code]
                room.close(Lost(closed=True))
                room.saved.forget()
                room.saved.prune(0)

    def close(self) -> None:
        """A host's table can be reopened only while its match is unfinished."""
        for room in self.rooms.values():
            if self._around.public or room.saved.unfinished:
                room.close(Lost(closed=True))
            else:
                room.close(Refused(PipspeakError("table-closed"), final=True))
                room.saved.forget()
        self.rooms.clear()
        self.thinkers.close()
