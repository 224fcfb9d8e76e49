"""All that one seat may know."""

from typing import Any, NamedTuple

from pipspeak.engine.events import Action, Passed, Played, RoundEnded
from pipspeak.engine.game import Game, Laid
from pipspeak.engine.games import GAMES
from pipspeak.engine.moves import Draw, End, Move, Pass, Play, Side
from pipspeak.engine.outcome import Outcomes
from pipspeak.engine.rules import Rules
from pipspeak.engine.tiles import Ends, Hand, Tile


class View(NamedTuple):
    """Read it by field name: fields may be added."""

    rules: Rules
    seat: int | None
    """None for a spectator."""
    round: int
    turn: int | None
    """None between rounds and after the match."""
    hand: Hand
    ends: Ends | None
    """The line's left and right numbers. None before the lead, and in the other games."""
    counts: tuple[int, ...]
    """Tiles held, by seat."""
    pile: int
    drawn: Tile | None
    """The tile that this seat has just drawn and must play."""
    moves: tuple[Move, ...]
    """This seat's legal moves; none on another's turn."""
    history: tuple[Action, ...]
    """This round's plays, draws and passes, as everyone saw them."""
    result: RoundEnded | None
    """How the round ended, once it has."""
    scores: tuple[int, ...]
    out: tuple[int, ...]
    winners: tuple[int, ...]
    layout: Any = None
    """The table in its game's own terms. None in the line game, and before the first deal."""
    lead_by_rank: bool = True
    """Whether this round's lead went to the holder of the highest tile."""
    out_in: tuple[int, ...] = ()
    """For each seat in `out`, the round that put it out."""
    outcomes: Outcomes = ()
    """Empty unless someone forfeited the match, which then overrules its moves."""
    rounds: int = 0
    """If not 0, the match ends after so many, and the limit in `rules` is out of reach."""

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.rules.game]

    @property
    def _table(self) -> Any:
        return self.ends if self.layout is None else self.layout

    @property
    def tips(self) -> dict[End, int]:
        """The number at each end, whoever may use it. Empty before the lead."""
        return {} if self._table is None else self.game.tips(self._table)

    @property
    def open_ends(self) -> dict[End, int]:
        """The tips that this seat may play on, or could if it were its turn."""
        return {} if self._table is None else self.game.open_ends(self._table, self.seat)

    @property
    def is_lead(self) -> bool:
        """Whether the next play is a lead, which joins no end."""
        return not (self.ends if self.layout is None else self.tips)

    @property
    def leader(self) -> int | None:
        """Who moved first in this round, or is about to."""
        return self.history[0].seat if self.history else self.turn

    @property
    def must_lead(self) -> Tile | None:
        """The one tile that this seat may lead, while it holds others."""
        if not self.is_lead:
            return None
        allowed = {move.tile for move in self.moves if isinstance(move, Play)}
        return allowed.pop() if len(allowed) == 1 < len(set(self.hand)) else None

    @property
    def draws_freely(self) -> bool:
        """Whether a draw may be made with a fitting tile in hand, and so proves nothing."""
        return self.game.draws_freely(self.rules)

    def ends_for(self, tile: Tile) -> list[End]:
        """The open ends that a tile fits, on any turn."""
        return [end for end, number in self.open_ends.items() if number in tile]

    def after(self, play: Play) -> Laid[Any]:
        """What a fitting play by this seat would do."""
        assert self.seat is not None
        return self.game.lay(self._table, self.seat, play)

    def open_after(self, play: Play, seat: int | None) -> dict[End, int]:
        """The ends that a fitting play by this seat would leave open to `seat`."""
        return self.game.open_ends(self.after(play).layout, seat)

    def choices(self, tile: Tile) -> list[Play]:
        """The ways to lay a tile that differ in their result, on any turn."""
        ends = [Side.RIGHT] if self.is_lead else self.ends_for(tile)
        distinct: dict[object, Play] = {}
        for play in (Play(tile, end) for end in ends):
            effect = self.game.effect(play, self.after(play), is_last=len(self.hand) == 1)
            distinct.setdefault(effect, play)
        return list(distinct.values())

    @property
    def arms(self) -> dict[End, tuple[Ends, ...]]:
        """The tiles laid on each end, outward, with the joined number first. A lead is on none."""
        arms: dict[End, tuple[Ends, ...]] = dict.fromkeys(self.tips, ())
        for action in self.history:
            if isinstance(action, Played) and action.side is not None:
                outer = action.ends[self.layout is not None or action.side == Side.RIGHT]
                arms[action.side] += ((action.tile.pips - outer, outer),)
        return arms

    @property
    def line(self) -> tuple[Ends, ...]:
        """The tiles on the table from left to right, each as it lies. Only the line game's."""
        if not self.game.layout_is_two_ends:
            return ()
        leftward: list[Ends] = []
        rightward: list[Ends] = []
        for action in self.history:
            if isinstance(action, Played):
                left, right = action.ends
                if action.side == Side.LEFT:
                    leftward.append((left, action.tile.pips - left))
                else:
                    rightward.append((action.tile.pips - right, right))
        return (*reversed(leftward), *rightward)


def with_layout(view: View) -> View:
    """For a view that was put together elsewhere: the layout follows from its history."""
    if view.game.layout_is_two_ends or not view.round:
        return view
    moved = {action.seat for action in view.history}
    seats = [seat for seat, count in enumerate(view.counts) if count or seat in moved]
    game = view.game
    layout = game.start(view.rules, view.round, seats)
    for action in view.history:
        if isinstance(action, Played):
            lead_side = Side.LEFT if action.ends[0] > action.ends[1] else Side.RIGHT
            play = Play(action.tile, action.side or lead_side)
            layout = game.lay(layout, action.seat, play).layout
        elif isinstance(action, Passed) or not action.fits:
            layout, _ = game.stuck(layout, action.seat)
    return view._replace(layout=layout)


def refusal(view: View, move: Move) -> str | None:
    """Why this seat may not make the move, or None if it may."""
    if move in view.moves:
        return None
    if view.winners:
        return "match-over"
    if view.turn is None:
        return "no-round"
    if view.turn != view.seat:
        return "not-your-turn"
    if isinstance(move, Play) and move.tile not in view.hand:
        return "not-held"
    if view.drawn is not None and not (isinstance(move, Play) and move.tile == view.drawn):
        return "must-play-drawn"
    if view.is_lead:
        if isinstance(move, Play) and move.side not in tuple(Side):
            return "end-closed"
        return "must-lead-highest" if view.must_lead else "must-lead"
    if isinstance(move, Play):
        if move.side in view.open_ends or view.layout is None:
            return "does-not-fit"
        return view.game.why_closed(view.layout, view.turn, move.side)
    if isinstance(move, Pass):
        return "must-draw" if view.moves == (Draw(),) else "must-play"
    if view.rules.draw == "none":
        return "no-drawing"
    return "must-play" if view.pile else "pile-empty"
