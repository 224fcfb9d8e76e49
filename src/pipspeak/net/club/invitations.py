"""Holds a seat for each friend who is invited to one of this server's tables."""

from collections import defaultdict
from collections.abc import Iterable

from pipspeak.club.servers import SentInvitation
from pipspeak.net.server.table import ServedTable
from pipspeak.table.seating import Hold


class HeldSeats:
    def __init__(self) -> None:
        self.tables: dict[str, ServedTable] = {}
        self._holding: set[str] = set()
        self._arrived: set[tuple[str, int]] = set()

    def note_arrival(self, code: str, account: int) -> None:
        self._arrived.add((code, account))

    def follow(self, sent: Iterable[SentInvitation]) -> list[SentInvitation]:
        """Gives those that are void, since the sender has gone or the friend has come."""
        arrived, self._arrived = self._arrived, set()
        holds: dict[str, dict[int, Hold]] = defaultdict(dict)
        void = []
        for each in sent:
            if (table := self.tables.get(each.code)) is None:
                continue
            members = {m.account: m for m in table.room.seating.members if not m.left}
            sender, friend = members.get(each.sender), members.get(each.account)
            if sender is None or (friend and friend.here) or (each.code, each.account) in arrived:
                void.append(each)
            elif friend is None or friend.seat is None:
                holds[each.code][each.account] = Hold(each.name, sender.id)
        changing, self._holding = self._holding | holds.keys(), set(holds)
        for code in changing & self.tables.keys():
            self.tables[code].hold_seats(holds[code])
        return void
