"""Finds the new games' weights: python -m tests.benchmarks.fit_bots fives|train [ROUNDS]

A bot plays rounds against itself, with a random play now and then. What it went on to gain after
each turn is fitted to the traits of what that turn left. Put the printed weights
in the source and run it again, until the bot stops getting better.
"""

import argparse
from random import Random

import numpy

from pipspeak.bots import choose_move
from pipspeak.bots.games import fives, train_traits
from pipspeak.engine import Match, Play, rules_for

EXPLORING = 0.08
RIDGE = 3
TRACE = 0.4


def margin(scores, seat, sign):
    return sign * (scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1))


def fives_row(before, after, seat, play):
    view = before.view(seat)
    controls = [1, len(view.hand), view.counts[1 - seat], view.pile]
    return [*fives.traits_of(view, [play])[0], *controls]


def train_row(before, after, seat, play):
    view = after.view(seat)
    if after.turn == seat and any(isinstance(move, Play) for move in after.moves):
        return None
    traits, behind = train_traits.traits_of(view, view.hand, view.layout)
    return [trait * stage for trait in traits for stage in train_traits.stages(behind)]


def play_rounds(game, players, level, row_of, rounds):
    """For each seat in each round: the traits after each turn, and the gain up to the next."""
    rng = Random(f"fit {game} {players} {level}")
    rules = rules_for(players, game=game, limit=10_000)
    sign = 1 if rules.is_race else -1
    for _ in range(rounds):
        match, turns = Match(players, rules).deal(rng)[0], [[] for _ in range(players)]
        while (seat := match.turn) is not None:
            view = match.view(seat)
            explores = rng.random() < EXPLORING
            move = rng.choice(view.moves) if explores else choose_move(level, view, rng)
            before, match = match, match.apply(move)[0]
            goes_on = isinstance(move, Play) and match.turn is not None
            if goes_on and (row := row_of(before, match, seat, move)):
                turns[seat].append((row, margin(match.scores, seat, sign)))
        for seat, own in enumerate(turns):
            if own:
                rows, margins = zip(*own, strict=True)
                gains = numpy.diff([*margins, margin(match.scores, seat, sign)])
                yield numpy.array(rows, float), gains


def fit(played, trace=TRACE):
    """Least-squares temporal differences: far less noisy than fitting each round's result."""
    matrix = vector = 0
    for rows, gains in played:
        ages = numpy.subtract.outer(range(len(rows)), range(len(rows)))
        traces = numpy.tril(trace ** ages.clip(0)) @ rows
        following = numpy.vstack([rows[1:], numpy.zeros(rows.shape[1])])
        matrix, vector = matrix + traces.T @ (rows - following), vector + traces.T @ gains
    return numpy.linalg.solve(matrix + RIDGE * numpy.eye(len(vector)), vector).round(2).tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["fives", "train"])
    parser.add_argument("rounds", nargs="?", type=int, default=6000)
    parser.add_argument("--level", help="the bot that plays: by default, the one being fitted")
    parser.add_argument("--players", type=int, default=2)
    asked = parser.parse_args()
    if asked.game == "fives":
        found = fit(play_rounds("fives", 2, asked.level or "normal", fives_row, asked.rounds))
        print(fives.Traits(*found[: len(fives.Traits._fields)]))
        return
    found = fit(play_rounds("train", asked.players, asked.level or "hard", train_row, asked.rounds))
    for place, name in enumerate(train_traits.Traits._fields):
        print(f"    {tuple(found[3 * place : 3 * place + 3])},  # {name}")


if __name__ == "__main__":
    main()
