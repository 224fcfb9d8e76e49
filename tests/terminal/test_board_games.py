import re
from itertools import islice

import pytest
from wcwidth import wcswidth

from pipspeak.engine import Match, rules_for
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from pipspeak.protocol.setup import with_bots
from pipspeak.terminal.board import draw_board, tell_board
from tests.support.tables import after, dealt, play, random_steps


def drawn(match, width, lang="en"):
    names = Names(words_for(lang), match.rules, with_bots((), match.players, ["easy"]), 0)
    assert tell_board(names, match.view(0))
    return [re.sub(r"\x1b\[[\d;]*m", "", row) for row in draw_board(names, match.view(0), 0, width)]


def test_each_train_has_a_row_with_a_star_if_it_is_open():
    start = dealt("6/12 4/6", "9/12 2/9", game="train")
    rows = drawn(after(start, play("6/12", "train-0"), play("9/12", "train-1")), 80)
    assert [" ".join(row.split()) for row in rows[1:5]] == [
        "Round 1 Station 12 Pile 86",
        "* Your train 6 [12/6]",
        "* Mexican 12",
        "Kian's train 9 [12/9]",
    ]


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(("game", "players"), [("fives", 16), ("train", 2), ("train", 8)])
def test_a_table_of_arms_or_trains_fits_a_small_screen(game, players, lang):
    start = Match(players, rules_for(players, game=game, limit=10_000))
    for match, _ in islice(random_steps(start, 1), 0, 120, 9):
        assert len(drawn(match, 80, lang)) <= 24
        assert max(map(wcswidth, drawn(match, 30, lang))) < 30
