"""Finds All Fives' weights: python -m tests.benchmarks.fit_fives [ROUNDS]

Normal plays rounds against itself. At each choice, another play is tried too, and the round is
played out from there with the same tiles. The gap in the result is fitted to the gap in the two
plays' traits, by least squares that lean toward the present weights. Put the printed weights in
the source and run it again, until the bot stops getting better.
"""

import argparse
from random import Random

import numpy

from pipspeak.bots import choose_move
from pipspeak.bots.games import fives
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.engine import Match, rules_for

# The present weights count as this many choices that each trait decided.
LEANING = 300


def traits_of(view, play):
    return view.after(play).score, fives.traits_of(view, [play])[0]


def play_out(match, rng):
    """Each state with the move made in it, and seat 0's lead at the end."""
    steps = []
    while match.turn is not None:
        steps.append((match, choose_move("normal", match.view(match.turn), rng)))
        match, _ = match.apply(steps[-1][1])
    return steps, match.scores[0] - match.scores[1]


def compare_plays(rounds, seed):
    """For each choice: the gaps in the traits, and the gap in the result."""
    rng, start = Random(f"fit fives {seed}"), Match(2, rules_for(2, game="fives", limit=10_000))
    for _ in range(rounds):
        steps, lead = play_out(start.deal(rng)[0], rng)
        for match, made in steps:
            view = match.view(match.turn)
            if len(plays := distinct_plays(view)) > 1:
                other = rng.choice([play for play in plays if play != made])
                scored, traits = traits_of(view, made)
                other_scored, others = traits_of(view, other)
                gap = lead - play_out(match.apply(other)[0], rng)[1]
                gap = (-gap if view.seat else gap) - scored + other_scored
                yield [*numpy.subtract(traits, others), gap]


def fit(samples, weights, leaning=LEANING):
    gaps, results = samples[:, :-1], samples[:, -1]
    squares = gaps.T @ gaps
    lean = numpy.diag(leaning * (1 + squares.diagonal()) / (1 + (gaps != 0).sum(axis=0)))
    return weights + numpy.linalg.solve(squares + lean, gaps.T @ (results - gaps @ weights))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    samples = numpy.array(list(compare_plays(asked.rounds, asked.seed)))
    print(fives.PlayTraits(*fit(samples, numpy.array(fives.WEIGHTS)).round(2).tolist()))


if __name__ == "__main__":
    main()
