"""Finds the new games' weights: python -m tests.benchmarks.fit_bots fives|train [ROUNDS]

A bot plays rounds against itself. At each choice, another play is tried too, and the round is
played out from there with the same tiles. The gap in the result is fitted to the gap in the two
plays' traits, by least squares that lean toward the present weights. Put the printed weights in
the source and run it again, until the bot stops getting better.
"""

import argparse
from random import Random

import numpy

from pipspeak.bots import choose_move
from pipspeak.bots.games import fives, train, train_traits
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.engine import Match, rules_for

# The present weights count as this many choices that each trait decided.
LEANING = 300


def fives_traits(view, play):
    return view.after(play).score, fives.traits_of(view, [play])[0]


def train_turn(view, play):
    return 0, train.best_turn(view, view.hand, view.layout, play)[1]


FITTED = {
    "fives": ("normal", fives_traits, fives.PlayTraits, [fives.WEIGHTS]),
    "train": (
        "hard",
        train_turn,
        train_traits.HandTraits,
        [train_traits.WHEN_LEVEL, train_traits.WHEN_BEHIND],
    ),
}


def play_out(match, level, rng):
    """Each state with the move made in it, and seat 0's lead at the end."""
    steps = []
    while match.turn is not None:
        steps.append((match, choose_move(level, match.view(match.turn), rng)))
        match, _ = match.apply(steps[-1][1])
    return steps, (match.scores[0] - match.scores[1]) * (1 if match.rules.is_race else -1)


def compare_plays(game, rounds, seed):
    """For each choice: the gaps in the traits, and the gap in the result."""
    (level, traits_of, *_), rng = FITTED[game], Random(f"fit {game} {seed}")
    start = Match(2, rules_for(2, game=game, limit=10_000))
    for _ in range(rounds):
        steps, lead = play_out(start.deal(rng)[0], level, rng)
        for match, made in steps:
            view = match.view(match.turn)
            if len(plays := distinct_plays(view)) > 1:
                other = rng.choice([play for play in plays if play != made])
                (scored, traits), (other_scored, others) = (
                    traits_of(view, made),
                    traits_of(view, other),
                )
                if traits and others:
                    gap = lead - play_out(match.apply(other)[0], level, rng)[1]
                    gap = (-gap if view.seat else gap) - scored + other_scored
                    yield [*numpy.subtract(traits, others), gap]


def fit(samples, weights, leaning=LEANING):
    gaps, results = samples[:, :-1], samples[:, -1]
    squares = gaps.T @ gaps
    lean = numpy.diag(leaning * (1 + squares.diagonal()) / (1 + (gaps != 0).sum(axis=0)))
    return weights + numpy.linalg.solve(squares + lean, gaps.T @ (results - gaps @ weights))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=FITTED)
    parser.add_argument("rounds", nargs="?", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    *_, named, weights = FITTED[asked.game]
    samples = numpy.array(list(compare_plays(asked.game, asked.rounds, asked.seed)))
    for found in fit(samples, numpy.concatenate(weights)).round(2).reshape(len(weights), -1):
        print(named(*found.tolist()))


if __name__ == "__main__":
    main()
