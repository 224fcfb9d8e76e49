import pickle

import pytest

from pipspeak.engine import MalformedError, Rules, Tile
from pipspeak.engine.tiles import count_pips


def test_a_tile_is_equal_either_way_round():
    assert Tile(5, 3) == Tile(3, 5) == Tile.parse("5/3") == pickle.loads(pickle.dumps(Tile(3, 5)))
    assert str(Tile(5, 3)) == "3/5"


@pytest.mark.parametrize("text", ["", "3", "3/", "3/5/1", "a/b", "-1/2", "19/0", "3.0/5", 35, None])
def test_what_is_not_a_tile_is_malformed(text):
    with pytest.raises(MalformedError):
        Tile.parse(text)


def test_double_six_has_28_tiles_and_168_pips():
    assert (len(set(Rules().tiles)), count_pips(Rules().tiles)) == (28, 168)
