"""The members of a table, and who holds which seat."""

from collections.abc import Sequence
from itertools import count

from pipspeak.engine.player import Player
from pipspeak.plain import LONGEST_NAME
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import Setup, with_bots
from pipspeak.table.limits import Allowance

MASTER = 1
_MOST_BARRED = 64


class Member:
    """All that a room knows of a person. The others see only the `Person`."""

    def __init__(self, id: int, name: str, seat: int | None, *, wants_seat: bool = True) -> None:
        self.id = id
        self.name = name
        self.seat = seat
        self.wants_seat = wants_seat
        self.digest = ""
        """Of the token, which is never kept."""
        self.bot = False
        self.left = False
        """Went on purpose, and so is not dealt into the next match."""
        self.heard = 0
        self.heard_chat = 0

        # The rest does not outlast the program.
        self.connected = False
        self.gone_at: float | None = None
        """When a broken connection will be announced."""
        self.ready = False
        self.paces = False
        self.spoken = -1
        """The last position whose words have been spoken to them."""
        self.skipping = False
        self.skips_to_result = False
        self.allowances: dict[str, Allowance] = {}

    @property
    def here(self) -> bool:
        return self.connected or self.gone_at is not None

    def person(self) -> Person:
        return Person(
            self.id, self.name, self.seat, self.here, self.ready, self.bot, self.wants_seat
        )


class Seating:
    def __init__(self, code: str, setup: Setup) -> None:
        self.code = code
        self.setup = setup
        self.members: list[Member] = []
        self.barred: list[str] = []
        """The digests of those who were removed."""
        self.locked = False
        self.last_id = 0

    @property
    def connected(self) -> list[Member]:
        return [member for member in self.members if member.connected]

    def member(self, id: int) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def free_seat(self) -> int | None:
        return next((seat for seat in range(self.setup.seats) if not self.at(seat)), None)

    def add(self, name: str, seat: int | None, *, wants_seat: bool = True) -> Member:
        """A name in use gets a number, so that no two sound the same."""
        taken = {member.name.casefold() for member in self.members}
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        if name.casefold() in taken:
            name = next(other for other in numbered if other.casefold() not in taken)
        self.last_id += 1
        self.members.append(Member(self.last_id, name, seat, wants_seat=wants_seat))
        return self.members[-1]

    def offer_seat(self, member: Member) -> bool:
        """True if they wanted a seat, and now have one."""
        if member.seat is not None or not member.wants_seat:
            return False
        member.seat = self.free_seat()
        return member.seat is not None

    def bar(self, member: Member) -> None:
        self.members.remove(member)
        self.barred = [*self.barred, member.digest][-_MOST_BARRED:]

    def reseat(self) -> None:
        """Before a match, the seats of those who left go to those who wait."""
        for member in self.members:
            if member.left:
                # The master always keeps a seat, which a bot holds meanwhile.
                member.bot = member.id == MASTER
                member.seat = member.seat if member.bot else None
        for member in self.connected:
            self.offer_seat(member)

    def players(self) -> tuple[Player, ...]:
        """For a new match: people keep their seats, and bots take the rest."""
        seats = [self.at(seat) for seat in range(self.setup.seats)]
        people = [Player(member.name) for member in seats if member]
        bots = iter(with_bots(people, len(seats), self.setup.levels)[len(people) :])
        return tuple(Player(member.name) if member else next(bots) for member in seats)

    def roster(self, dealt_in: Sequence[Player]) -> Roster:
        """`dealt_in` are the match's players. A seat that changed hands takes its new name."""
        setup, players = self.setup, list(dealt_in)
        for member in self.members:
            if players and member.seat is not None:
                players[member.seat] = Player(member.name)
        people = tuple(member.person() for member in self.members)
        terms = setup.pace, setup.clock, self.locked, setup.seed is not None
        return Roster(setup.rules, setup.seats, people, MASTER, tuple(players), *terms)
