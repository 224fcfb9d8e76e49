"""What the engine needs of a game. The round keeps the hands, the pile and the drawing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pipspeak.engine.events import Action, Event, Note
from pipspeak.engine.moves import End, Move, Play, Side
from pipspeak.engine.rules import GAME_OPTIONS, PLAYERS, Rules
from pipspeak.engine.tiles import Ends, Hand, Tile, count_pips

Layout = TypeVar("Layout")
"""All that lies on the table, in a game's own terms. It is hashable, and holds no secret."""


class Laid(NamedTuple, Generic[Layout]):
    layout: Layout
    lies: Ends
    """The number that it joins, then the one that it leaves open. A lead lies left to right."""
    score: int = 0
    notes: tuple[Note, ...] = ()
    again: bool = False
    """The same seat moves next."""


class Round(NamedTuple):
    hands: tuple[Hand, ...]
    pile: Hand
    layout: Any
    """The `Layout` of the game that is played."""
    history: tuple[Action, ...]
    turn: int | None = None
    """None once the round is over."""
    moves: tuple[Move, ...] = ()
    drawn: Tile | None = None
    finisher: int | None = None
    scored: int = 0
    """The points that the last move gained at once."""


Advanced = tuple[Round, tuple[Event, ...]]


class Game(ABC, Generic[Layout]):
    """One stateless object. The defaults here are those of a game with a lead and two ends."""

    most_players: ClassVar[int] = int(PLAYERS.allowed[-1])
    has_presets: ClassVar[bool] = False
    layout_is_two_ends: ClassVar[bool] = False
    """Its layout is only the numbers at the left and the right, which a view gives as `ends`."""
    faster_advance: Callable[[Round, int, Move, Rules], Advanced] | None = None

    def __init__(self, name: str) -> None:
        self.options, self.defaults, self.is_always_race = GAME_OPTIONS[name]

    def usual_hand(self, players: int) -> int | None:
        """The tiles dealt at a new table, if that depends on its size."""
        return None

    def ends(self, players: int) -> tuple[End, ...]:
        """Every end that a play could ever name."""
        return tuple(Side)

    def tiles(self, rules: Rules, round_number: int) -> Hand:
        """The tiles that are shuffled into the hands and the pile."""
        return rules.tiles

    def first_seat(self, rules: Rules) -> int | None:
        """Who starts round 1, if the start goes round the table whatever the hands."""
        return None

    @abstractmethod
    def start(self, rules: Rules, round_number: int, seats: Sequence[int]) -> Layout:
        """The table before the first play. `seats` are those still in."""

    @abstractmethod
    def tips(self, layout: Layout) -> dict[End, int]:
        """The number at each end. It is empty while a lead is awaited."""

    def open_ends(self, layout: Layout, seat: int | None) -> dict[End, int]:
        """The tips that this seat may play on."""
        return self.tips(layout)

    def draws_freely(self, rules: Rules) -> bool:
        """Whether a player may draw while a tile fits."""
        return rules.free_draw

    def why_closed(self, layout: Layout, seat: int, end: End) -> str:
        """The reason for refusing an end that is not among the open ones."""
        return "end-closed"

    @abstractmethod
    def lay(self, layout: Layout, seat: int, play: Play) -> Laid[Layout]:
        """The table after a play that is known to fit."""

    def stuck(self, layout: Layout, seat: int) -> tuple[Layout, tuple[Note, ...]]:
        """The table after a pass, or after a draw that does not fit."""
        return layout, ()

    def effect(self, play: Play, laid: Laid[Layout], *, is_last: bool) -> Hashable:
        """Equal for two plays of one tile between which there is nothing to choose."""
        return play.side

    def facts(self, layout: Layout) -> dict[str, object]:
        """What `replay --json` adds."""
        return {"tips": {str(end): number for end, number in self.tips(layout).items()}}

    def hand_value(self, rules: Rules, hand: Sequence[Tile]) -> int:
        """What a hand counts when the round ends."""
        return count_pips(hand)

    def gain(self, pips: int) -> int:
        """What the winner of a round of a race gets for the pips of the others."""
        return pips
