"""The bots for All Fives."""

from math import sqrt
from random import Random
from typing import NamedTuple

from pipspeak.bots.certainties import winning_play
from pipspeak.bots.games.fives_guesses import Guesser
from pipspeak.bots.games.fives_playout import Playout
from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.bots.games.worth import Worth, best_of, distinct_plays
from pipspeak.bots.gaps import Batch, Outcome
from pipspeak.bots.knowledge import known_lacks, unseen_tiles
from pipspeak.bots.normal import others_in_turn
from pipspeak.bots.teamwork import team_worths
from pipspeak.engine import Move, Play, View
from pipspeak.engine.tiles import count_pips, weight

_PLAYOUTS = 2000
# Three hidden hands add luck, which takes more deals to see through.
_TIMES_AS_MANY_IN_TEAMS = 2
# A larger set has too many tables to remember, so each playout costs more.
_PLAYOUTS_IN_A_LARGE_SET = 200
_BATCH = 40
# A play is dropped once it trails the best by this many standard errors.
_CONFIDENCE = 2.5
# Normal's opinion counts as this many guessed deals.
_PRIOR_DEALS = 40
# In points. Playouts do not read a partner's strong number, and a partner counts on finding it.
_PARTNERS_NUMBER = 3


class PlayTraits(NamedTuple):
    """What matters about the table and the hand after a play."""

    reply: float
    """The score that the next rival can be expected to make."""
    shut_out: float
    """The chance that the next rival cannot play."""
    own_score: float
    """The best score that the hand could make on these same ends."""
    stranded: float
    fitting: float
    variety: float
    doubles: float
    pips: float


# In points. tests/benchmarks/fit_fives.py finds them.
WEIGHTS = PlayTraits(-0.95, 6.17, 0.14, -0.68, 1.45, -0.6, -4.01, -0.34)
# In points: opening a partner's strong number, or a rival's, and for each tile kept of one's own.
_IN_TEAMS = (4.5, -0.5, 0.2)


def easy(view: View, rng: Random) -> Move:
    """The fixed yardstick: the highest score now, then the heaviest tile. Never improve it."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return view.moves[0]
    return max(plays, key=lambda play: (view.after(play).score, weight(play.tile)))


def normal(view: View, rng: Random) -> Move:
    """Weighs its score against the rival's likely reply. Hard is measured against it."""
    return best_of(reckon(view, distinct_plays(view)), view)


def hard(view: View, rng: Random) -> Move:
    return winning_play(view) or best_of(weigh_plays(view, rng), view)


def traits_of(view: View, plays: list[Play], *, forgets_draws: bool = False) -> list[PlayTraits]:
    rival = others_in_turn(view)[0][0]
    lacks, held = frozenset() if forgets_draws else known_lacks(view)[rival], view.counts[rival]
    possible = [tile for tile in unseen_tiles(view).elements() if lacks.isdisjoint(tile)]
    traits = []
    for play in plays:
        replies, kept = replies_on(plain(view.after(play).layout)), list(view.hand)
        kept.remove(play.tile)
        theirs = sorted((r.score for tile in possible if (r := replies[tile])), reverse=True)
        expected, holds_none = 0.0, 1.0
        for passed, score in enumerate(theirs):
            holds_this = min(1, held / (len(possible) - passed))
            expected += holds_none * holds_this * score
            holds_none *= 1 - holds_this
        ours = [reply.score for tile in kept if (reply := replies[tile])]
        variety, doubles = len({n for tile in kept for n in tile}), sum(t.is_double for t in kept)
        own = max(ours, default=0), bool(kept and not ours), len(ours)
        traits.append(PlayTraits(expected, holds_none, *own, variety, doubles, count_pips(kept)))
    return traits


def reckon(
    view: View, plays: list[Play], weights: PlayTraits = WEIGHTS, *, forgets_draws: bool = False
) -> dict[Play, Worth]:
    """Normal's opinion of each play."""
    if len(plays) < 2:
        return dict.fromkeys(plays, Worth(0))
    needed, worths = view.rules.limit - view.scores[view.seat or 0], {}
    in_team = team_worths(view, *_IN_TEAMS) if view.rules.teams else {}
    for play, traits in zip(
        plays, traits_of(view, plays, forgets_draws=forgets_draws), strict=True
    ):
        score = view.after(play).score
        left = sum(trait * each for trait, each in zip(traits, weights, strict=True))
        worths[play] = Worth(score + left + in_team.get(play, 0) + 100 * (score >= needed))
    return worths


class Playouts:
    """For a verdict on any move, even a draw with a fitting tile in hand."""

    def __init__(self, view: View) -> None:
        self._view, self._guesser = view, Guesser(view)

    def batch(self, count: int, rng: Random) -> Batch:
        deals = [self._guesser.guess(rng) for _ in range(count)]

        def play_out(move: Move) -> list[Outcome]:
            playout = Playout(self._view, move)
            return [playout.outcome(*deal) for deal in deals]

        return Batch([1] * count, play_out)


def weigh_plays(view: View, rng: Random) -> dict[Play, Worth]:
    """Plays each out in the same guessed deals."""
    priors = reckon(view, distinct_plays(view))
    if len(priors) < 2:
        return priors
    guesser, playouts = Guesser(view), {play: Playout(view, play) for play in priors}
    margins: dict[Play, list[float]] = {play: [] for play in priors}
    budget = _PLAYOUTS if view.rules.set == 6 else _PLAYOUTS_IN_A_LARGE_SET
    bonuses: dict[Play, float] = {}
    if view.rules.teams:
        budget *= _TIMES_AS_MANY_IN_TEAMS
        bonuses = team_worths(view, _PARTNERS_NUMBER, 0, 0)
    batch, running = max(2, min(_BATCH, budget // len(priors))), list(priors)
    gaps: dict[Play, Worth] = {}
    while budget > 0 and len(running) > 1:
        for _ in range(batch):
            deal = guesser.guess(rng)
            for play in running:
                margins[play].append(playouts[play].outcome(*deal)[0] + bonuses.get(play, 0))
        budget -= batch * len(running)
        best = max(
            running, key=lambda play: sum(margins[play]) + _PRIOR_DEALS * priors[play].points
        )
        for play in running:
            gaps[play] = _gap(
                margins[play], margins[best], priors[play].points - priors[best].points
            )
        running = [p for p in running if -gaps[p].points <= _CONFIDENCE * gaps[p].error]
    return gaps


def _gap(margins: list[float], best: list[float], prior: float) -> Worth:
    gaps = [mine - theirs for mine, theirs in zip(margins, best, strict=True)]
    count, total = len(gaps), sum(gaps)
    spread = sqrt(max(0, sum(gap * gap for gap in gaps) - total * total / count) / (count - 1))
    return Worth((total + _PRIOR_DEALS * prior) / (count + _PRIOR_DEALS), spread / sqrt(count))
