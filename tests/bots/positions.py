"""Positions for the bots' tests."""

from random import Random

from hypothesis import strategies as st

from pipspeak.bots import choose_move
from pipspeak.engine import Match, rules_for
from pipspeak.engine.rules import PRESETS
from tests.support.tables import any_table


def preset_table(name):
    options = dict(PRESETS[name])
    players = options.pop("players", 2)
    return Match(players, rules_for(players, **options))


SMALL_TABLES = [
    *map(preset_table, PRESETS),
    Match(3, rules_for(3, free_draw=False)),
    Match(3, rules_for(3, draw="until")),
    Match(4),
    Match(4, rules_for(4, teams=2, team_out="all", hand=4)),
    Match(2, rules_for(2, copies=2, hand=3, free_draw=False)),
]
# Small tables run out of tiles, which is where the deductions are.
tables = st.sampled_from(SMALL_TABLES) | any_table()
seeds = st.integers(0, 2**32)


def turns(match, seed, rounds=1):
    """The state at each turn. Half the moves are random, so some draws are made on purpose."""
    rng = Random(seed)
    while not match.winners and match.round < rounds:
        match, _ = match.deal(rng)
        while match.turn is not None:
            yield match
            move = rng.choice(match.moves)
            if rng.random() < 0.5:
                move = choose_move("easy", match.view(match.turn), rng)
            match, _ = match.apply(move)


def some_turns(match, seed, count, rounds=2):
    """A few turns, those with a choice first."""
    every = list(turns(match, seed, rounds))
    Random(seed).shuffle(every)
    return sorted(every, key=lambda state: len(state.moves) == 1)[:count]
