"""Finds Mexican Train's weights: python -m tests.benchmarks.fit_train [ROUNDS]

Two normal bots play. At each choice a few whole turns are played out, with the real hands and
newly shuffled piles. The gaps in the chance of the match are fitted to the gaps in their traits, by
least squares. The present weights play no part, so with the usual number of rounds this prints the
table in train_traits.py. Run it again after changing a trait, the playout or the normal bot.
"""

import argparse
from collections import deque
from random import Random

import numpy

from pipspeak.bots import choose_move
from pipspeak.bots.certainties import goes_out
from pipspeak.bots.games.train import turns_from
from pipspeak.bots.games.train_playout import TrainPosition
from pipspeak.bots.games.train_traits import HandTraits, traits_of
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.bots.prospects import Prospects
from pipspeak.engine import Match, rules_for

ROUNDS = 1000
TURNS_TRIED, PILES = 4, 10
# So that the weights also meet the positions that a person's slips lead to.
RANDOM_MOVES = 0.1
# A weight is held to zero as firmly as by this many turns in which its trait made no difference.
LEANING = 20


def shuffled(items, rng):
    """Python keeps `random()` the same for a seed in every version, but not `shuffle()`."""
    return sorted(items, key=lambda _: rng.random())


def compare_turns(match, rng):
    """For a few turns: the traits and then the result, each less its mean over those turns."""
    view = match.view(match.turn)
    plays = distinct_plays(view)
    if len(plays) < 2 or any(goes_out(view, play) for play in plays):
        return []
    every = [turn for play in plays for turn in turns_from(view, view.hand, view.layout, play)]
    position = TrainPosition(view)
    prospects, bit_of = Prospects(view, position.bits), position.bits.copies_of.get
    real = [sum(map(bit_of, hand)) for hand in match.hands]
    piles = [shuffled(map(bit_of, match.pile), rng) for _ in range(PILES)]
    rows, scale = [], prospects.points_a_chance()
    for hand, trains in shuffled(dict.fromkeys(every), rng)[:TURNS_TRIED]:
        start, total = position.start(hand, trains), 0
        for pile in piles:
            hands = real.copy()
            total += prospects.outcome(hands, position.play_out(start, hands, deque(pile))).chance
        rows.append([*traits_of(view, hand, trains), total / PILES * scale])
    return numpy.array(rows) - numpy.mean(rows, axis=0)


def samples(rounds):
    rng, start = Random("fit train"), Match(2, rules_for(2, game="train"))
    for _ in range(rounds):
        match, _ = start.deal(rng)
        while match.turn is not None:
            yield from compare_turns(match, rng)
            move = choose_move("normal", match.view(match.turn), rng)
            slips = rng.random() < RANDOM_MOVES
            match, _ = match.apply(shuffled(match.moves, rng)[0] if slips else move)


def fit(rows):
    """By trait: its weight in a level race, and how much more it has when far behind."""
    gaps, results = rows[:, :-1], rows[:, -1]
    squares = gaps.T @ gaps
    usual_square = (1 + squares.diagonal()) / (1 + (abs(gaps) > 1e-9).sum(axis=0))
    weights = numpy.linalg.solve(squares + numpy.diag(LEANING * usual_square), gaps.T @ results)
    # Adding 0 turns -0.0 into 0.0.
    by_trait = (weights.round(2) + 0).reshape(2, -1).T.tolist()
    return dict(zip(HandTraits._fields, map(tuple, by_trait), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, default=ROUNDS)
    for name, weights in fit(numpy.array(list(samples(parser.parse_args().rounds)))).items():
        print(f'    "{name}": {weights},')


if __name__ == "__main__":
    main()
