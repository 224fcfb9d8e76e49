"""Our engine against the `dominoes` package. `twin_game` says how the leads are matched.

Their winners also score their own pips, and ours do not: the test takes those off.
"""

from collections import Counter
from random import Random

from pipspeak.engine.tiles import count_pips
from tests.oracles.twin_game import TwinGame, tile_of

GAMES = 3000


def test_partners_agree_on_turns_moves_ends_hands_and_points():
    endings = Counter()
    for seed in range(GAMES):
        rng = Random(seed)
        game = TwinGame(rng)
        theirs = game.theirs
        while theirs.result is None:
            assert game.ours.turn == theirs.turn, seed
            legal = set(map(game.translate, theirs.valid_moves))
            assert set(map(game.merged, game.ours.moves)) == legal, seed
            game.make(rng.choice(theirs.valid_moves))
            assert game.ours.ends == (theirs.board.left_end(), theirs.board.right_end()), seed

        assert game.ours.turn is None, seed
        left = [tuple(sorted(map(tile_of, hand))) for hand in theirs.hands]
        assert list(game.ours.hands) == left, seed
        result = game.ours.view(None).result
        assert result.finisher == (theirs.result.player if theirs.result.won else None), seed

        points = [0, 0]
        if theirs.result.points:
            team = int(theirs.result.points < 0)
            points[team] = abs(theirs.result.points) - count_pips(left[team] + left[team + 2])
        assert list(result.points) == points * 2, seed
        endings["out" if theirs.result.won else "blocked" if any(points) else "tied"] += 1
    assert set(endings) == {"out", "blocked", "tied"}
