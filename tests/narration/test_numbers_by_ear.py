"""At speed, two numbers with no word between them are heard as one, or as a tile."""

import re
from itertools import islice

import pytest

from pipspeak.engine import Match, rules_for
from pipspeak.narration.lists import in_place
from pipspeak.narration.words import words_for
from tests.support.home import AtHome, save_match
from tests.support.seat import Seat
from tests.support.tables import random_steps

TILES = re.compile(r"\d+/\d+(?:[,،] \d+/\d+)*")
# The ends that are open, or that a player drew on, are a list of like things.
ENDS = re.compile(r"(Ends|سرها|drew on|has no|have no|سرِ|خالِ) \d+(?:(?:[,،]| و) \d+)+")
SIDE_BY_SIDE = re.compile(r"\d(?:[\s,،.:;؟?]|\bو\b|\band\b)+\d")


def run_ons(text):
    text = ENDS.sub(r"\1 0", TILES.sub("0", text)).replace(" and ", " or ")
    return [text[max(0, at.start() - 20) : at.end() + 20] for at in SIDE_BY_SIDE.finditer(text)]


@pytest.mark.parametrize(
    "text",
    [
        "2/4, fits left, scores 15, 2 of 3",
        "Right 6: 5/6.",
        "1/2, 3/4. 10 pips.",
        "Unseen: 3 with a 4, 2 with a 5.",
        "کیان 20، و 2 نفرِ دیگر",
    ],
)
def test_the_search_finds_numbers_that_run_together(text):
    assert run_ons(text)


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize(
    ("players", "options", "settings"),
    [
        (2, {}, {}),
        (2, {}, {"first_fit": True, "verbosity": "brief"}),
        (4, {"teams": 2, "set": 9, "copies": 2, "hand": 3}, {"verbosity": "brief"}),
        (2, {"game": "fives"}, {"first_fit": True}),
        (6, {"game": "fives", "hand": 3}, {"others": "summary"}),
        (2, {"game": "train", "set": 6, "hand": 6}, {}),
    ],
)
def test_no_number_runs_into_another(lang, players, options, settings):
    start = Match(players, rules_for(players, limit=60, **options))
    seat, heard = Seat(start, lang, **settings), []
    for match, events in islice(random_steps(start, 1), 70):
        heard.append(" ".join(seat.hear(match, events)))
        if match.turn == 0:
            heard += [seat.press(key) for key in "ffjcvvwwestuy"]
    assert [found for text in heard for found in run_ons(text)] == []


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("item", ["best streak 3", "Sam2", "1 فروردین 1405", "Help"])
def test_no_item_runs_into_its_place(lang, item):
    assert run_ons(in_place(words_for(lang), item, 1, 5)) == []


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("message", ["name-number", "played-brief", "laid", "drew"])
def test_a_name_that_ends_in_a_digit_does_not_run_into_a_number(lang, message):
    facts = {"number": 30, "count": 3, "tile": "4/5", "side": "left", "end": "left"}
    assert run_ons(words_for(lang).text(message, name="Sam 2", **facts)) == []


@pytest.mark.parametrize("keys", [(), ("f2",)])
@pytest.mark.parametrize("screen", ["My games", "Statistics"])
def test_no_number_runs_into_another_in_the_lists_of_past_games(home, screen, keys):
    for number, won in enumerate((True, True, True, False, False)):
        save_match(home / "games", number, won=won)
    player = AtHome()
    player.choose(screen)
    rows = [player.press(key) for key in (*keys, *["down"] * 5)]
    # An English date ends with its day and its year.
    assert [found for row in rows for found in run_ons(row.replace(", 2025", ""))] == []
