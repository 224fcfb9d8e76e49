import pytest

from pipspeak.engine import Match, rules_for
from pipspeak.engine.player import Player
from pipspeak.narration import table_rules
from pipspeak.narration.names import Names
from pipspeak.narration.words import words_for
from pipspeak.protocol.setup import with_bots
from tests.support.seat import Seat
from tests.support.tables import dealt, random_steps


def names_at(players, levels=("easy",), lang="en", people=("Sam",), **options):
    seated = with_bots([*map(Player, people)], players, levels)
    return Names(words_for(lang), rules_for(players, **options), seated, 0)


def joined(messages):
    return " ".join(message.text for message in messages)


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (
            names_at(4, ("easy", "hard", "normal")),
            "Ava is the easy bot. Kian is the hard bot. Lena is the normal bot.",
        ),
        (
            names_at(4, ("easy", "hard"), game="train"),
            "Ava and Lena are easy bots. Kian is the hard bot.",
        ),
        (names_at(16, ("hard",), game="fives"), "next. Bots: hard."),
        (names_at(3, ("easy", "hard"), "fa"), "رباتِ آسان: آوا. رباتِ سخت: کیان."),
        (names_at(2, people=("Sam", "Jo")), "pips left count against you."),
    ],
)
def test_the_rules_key_says_which_bot_is_which(names, told):
    assert joined(table_rules.whole(names)).endswith(told)


@pytest.mark.parametrize(("lang", "drawing"), [("en", "draw"), ("fa", "برداشتن")])
@pytest.mark.parametrize("options", [{}, {"game": "fives", "hand": 7}, {"draw": "until"}])
def test_drawing_is_explained_only_where_there_is_a_pile(lang, drawing, options):
    four, three = (names_at(players, lang=lang, **options) for players in (4, 3))
    assert drawing not in joined(table_rules.whole(four))
    assert drawing in joined(table_rules.whole(three))
    assert drawing in joined(table_rules.whole(four, out=(2,)))


def test_a_table_with_no_pile_says_so():
    assert table_rules.whole(names_at(4))[0].text == (
        "Rules: double 6 set, out at 100, hands of 7, pips left count against you, "
        "no pile with 4 players."
    )


@pytest.mark.parametrize(
    ("players", "options", "told"),
    [
        (2, {"draw": "none", "free_draw": False}, "Rules: no drawing."),
        (4, {"draw": "until", "scoring": "race"}, "Rules: the round's winner scores."),
        (4, {"draw": "until", "teams": 2}, "Against Ava and Lena."),
        # The first player to go out leaves a pile.
        (4, {"draw": "until"}, "Rules: draw until a tile fits."),
    ],
)
def test_a_match_opens_with_no_rule_that_can_never_apply(players, options, told):
    assert table_rules.opening(names_at(players, **options))[-1].text == told


def test_a_pile_that_is_never_used_is_not_counted():
    assert Seat(dealt("6/6 1/2", "2/6 0/1", draw="none")).press("e") == "Tiles: you 2, Ava 2."


def test_the_rules_key_explains_drawing_once_a_player_who_is_out_leaves_a_pile():
    steps = random_steps(Match(4, rules_for(4, limit=100)), 1)
    match = next(match for match, _ in steps if match.out and match.turn is not None)
    assert "draw one tile a turn" in Seat(match).press("y")
