"""All that one seat may know."""

from typing import NamedTuple

from pipspeak.engine.events import Action, Played, RoundEnded
from pipspeak.engine.moves import Draw, Move, Pass, Play, Side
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

    @property
    def line(self) -> tuple[Ends, ...]:
        """The tiles on the table from left to right, each as it lies."""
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
    if isinstance(move, Play):
        return "does-not-fit"
    if view.ends is None:
        return "must-lead"
    if isinstance(move, Pass):
        return "must-draw" if view.moves == (Draw(),) else "must-play"
    if view.rules.draw == "none":
        return "no-drawing"
    return "must-play" if view.pile else "pile-empty"
