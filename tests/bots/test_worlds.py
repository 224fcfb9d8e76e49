from collections import Counter
from itertools import chain
from random import Random

from hypothesis import given

from pipspeak.bots.bits import each_bit
from pipspeak.bots.knowledge import known_lacks, unseen_tiles
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.styles import heaviest
from pipspeak.bots.worlds import Sampler
from pipspeak.engine import Draw, Played, Tile
from pipspeak.engine.deal import find_leader
from tests.bots.positions import seeds, some_turns, tables
from tests.support.tables import after, dealt, play


def guesses(match, count):
    """Each world as its hands, its pile and itself."""
    position = BitPosition(match.view(match.turn))
    tile_at = position.bits.tile_at
    return [
        (
            [[tile_at[bit] for bit in each_bit(hand)] for hand in world.hands],
            [tile_at[bit] for bit in world.pile],
            world,
        )
        for world in Sampler(position).worlds(count, Random(0))
    ]


def share(match, holds):
    """The weighted share of worlds in which something holds of seat 1's hand and style."""
    worlds = guesses(match, 3000)
    total = sum(world.weight for *_, world in worlds)
    return sum(w.weight for hands, _, w in worlds if holds(hands[1], w.styles[1])) / total


@given(tables, seeds)
def test_every_guess_agrees_with_what_was_seen(table, seed):
    for match in some_turns(table, seed, 3):
        view = match.view(match.turn)
        lacks = known_lacks(view)
        worlds = guesses(match, 20)
        assert worlds
        for hands, pile, world in worlds:
            assert world.weight > 0
            assert tuple(map(len, hands)) == view.counts
            assert sorted(hands[view.seat]) == list(view.hand)
            assert Counter(chain(pile, *hands)) == unseen_tiles(view) + Counter(view.hand)
            for hand, lacking in zip(hands, lacks, strict=True):
                assert lacking.isdisjoint(chain(*hand))
            only_plays = all(isinstance(action, Played) for action in view.history)
            if view.history and only_plays and view.lead_by_rank:
                for action in view.history:
                    hands[action.seat].append(action.tile)
                assert find_leader(hands) == view.history[0].seat


def has_six(hand, style):
    return any(6 in tile for tile in hand)


def test_a_free_draw_makes_a_fitting_tile_unlikely_but_not_impossible():
    hands = "6/6 5/6 3/5 2/2 0/0", "0/1 1/2 0/2 0/4 1/3"
    free = after(dealt(*hands, pile="3/4"), play("6/6"), Draw())
    forced = after(dealt(*hands, pile="3/4", free_draw=False), play("6/6"), Draw())
    assert 0 < share(free, has_six) < 0.2
    assert share(forced, has_six) == 0


def test_a_player_caught_drawing_on_purpose_is_no_longer_believed():
    match = dealt("6/6 5/6 3/5 2/2 0/0", "0/1 1/2 0/2 4/6 1/3", pile="3/4")
    match = after(match, play("6/6"), Draw(), play("5/6"), play("4/6", "left"))
    assert share(match, has_six) > 0.3


def test_a_light_play_suggests_that_no_heavier_tile_fitted():
    def after_reply(tile):
        match = dealt("6/6 1/1 2/2 0/0", "0/6 4/6 1/2 2/3")
        return after(match, play("6/6"), play(tile))

    def has_heavy_six(hand, style):
        return Tile(3, 6) in hand

    assert share(after_reply("0/6"), has_heavy_six) < share(after_reply("4/6"), has_heavy_six) / 1.5


def test_a_lead_that_is_not_the_heaviest_tile_speaks_against_the_heaviest_style():
    match = after(dealt("5/5 1/1 2/2 0/0", "6/6 0/1 1/2 2/3"), play("0/1"))
    assert share(match, lambda hand, style: style is heaviest) < 0.25
    assert share(match, lambda hand, style: Tile(6, 6) in hand) == 1
