"""The line game's rungs below normal. Each lacks something that a practised player has."""

from random import Random

from pipspeak.bots.normal import weigh_plays, weights_for
from pipspeak.bots.slips import choose
from pipspeak.engine import Move, Play, Played, View


def beginner(view: View, rng: Random) -> Move:
    return choose(view, rng, _by_pips, haste=1)


def casual(view: View, rng: Random) -> Move:
    return choose(view, rng, _by_own_hand, haste=0.4)


def steady(view: View, rng: Random) -> Move:
    return choose(view, rng, _forgetting_draws, haste=0.23)


def _by_pips(view: View, plays: list[Play]) -> dict[Play, float]:
    return {play: play.tile.pips for play in plays}


def _by_own_hand(view: View, plays: list[Play]) -> dict[Play, float]:
    uncounted = ("double_reach", "answers", "likely_answers", "shut_out", "partner_answers")
    return weigh_plays(view, weights_for(view)._replace(**dict.fromkeys(uncounted, 0)))


def _forgetting_draws(view: View, plays: list[Play]) -> dict[Play, float]:
    laid = tuple(action for action in view.history if isinstance(action, Played))
    return weigh_plays(view._replace(history=laid), weights_for(view))
