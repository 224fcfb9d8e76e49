"""The fast rules against the engine's."""

from itertools import chain
from random import Random

from hypothesis import given, settings

from pipspeak.bots.bits import each_bit
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.prospects import Prospects
from pipspeak.engine import Draw, Play
from pipspeak.engine.moves import ends_after
from tests.bots.positions import SMALL_TABLES, seeds, some_turns, tables


def as_bits(position, match):
    """The true hands and pile."""
    free = position.unseen

    def take(tile):
        nonlocal free
        bit = position.bits.first(tile, free)
        free ^= bit
        return bit

    hands = [
        position.hand if seat == match.turn else sum(map(take, hand))
        for seat, hand in enumerate(match.hands)
    ]
    return hands, [take(tile) for tile in reversed(match.pile)]


def check_playout(match, rng):
    """Plays at random on bits, then has the engine make the same choices."""
    view = match.view(match.turn)
    position = BitPosition(view)
    tile_at, lines = position.bits.tile_at, position.lines
    choices = []

    def style_of(seat):
        def choose(options, hand, unseen, may_hold):
            chosen = rng.choice(options)
            choices.append((seat, options, chosen))
            return chosen

        return choose

    opening = rng.choice(match.moves)
    hands, pile = as_bits(position, match)
    styles = [style_of(seat) for seat in range(match.players)]
    finisher = position.play_out(position.opening(opening), hands, pile, styles)

    match, _ = match.apply(opening)
    while match.turn is not None:
        plays = {
            (move.tile, id(lines.menu(ends_after(match.ends, move)))): move
            for move in match.moves
            if isinstance(move, Play)
        }
        move = next(iter(plays.values()), match.moves[0])
        drawn = match.view(match.turn).drawn
        has_copies = not drawn and any(match.hands[match.turn].count(t) > 1 for t, _ in plays)
        if len(plays) > 1 or has_copies:
            seat, options, chosen = choices.pop(0)
            assert seat == match.turn
            assert {(tile_at[option[1]], id(option[5])) for option in options} == set(plays)
            move = plays[tile_at[chosen[1]], id(chosen[5])]
        match, _ = match.apply(move)

    result = match.view(None).result
    assert not choices
    assert finisher == result.finisher
    assert [tuple(sorted(tile_at[bit] for bit in each_bit(hand))) for hand in hands] == [
        *match.hands
    ]
    assert [tile_at[bit] for bit in reversed(pile)] == [*match.pile]

    team_of, ours = match.rules.team_of, match.rules.team_of(view.seat)
    seats = [s for s in range(match.players) if team_of(s) != ours and s not in view.out]
    ahead = result.points[view.seat] - sum(result.points[s] for s in seats) / len(seats)
    margin = Prospects(view, position.bits).outcome(hands, finisher).margin
    assert abs(margin - (ahead if match.rules.scoring == "race" else -ahead)) < 1e-9
    return "blocked" if finisher is None else "out", type(opening)


@settings(max_examples=200)
@given(tables, seeds)
def test_a_playout_follows_the_engine_under_any_options(table, seed):
    for match in some_turns(table, seed, 4):
        check_playout(match, Random(seed))


def test_a_playout_follows_the_engine_from_every_turn_of_small_games():
    rng = Random(1)
    states = [some_turns(table, seed, 99) for table in SMALL_TABLES for seed in range(6)]
    seen = {check_playout(match, rng) for match in chain(*states)}
    assert seen >= {("blocked", Play), ("out", Play), ("blocked", Draw), ("out", Draw)}
