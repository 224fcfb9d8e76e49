"""All Fives' rungs below normal."""

from random import Random

from pipspeak.bots.games.fives import WEIGHTS, reckon
from pipspeak.bots.slips import choose
from pipspeak.engine import Move, Play, View


def beginner(view: View, rng: Random) -> Move:
    return choose(view, rng, _by_score, haste=0.3)


def casual(view: View, rng: Random) -> Move:
    return choose(view, rng, _by_own_hand)


def steady(view: View, rng: Random) -> Move:
    return choose(view, rng, _forgetting_draws, haste=0.1)


def _by_score(view: View, plays: list[Play]) -> dict[Play, float]:
    return {play: view.after(play).score + play.tile.pips / 100 for play in plays}


def _by_own_hand(view: View, plays: list[Play]) -> dict[Play, float]:
    worths = reckon(view, plays, WEIGHTS._replace(reply=0, shut_out=0))
    return {play: worth.points for play, worth in worths.items()}


def _forgetting_draws(view: View, plays: list[Play]) -> dict[Play, float]:
    return {play: worth.points for play, worth in reckon(view, plays, forgets_draws=True).items()}
