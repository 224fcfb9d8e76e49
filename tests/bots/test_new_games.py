"""The bots of All Fives and Mexican Train."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.bots import LEVELS, choose_move
from pipspeak.bots.games.fives_guesses import Guesser
from pipspeak.bots.games.worth import distinct_plays
from pipspeak.engine import Deal, Draw, IllegalMoveError, Match, rules_for, seen_by
from tests.support.tables import after, any_table, dealt, play, random_steps, tiles

GAMES = ["fives", "train"]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 999))
def test_every_bot_moves_legally_at_any_table(game, data, seed):
    for match, _ in islice(random_steps(data.draw(any_table(game)), seed), 0, 120, 17):
        for level in LEVELS if match.moves else ():
            assert choose_move(level, match.view(match.turn), Random(seed)) in match.moves


def replayed(start, deal, moves, seat):
    """The match after these moves, and all that the seat witnessed. None if they are illegal."""
    match, events = start.deal(deal)
    try:
        for move in moves:
            match, more = match.apply(move)
            events += more
    except IllegalMoveError:
        return None, None
    return match, [seen_by(event, seat) for event in events]


@pytest.mark.parametrize(
    ("game", "players"), [("fives", 2), ("fives", 16), ("train", 2), ("train", 8)]
)
def test_no_bot_is_swayed_by_the_hidden_tiles(game, players):
    start, differing = Match(players, rules_for(players, game=game)), 0
    for rng in map(Random, range(4)):
        match, moves = start.deal(rng)[0], []
        deal = Deal(match.hands, match.pile)
        while match.moves and (len(moves) < 3 or len(distinct_plays(match.view(match.turn))) < 2):
            moves.append(rng.choice(match.moves))
            match = after(match, moves[-1])
        if (seat := match.turn) is None:
            continue
        witnessed, size = replayed(start, deal, moves, seat)[1], match.rules.hand
        order, twin = [*chain(*deal.hands), *deal.pile], match
        for place in range(players * size):
            swapped, other = list(order), rng.randrange(len(order))
            swapped[place], swapped[other] = order[other], order[place]
            hands = [tuple(swapped[at : at + size]) for at in range(0, players * size, size)]
            found, seen = replayed(start, Deal(hands, swapped[players * size :]), moves, seat)
            if seen == witnessed:
                order, twin = swapped, found
        differing += twin.hands != match.hands
        for level in LEVELS:
            rngs = Random(1), Random(1)
            chosen = [
                choose_move(level, m.view(seat), r)
                for m, r in zip((match, twin), rngs, strict=True)
            ]
            assert (chosen[0], rngs[0].getstate()) == (chosen[1], rngs[1].getstate())
    assert differing >= 3


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_in_all_fives_a_score_that_wins_the_match_is_taken(level):
    match = dealt("6/6 0/1 1/2", "3/6 4/6 0/2", game="fives", limit=15)
    assert choose_move(level, after(match, play("6/6")).view(1), Random(1)).tile == (3, 6)


def test_a_guess_uses_each_unseen_tile_once_and_gives_none_that_a_draw_rules_out():
    match = dealt("6/6 1/6 2/6", "0/1 0/2 1/2", pile="3/3 5/6", game="fives")
    match = after(match, play("6/6"), Draw(), play("5/6"))
    guesser, rng = Guesser(match.view(0)), Random(1)
    for _ in range(200):
        hands, pile = guesser.guess(rng)
        assert Counter([*hands[1], *pile]) == Counter([*match.hands[1], *match.pile])
        assert len(hands[1]) == 4
        assert not any(6 in tile for tile in hands[1])


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_in_mexican_train_the_run_is_kept_and_a_leftover_goes_elsewhere(level):
    match = dealt("11/12 10/11 9/10 8/9 7/12", "0/1 0/2 0/3 0/4 0/5", game="train")
    match = after(match, play("11/12", "train-0"), Draw())
    move = choose_move(level, match.view(0), Random(1))
    assert (move.tile, move.side == "train-0") == (tiles("7/12")[0], False)
