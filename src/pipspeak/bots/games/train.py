"""The bots for Mexican Train."""

from operator import mul
from random import Random

from pipspeak.bots.games.train_traits import WHEN_BEHIND, WHEN_LEVEL, run_from, traits_of
from pipspeak.bots.games.worth import Worth, best_of, distinct_plays
from pipspeak.engine import Move, Play, Tile, View
from pipspeak.engine.games.train import GAME, Trains, train_of
from pipspeak.engine.round import plays_on
from pipspeak.engine.tiles import Hand, weight

_WEIGHTS = (*WHEN_LEVEL, *WHEN_BEHIND)
_OUT = 1000
# A turn with more doubles than this is planned again when they have been laid.
_PLAYS_AHEAD = 3


def easy(view: View, rng: Random) -> Move:
    """The fixed yardstick: the heaviest tile that fits. Never improve it.

    It goes on the bot's own train if it can, or else the Mexican, which is the order of the moves.
    """
    plays = [move for move in view.moves if isinstance(move, Play)]
    return max(plays, key=lambda play: weight(play.tile)) if plays else view.moves[0]


def normal(view: View, rng: Random) -> Move:
    """Keeps the longest run for its own train, and sheds the rest elsewhere.

    Hard is measured against it.
    """
    own = train_of(view.seat or 0)

    def merit(play: Play) -> tuple[int, bool, bool, int]:
        trains = view.after(play).layout
        run = run_from(_without(view.hand, play.tile), GAME.tips(trains)[own])
        return -len(run.left_over), view.seat not in trains.marked, play.side != own, play.tile.pips

    plays = distinct_plays(view)
    return max(plays, key=merit) if len(plays) > 1 else view.moves[0]


def hard(view: View, rng: Random) -> Move:
    return best_of(weigh_plays(view, rng), view)


def weigh_plays(view: View, rng: Random, *, careful: bool = False) -> dict[Play, Worth]:
    """Each play is worth as much as the best whole turn that it begins."""
    plays = distinct_plays(view)
    if len(plays) < 2:
        return dict.fromkeys(plays, Worth(0))
    return {play: Worth(best_turn(view, view.hand, view.layout, play)[0]) for play in plays}


def best_turn(
    view: View, hand: Hand, trains: Trains, play: Play, plays_made: int = 1
) -> tuple[float, list[float]]:
    """The worth of the best turn that goes on with this play, and the traits that it leaves."""
    assert view.seat is not None
    laid, hand = GAME.lay(trains, view.seat, play), _without(hand, play.tile)
    if not hand:
        return _OUT, []
    if laid.again and plays_made < _PLAYS_AHEAD:
        moves = plays_on(hand, GAME.open_ends(laid.layout, view.seat))
        if follows := [move for move in moves if isinstance(move, Play)]:
            return max(best_turn(view, hand, laid.layout, each, plays_made + 1) for each in follows)
    traits = traits_of(view, hand, laid.layout)
    return sum(map(mul, traits, _WEIGHTS)), traits


def _without(hand: Hand, tile: Tile) -> Hand:
    return tuple(other for other in hand if other != tile)
