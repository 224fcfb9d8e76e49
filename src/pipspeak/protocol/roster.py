"""Who is at a shared table. Everyone there may know all of it."""

from typing import NamedTuple

from pipspeak.engine import Rules, View
from pipspeak.engine.player import Player


class Person(NamedTuple):
    id: int
    name: str
    seat: int | None
    """None for a spectator."""
    here: bool = True
    ready: bool = False
    """Has asked for the next deal."""
    bot: bool = False
    """A bot plays this person's seat for now."""
    wants_seat: bool = True
    account: bool = False


class Wins(NamedTuple):
    name: str
    wins: int


class Roster(NamedTuple):
    rules: Rules
    seats: int
    people: tuple[Person, ...]
    master: int
    players: tuple[Player, ...] = ()
    """By seat, once the match has begun."""
    pace: float = 0
    clock: float = 0
    locked: bool = False
    seeded: bool = False
    """The master chose the seed, and so could know the deals."""
    levels: tuple[str, ...] = ()
    """The bots take these in turn."""
    over: bool = False
    """The match has ended, and its result is still on the table."""
    host: int = 0
    """Whose computer serves the table, or 0."""
    matches: int = 0
    """How many have been finished."""
    tally: tuple[Wins, ...] = ()
    """Everyone who has won one, bots too, with the most wins first."""
    can: frozenset[str] = frozenset()
    listed: bool = False
    rated: bool = False
    may_claim: tuple[int, ...] = ()
    """The seats whose rivals have been gone for so long that they can claim the match."""

    @property
    def in_play(self) -> bool:
        return bool(self.players) and not self.over

    def person(self, id: int) -> Person | None:
        return next((person for person in self.people if person.id == id), None)

    def at(self, seat: int | None) -> Person | None:
        if seat is None:
            return None
        return next((person for person in self.people if person.seat == seat), None)

    @property
    def seated(self) -> list[Person]:
        people = (person for person in self.people if person.seat is not None)
        return sorted(people, key=lambda person: person.seat or 0)

    @property
    def watching(self) -> list[Person]:
        return [person for person in self.people if person.seat is None and person.here]

    @property
    def leader(self) -> Person | None:
        """The master, or while the master is away, the first player who is not."""
        present = [person for person in self.seated if person.here]
        return min(present, key=lambda person: person.id != self.master, default=None)

    def dealers(self, view: View) -> list[Person]:
        """Those who must all be ready before the next deal. Nobody absent is waited for."""
        present = [person for person in self.seated if person.here]
        playing = [p for p in present if not p.bot and (view.winners or p.seat not in view.out)]
        return playing or present

    def goes_on_without(self, id: int) -> bool:
        """Whether others are there, and one who leaves could come back to them."""
        is_shut = self.locked and not self.players and id != self.master
        return not is_shut and any(person.here and person.id != id for person in self.people)

    def stalled_by(self, view: View) -> Person | None:
        """The absent person whose turn it is."""
        person = self.at(view.turn)
        return person if person and not person.here and not person.bot else None
