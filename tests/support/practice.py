"""Findings and positions, for tests of Practice."""

from functools import cache

from pipspeak.bots.study import find_puzzle
from pipspeak.engine.player import Player
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.results.summary import Findings, Mistake
from pipspeak.session.practice_effects import PracticePosition


def findings(choices, *mistakes):
    return Findings(choices, tuple(Mistake(*each) for each in mistakes))


@cache
def puzzle_in(game, seed="", idea=None):
    return next(filter(None, (find_puzzle(game, f"{seed} {tries}", idea) for tries in range(30))))


def seeded_position(game="line", seed="", idea=None):
    lesson, round = puzzle_in(game, seed, idea)
    players = with_bots([Player("")], len(round.deal.hands), ["normal"])
    choice = Choice(players, lesson.view, lesson.played)
    return PracticePosition(choice, lesson.reason.idea, round=round)
