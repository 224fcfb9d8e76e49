"""Mexican Train's rungs below normal. They see only the start of their run."""

from functools import partial
from random import Random

from pipspeak.bots.games.train_traits import run_from
from pipspeak.bots.slips import choose
from pipspeak.engine import Move, Play, View
from pipspeak.engine.games.train import GAME, train_of

# Each is more than any tile's pips.
_PER_TILE, _SHEDDING = 200, 100


def beginner(view: View, rng: Random) -> Move:
    return choose(view, rng, partial(_by_run, 0), haste=1)


def casual(view: View, rng: Random) -> Move:
    return choose(view, rng, partial(_by_run, 2), haste=0.2)


def steady(view: View, rng: Random) -> Move:
    return choose(view, rng, partial(_by_run, 6), haste=0.03)


def _by_run(tiles_ahead: int, view: View, plays: list[Play]) -> dict[Play, float]:
    own = train_of(view.seat or 0)

    def worth(play: Play) -> float:
        kept = tuple(tile for tile in view.hand if tile != play.tile)
        run = run_from(kept, GAME.tips(view.after(play).layout)[own]).tiles
        is_own = play.side == own
        return _PER_TILE * min(tiles_ahead, len(run)) + _SHEDDING * (not is_own) + play.tile.pips

    return {play: worth(play) for play in plays}
