"""A sound player that weighs a few things and looks no further than its own move.

The hard bot is measured against it, so never weaken it.
"""

from random import Random
from typing import NamedTuple

from pipspeak.bots.bits import TileBits, split_set
from pipspeak.engine import Drew, Move, Play, Played, View
from pipspeak.engine.moves import ends_after


class Weights(NamedTuple):
    """What each thing about a play is worth, in pips shed."""

    double: float
    double_reach: float
    """For each unseen tile that bears the double's number."""
    covered: float
    """For each tile kept that bears the number which the play covers."""
    stranded: float
    """No tile kept fits the new ends."""
    variety: float
    """For each different number kept."""
    answers: float
    """For each tile that fits the new ends and that the next rival may hold."""
    likely_answers: float
    """For each of those that bears no number which the rival has been stuck on this round."""
    shut_out: float
    """Times the chance that the next rival holds none of them."""
    partner_answers: float = 0
    partners_number: float = 0
    """The play opens a number that a partner led or repeats. To cover one costs as much."""
    rivals_number: float = 0
    """The same for a rival's."""
    own_number: float = 0
    """For each tile kept that bears the number which the play opens."""


_DRAW_DUEL = Weights(4, 7.5, -14, -17, -1, -3, -2.5, 16)
_BLOCK_DUEL = Weights(-7, 2, -6, -1, 4, -1, -2.5, 2)
_TEAMS = Weights(5, 1, -7, -16, 8, -1.5, -2, 19, 2.5, 11, -1, 3)
_CROWD = Weights(5, 2, -4, -4, 9, -0.5, -0.5, 20)
# For each pip by which a play that closes the line leaves this side lighter than its rivals.
_CLOSING = {"penalty": 1, "race": 3.5}


def normal(view: View, rng: Random) -> Move:
    """The play that weighs best; a draw or a pass only when forced."""
    if sum(isinstance(move, Play) for move in view.moves) < 2:
        return view.moves[0]
    worth = weigh_plays(view, weights_for(view))
    return max(worth, key=worth.__getitem__)


def weigh_plays(view: View, weights: Weights) -> dict[Play, float]:
    bits, hand, unseen = split_set(view)
    rules, bearing = view.rules, bits.bearing
    rivals, partners = others_in_turn(view)
    lately, ever = stuck_on(view, rivals[0], bits)
    possible = unseen & ~lately
    partner_may_hold = unseen & ~stuck_on(view, partners[0], bits)[0] if partners else 0
    in_team: dict[Play, float] = {}
    if partners:
        # It loads only at a table with teams, to keep the launch quick.
        from pipspeak.bots.teamwork import team_worths

        in_team = team_worths(
            view, weights.partners_number, weights.rivals_number, weights.own_number
        )

    def weigh(play: Play) -> float:
        tile = play.tile
        kept = hand ^ bits.first(tile, hand)
        fitting = bits.fitting(ends_after(view.ends, play))
        answers = (possible & fitting).bit_count()
        misses = 1 - answers / (possible.bit_count() or 1)
        worth = (
            tile.pips
            - weights.variety * sum(not kept & bearing[number] for number in set(tile))
            + weights.answers * answers / rules.copies
            + weights.likely_answers * (unseen & ~ever & fitting).bit_count() / rules.copies
            + weights.shut_out * misses ** view.counts[rivals[0]]
            + weights.partner_answers * (partner_may_hold & fitting).bit_count() / rules.copies
        )
        worth += in_team.get(play, 0)
        if tile.is_double:
            reach = (unseen & bearing[tile.low]).bit_count() / rules.copies
            worth += weights.double + weights.double_reach * reach
        if view.ends is not None:
            covered = view.ends[play.side == "right"]
            worth += weights.covered * (kept & bearing[covered]).bit_count()
        if not kept & fitting:
            worth += weights.stranded
            if kept and unseen and not unseen & fitting:
                average = bits.pips(unseen) / unseen.bit_count()
                ours = bits.pips(kept) + average * sum(view.counts[seat] for seat in partners)
                sides = len({rules.team_of(seat) for seat in rivals})
                theirs = average * sum(view.counts[seat] for seat in rivals) / sides
                worth += _CLOSING[rules.scoring] * (theirs - ours)
        # Rounded, so that equal plays tie on every machine.
        return round(worth, 6)

    return {move: weigh(move) for move in view.moves if isinstance(move, Play)}


def others_in_turn(view: View) -> tuple[list[int], list[int]]:
    """The rivals and the partners who still hold tiles, from the next to play."""
    assert view.seat is not None
    counts, team_of = view.counts, view.rules.team_of
    seats = [s for s in (*range(view.seat + 1, len(counts)), *range(view.seat)) if counts[s]]
    if not view.rules.teams:
        return seats, []
    ours = team_of(view.seat)
    return [s for s in seats if team_of(s) != ours], [s for s in seats if team_of(s) == ours]


def stuck_on(view: View, seat: int, bits: TileBits) -> tuple[int, int]:
    """The tiles that a seat seems not to hold: since its hand last grew, and all round."""
    lately = ever = 0
    for action in view.history:
        if action.seat == seat and not isinstance(action, Played):
            fitting = bits.fitting(action.ends)
            grew = isinstance(action, Drew) and action.count > action.fits
            lately = fitting if grew else lately | fitting
            ever |= fitting
    return lately, ever


def weights_for(view: View) -> Weights:
    if view.rules.teams:
        return _TEAMS
    if len(view.counts) - view.counts.count(0) > 2:
        return _CROWD
    return _BLOCK_DUEL if view.rules.draw == "none" else _DRAW_DUEL
