"""The members of a table, and who holds which seat."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.engine.outcome import Outcome, Outcomes
from pipspeak.engine.player import Player
from pipspeak.plain import LONGEST_NAME, name_key
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.protocol.results import SHORTEST_RATED_CLOCK
from pipspeak.protocol.roster import Person, Roster, Wins
from pipspeak.protocol.setup import Hello, Setup, with_bots
from pipspeak.table.limits import Allowance

if TYPE_CHECKING:
    from pipspeak.table.entrants import Entrants

MASTER = 1
"""The id of whoever opened the table, who is its first master."""
_MOST_TALLIED = 64
_MOST_BARRED = 64


class Hold(NamedTuple):
    """A free seat that is kept for someone."""

    name: str
    inviter: int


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
        self.chat_from = 0
        """The number of the last line written before they first came."""
        self.chat_key = ""
        self.last_seat: int | None = None
        """Their seat in the last match that was finished."""
        self.nameless = False
        self.account: int | None = None

        # The rest does not outlast the program.
        self.connected = False
        self.can: frozenset[str] = frozenset()
        self.gone_at: float | None = None
        """When a broken connection will be announced."""
        self.ready = False
        self.paces = False
        self.spoken = -1
        """The last position whose words have been spoken to them."""
        self.skipping = False
        self.skips_to_result = False
        self.allowances: dict[str, Allowance] = {}
        self.blocks: frozenset[int] = frozenset()

    @property
    def here(self) -> bool:
        return self.connected or self.gone_at is not None

    def connect(self, hello: Hello) -> None:
        """A bot that plays for them goes on, since this may be no act of theirs."""
        self.connected, self.gone_at, self.left = True, None, False
        self.can, self.paces, self.spoken = hello.can, hello.paces, -1

    def person(self) -> Person:
        state = self.here, self.ready, self.bot, self.wants_seat
        return Person(self.id, self.name, self.seat, *state, self.account is not None)


class Seating:
    def __init__(self, code: str, setup: Setup, *, shared: bool = True) -> None:
        self.code = code
        self.setup = setup
        self.shared = shared
        """False in local play, which keeps no tally and whose table takes no order but a pace."""
        self.members: list[Member] = []
        self.barred: list[str] = []
        """The digests of those who were removed."""
        self.barred_names: list[str] = []
        self.barred_accounts: list[int] = []
        self.holds: dict[int | str, Hold] = {}
        """By account, or by pairing. They do not outlast the program."""
        self.locked = self.listed = False
        self.lang = "en"
        """The master's, for the list of tables."""
        self.entrants: Entrants | None = None
        """Of the present match."""
        self.last_id = 0
        self.master = MASTER
        self.host = 0
        """The member whose computer serves the table, if any."""
        self.can = ABILITIES
        self.tally: Counter[str] = Counter()
        self.matches = 0
        self.counted_at = 0
        """The position at which the last match in the tally ended."""
        self.outcomes: Outcomes = ()
        """Of that match."""
        self.absent_master = 0
        """Lost the role by being away, and gets it back on returning."""
        self.moves = 0
        """How many moves people have made for themselves."""

    @property
    def staying(self) -> list[Member]:
        """Those whose seat is theirs in the next match too."""
        return [m for m in self.members if m.seat is not None and not self._has_gone(m)]

    @property
    def connected(self) -> list[Member]:
        return [member for member in self.members if member.connected]

    @property
    def present_seats(self) -> set[int | None]:
        return {member.seat for member in self.members if member.here}

    @property
    def unheld_seats(self) -> int:
        return self.setup.seats - len(self.staying) - len(self.holds)

    def member(self, id: int) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def free_seat(self) -> int | None:
        return next((seat for seat in range(self.setup.seats) if not self.at(seat)), None)

    def heir(self) -> Member | None:
        """The first player present, or failing that the first who came for a seat."""
        seated = (member for member in self.connected if member.seat is not None)
        waiting = (member for member in self.connected if member.wants_seat)
        return next(chain(sorted(seated, key=lambda member: member.seat or 0), waiting), None)

    def enrol(self, hello: Hello, bots: Sequence[str], most_watching: int | None) -> Member:
        """Adds a newcomer, with no seat yet. `most_watching` is None if they will have one."""
        watchers = [member for member in self.members if member.seat is None]
        if most_watching is not None and len(watchers) >= most_watching:
            gone = [m for m in watchers if not m.here and m.id not in (self.master, self.host)]
            if not gone:
                raise PipspeakError("table-full", most=most_watching)
            self.members.remove(gone[0])
        member = self.add(self.unused(hello.name, bots), None, wants_seat=not hello.watch)
        member.nameless = hello.nameless
        return member

    def add(self, name: str, seat: int | None, *, wants_seat: bool = True) -> Member:
        name = self.unused(name)
        self.last_id += 1
        self.members.append(Member(self.last_id, name, seat, wants_seat=wants_seat))
        return self.members[-1]

    def offer_seat(self, member: Member, *, even_if_held: bool = False) -> bool:
        """True if they wanted a seat, and now have one."""
        if member.seat is not None or not member.wants_seat:
            return False
        if (self.unheld_seats <= 0 and not even_if_held) or self.is_kept_apart(member):
            return False
        member.seat = self.free_seat()
        return member.seat is not None

    def is_kept_apart(self, member: Member) -> bool:
        """Whether there is a block between them and any player."""
        return any(m.account in member.blocks or member.account in m.blocks for m in self.staying)

    def bar(self, member: Member) -> None:
        """One who is absent may only have changed device, so their name stays free."""
        self.members.remove(member)
        if entrant := self.entrants.at(member.seat) if self.entrants else None:
            # A match that they were put out of is no loss of theirs.
            entrant.account, entrant.absent = None, True
        self.barred = [*self.barred, member.digest][-_MOST_BARRED:]
        if member.account is not None:
            self.barred_accounts = [*self.barred_accounts, member.account][-_MOST_BARRED:]
        if member.here and not member.nameless:
            self.barred_names = [*self.barred_names, name_key(member.name)][-_MOST_BARRED:]

    def set_up(self, setup: Setup) -> None:
        """Those whose seat is no more take a free one."""
        self.setup = setup
        for member in self.members:
            if member.seat is not None and member.seat >= setup.seats:
                member.seat = self.free_seat()

    def enter_lobby(self) -> None:
        for member in self.members:
            member.bot = member.ready = member.skipping = False
        self.forget_those_who_left()

    def forget_those_who_left(self) -> None:
        """One who may come back for the record of their match loses only the seat."""
        for member in [member for member in self.members if self._has_gone(member)]:
            member.seat = None
            if member.last_seat is None:
                self.members.remove(member)

    def reseat(self) -> None:
        """Before a match, the seats of those who left go to those who wait."""
        for member in self.members:
            if self._has_gone(member):
                member.seat = None
            # Nobody absent is waited for: a bot holds their seat meanwhile.
            member.bot = member.seat is not None and (member.bot or not member.here)
        for member in self.connected:
            self.offer_seat(member, even_if_held=True)
        self.holds = {key: hold for key, hold in self.holds.items() if isinstance(key, int)}

    def enter(self, match: str) -> None:
        """As a match begins. It is rated if an account is present in every seat, on fair terms."""
        from pipspeak.table.entrants import Entrant, Entrants

        each = [
            Entrant(None if member.bot else member.account, member.seat, absent=not member.here)
            for member in self.members
            if member.seat is not None
        ]
        setup, accounts = self.setup, sum(entrant.account is not None for entrant in each)
        is_fair = setup.seed is None and not 0 < setup.clock < SHORTEST_RATED_CLOCK
        self.entrants = Entrants(match, accounts == setup.seats and is_fair, each) if each else None

    def count(self, names: Sequence[str], outcomes: Outcomes, at: int) -> None:
        """`names` are by seat. A bot that stood in for someone does so for one match only."""
        self.outcomes = outcomes
        self.tally.update(
            name for name, each in zip(names, outcomes, strict=True) if each is Outcome.WON
        )
        self.tally = Counter(dict(self.tally.most_common(_MOST_TALLIED)))
        self.matches, self.counted_at = self.matches + 1, at
        # A match that began and ended without someone is no match of theirs.
        absent = {each.seat for each in self.entrants.each if each.absent} if self.entrants else ()
        for member in self.members:
            member.last_seat, member.bot = None if member.seat in absent else member.seat, False

    def players(self) -> tuple[Player, ...]:
        """For a new match: people keep their seats, and bots take the rest."""
        seats = [self.at(seat) for seat in range(self.setup.seats)]
        free = seats.count(None)
        everyone = [Player(member.name) for member in self.members]
        bots = with_bots(everyone, len(everyone) + free, self.setup.levels)[len(everyone) :]
        if len(bots) < free:
            # The spectators have taken too many of the bots' names.
            people = [Player(member.name) for member in seats if member]
            bots = with_bots(people, len(seats), self.setup.levels)[len(people) :]
        unseated = iter(bots)
        return tuple(Player(member.name) if member else next(unseated) for member in seats)

    def roster(self, dealt_in: Sequence[Player], *, over: bool = False) -> Roster:
        """`dealt_in` are the match's players. A seat that changed hands takes its new name."""
        setup, players = self.setup, list(dealt_in)
        for member in self.members:
            if players and member.seat is not None:
                players[member.seat] = Player(member.name)
        return Roster(
            setup.rules,
            setup.seats,
            tuple(member.person() for member in self.members),
            self.master,
            tuple(players),
            setup.pace,
            setup.clock,
            self.locked,
            seeded=setup.seed is not None,
            levels=setup.levels,
            over=over,
            host=self.host,
            matches=self.matches,
            tally=tuple(map(Wins._make, self.tally.most_common())),
            can=self.can,
            listed=self.listed,
            rated=bool(players and self.entrants and self.entrants.rated),
        )

    def _has_gone(self, member: Member) -> bool:
        return member.left and member.id not in (self.master, self.host)

    def unused(self, name: str, others: Iterable[str] = ()) -> str:
        """A name that sounds like one in use gets a number."""
        taken = set(map(name_key, chain(others, (member.name for member in self.members))))
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if name_key(each) not in taken)
