"""Our engine against OpenSpiel's block dominoes, for two players.

Their conventions, and how they are met:

- Their player 0 always leads, so it is dealt the hand of the seat that leads by our rules.
- They skip a player who cannot play, so our passes are made without telling them.
- Their line has no left or right. A move is a tile and the number that it covers, and the ends
  are sorted.
- Their lighter hand always scores the heavier. Ours scores for whoever goes out, which differs
  only when the loser is left with 0/0 alone, and then neither engine scores.
"""

from collections import Counter
from random import Random

import pytest

from pipspeak.engine import Match, Pass, Side, Tile, rules_for
from pipspeak.engine.rules import PRESETS

block_dominoes = pytest.importorskip(
    "open_spiel.python.games.block_dominoes", reason="open_spiel has no wheel for this platform"
)

GAMES = 2000
BLOCK = rules_for(2, **PRESETS["block"])


def tile_of(halves):
    return Tile(*map(int, halves))


def their_moves(state):
    actions = {number: block_dominoes._ACTIONS[number] for number in state.legal_actions()}
    return {(tile_of(action.tile), action.edge): number for number, action in actions.items()}


def covering(match, play):
    return play.tile, match.ends and match.ends[play.side == Side.RIGHT]


def test_block_dominoes_agree_on_turns_moves_ends_hands_and_points():
    game = block_dominoes.BlockDominoesGame()
    deck = [tile_of(halves) for halves in block_dominoes._DECK]
    endings = Counter()
    for seed in range(GAMES):
        rng = Random(seed)
        ours, _ = Match(2, BLOCK).deal(rng)
        seats = (ours.turn, 1 - ours.turn)
        theirs = game.new_initial_state()
        for tile in ours.hands[seats[0]] + ours.hands[seats[1]]:
            theirs.apply_action(deck.index(tile))

        while not theirs.is_terminal():
            assert ours.turn == seats[theirs.current_player()], seed
            legal = their_moves(theirs)
            assert {covering(ours, play) for play in ours.moves} == set(legal), seed
            play = rng.choice(ours.moves)
            theirs.apply_action(legal[covering(ours, play)])
            ours, _ = ours.apply(play)
            assert sorted(ours.ends) == theirs.open_edges, seed
            if ours.moves == (Pass(),):
                ours, _ = ours.apply(Pass())

        assert ours.turn is None, seed
        for player, seat in enumerate(seats):
            assert list(ours.hands[seat]) == [tile_of(t) for t in theirs.hands[player]], seed
            assert ours.scores[seat] == max(theirs.returns()[player], 0), seed
        endings["blocked" if all(ours.hands) else "out"] += 1
    assert set(endings) == {"out", "blocked"}
