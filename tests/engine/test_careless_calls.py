from fractions import Fraction
from random import Random

import pytest

from pipspeak.engine import Deal, MalformedError, Match, Play, Rules, Side, Tile, seen_by
from pipspeak.engine.games.line import _played

RULES = Rules(hand=2)
HANDS = (Tile(3, 5), Tile(6, 6)), (Tile(1, 5), Tile(0, 2))
PILE = tuple(tile for tile in RULES.tiles if tile not in HANDS[0] + HANDS[1])
START = Match(2, RULES)
DEALT, EVENTS = START.deal(Deal(HANDS, PILE))


@pytest.mark.parametrize("tile", [(3, 5), (3.0, 5.0), Tile(3.0, 5)])
def test_a_loosely_written_move_leaves_nothing_behind_for_another_match(tile):
    _played.cache_clear()
    DEALT.apply(Play(tile))[0].apply(Play((1, 5), "right"))
    match, (played,) = DEALT.apply(Play(Tile(3, 5)))[0].apply(Play(Tile(1, 5)))
    assert repr(match.view(0).line) == "((3, 5), (5, 1))"
    assert played.side is Side.RIGHT


@pytest.mark.parametrize("kind", [iter, list, lambda tiles: map(tuple, tiles)])
def test_a_deal_may_hold_any_iterables(kind):
    match, _ = START.deal(Deal(map(kind, HANDS), kind(PILE)))
    assert repr((match.hands, match.pile)) == repr((DEALT.hands, PILE))


def test_a_tile_holds_plain_numbers_in_order_however_it_is_made():
    assert str(Tile(Fraction(5), 3.0)) == str(Tile(1, 3)._replace(low=5)) == "3/5"


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: Tile("3", "5"), "not-a-tile"),
        (lambda: Tile(-1, 5), "not-a-tile"),
        (lambda: Tile(2.5, 5), "not-a-tile"),
        (lambda: Tile(None, 5), "not-a-tile"),
        (lambda: Match(2, {"limit": 50}), "not-rules"),
        (lambda: START.deal(1), "not-a-deal"),
        (lambda: START.deal(Random), "not-a-deal"),
        (lambda: START.deal(Deal(HANDS, None)), "not-a-deal"),
        (lambda: START.deal(Deal(HANDS, map(str, PILE))), "not-a-tile"),
        (lambda: START.deal(Deal(HANDS, map(list, PILE))), "not-a-tile"),
        (lambda: DEALT.apply(Play("3/5")), "not-a-tile"),
        (lambda: DEALT.apply(Play((5, 3))), "not-a-tile"),
        (lambda: DEALT.apply(Play(Tile(3, 5), "up")), "bad-value"),
        (lambda: DEALT.view("0"), "no-such-seat"),
        (lambda: DEALT.view(0.5), "no-such-seat"),
        (lambda: DEALT.view(-1), "no-such-seat"),
        (lambda: seen_by(EVENTS, 1), "not-an-event"),
        (lambda: seen_by(DEALT, 1), "not-an-event"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_by_name(call, reason):
    with pytest.raises(MalformedError, match=reason):
        call()
