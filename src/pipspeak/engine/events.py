"""What happens at a table, and how much of it each seat may know."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pipspeak.engine.errors import MalformedError
from pipspeak.engine.moves import End
from pipspeak.engine.outcome import Outcomes
from pipspeak.engine.tiles import Ends, Hand, Tile


class Note(NamedTuple):
    """A change that a move brings about on the table, such as a marker. Its game names the kind."""

    kind: str
    number: int
    end: End | None = None


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    leader: int
    hands: tuple[Hand, ...]
    """By seat. As a seat sees it, every other hand is empty."""


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    tile: Tile
    side: End | None
    """None for the lead."""
    ends: Ends
    """The line's, as the tile left them.

    In the other games, the number that it joined and the one that it left open; or a lead as laid.
    """
    remaining: int
    """Tiles still in that hand."""
    score: int = 0
    """The points that the play gained at once."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int
    fits: bool
    """Whether the last tile taken fits. If it does it must be played; if not, the turn is lost."""
    ends: tuple[int, ...]
    """The numbers that were open to that seat."""
    tiles: Hand = ()
    """In the order taken. Empty as any other seat sees it."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    ends: tuple[int, ...]
    """The numbers that were open to that seat."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class PileEmptied:
    pass


@dataclass(frozen=True, slots=True)
class RoundEnded:
    finisher: int | None
    """The seat whose last tile ended the round, or None if it was blocked."""
    hands: tuple[Hand, ...]
    points: tuple[int, ...]
    """What the round added to each seat's score."""
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentOut:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MatchEnded:
    winners: tuple[int, ...]
    outcomes: Outcomes = field(default=(), repr=False)
    """Empty unless someone forfeited the match."""


Action = Played | Drew | Passed
Event = Dealt | Action | PileEmptied | RoundEnded | WentOut | MatchEnded
_WITHOUT_SECRETS = frozenset((Played, Passed, PileEmptied, RoundEnded, WentOut, MatchEnded))


def seen_by(event: Event, seat: int | None) -> Event:
    """The event without the tiles that `seat` may not know. None is a spectator."""
    if type(event) in _WITHOUT_SECRETS:
        return event
    if isinstance(event, Dealt):
        hands = tuple(hand if holder == seat else () for holder, hand in enumerate(event.hands))
        return replace(event, hands=hands)
    if isinstance(event, Drew):
        return event if event.seat == seat else replace(event, tiles=())
    # Only its type is named, since the thing itself may hold every hand.
    raise MalformedError("not-an-event", value=type(event).__name__)
