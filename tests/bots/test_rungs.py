from itertools import pairwise
from random import Random

import pytest

from pipspeak.bots import LADDER, LEVELS, choose_move
from pipspeak.bots.certainties import goes_out
from pipspeak.engine import Draw, Match, Play, rules_for
from pipspeak.engine.games import GAME_NAMES
from pipspeak.narration import ladder_words
from pipspeak.narration.words import languages, words_for
from pipspeak.protocol.setup import RIVAL_NAMES
from pipspeak.results.ladder import RUNGS
from pipspeak.table.simulation import Simulation, simulate
from tests.bots.positions import some_turns
from tests.support.tables import after, dealt, play

NEW_RUNGS = [level for level in LADDER if level not in LEVELS]


def test_the_three_levels_keep_their_names_and_their_order_among_seven():
    assert LEVELS == ("easy", "normal", "hard") == tuple(e for e in LADDER if e in LEVELS)
    assert tuple(RIVAL_NAMES) == LADDER == tuple(RUNGS["line"])
    assert len(set(RIVAL_NAMES.values())) == len(LADDER) >= 7


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_games_rungs_rise_in_the_ladders_order(game):
    assert list(RUNGS[game]) == [level for level in LADDER if level in RUNGS[game]]
    assert all(lower < upper for lower, upper in pairwise(RUNGS[game].values()))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_rung_is_named_called_a_bot_and_described(lang, game):
    words = words_for(lang)
    names = {ladder_words.rival(words, level) for level in LADDER}
    lines = {ladder_words.how_it_plays(words, level, game) for level in LADDER}
    assert len(names) == len(lines) == len(LADDER)
    assert all({"en": " bot", "fa": "ربات"}[lang] in name for name in names)


@pytest.mark.parametrize("level", NEW_RUNGS)
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("line", 4, {"teams": 2}),
        ("line", 7, {}),
        ("fives", 3, {}),
        ("train", 3, {"set": 9, "hand": 7}),
    ],
)
def test_any_rung_makes_a_legal_move_at_any_table(level, game, players, options):
    for match in some_turns(Match(players, rules_for(players, game=game, **options)), 1, 6):
        view = match.view(match.turn)
        move = choose_move(level, view, Random(1))
        assert move in view.moves
        assert level == "sharp" or move == view.moves[0] or not isinstance(move, Draw)


@pytest.mark.parametrize("level", NEW_RUNGS)
def test_no_rung_passes_over_a_way_out(level):
    match = Match(2, rules_for(2, game="train", set=6, hand=2))
    views = [e.view(e.turn) for seed in range(150) for e in some_turns(match, seed, 4, rounds=1)]
    choices = [
        v for v in views if len({goes_out(v, m) for m in v.moves if isinstance(m, Play)}) > 1
    ]
    assert len(choices) >= 3
    for view in choices:
        assert all(goes_out(view, choose_move(level, view, Random(seed))) for seed in range(5))


@pytest.mark.parametrize("level", ["beginner", "casual", "steady"])
def test_no_rung_blocks_the_line_while_it_holds_far_more_than_its_rival(level):
    match = dealt("0/0 1/2 0/3 0/4 0/6 6/6 5/5 4/6", "0/1 0/2 3/4 0/5 5/6 1/1 2/2 3/3", draw="none")
    line = "0/0", "0/1", "1/2", "0/2", "0/3", "3/4", "0/4", "0/5", "5/5", "5/6"
    match = after(match, *map(play, line))
    # With 0/6 on the right, both ends would show 0, and every 0 would be on the table.
    assert match.ends == (0, 6)
    moves = {choose_move(level, match.view(0), Random(seed)) for seed in range(30)}
    assert play("0/6") in match.moves
    assert play("0/6") not in moves


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LADDER[:5])))
def test_each_lower_rung_of_the_line_game_beats_the_one_below(lower, upper):
    *_, (wins, _) = simulate(Simulation(rules_for(2), (upper, lower), 100, 5), 1)
    assert 52 < wins < 82
