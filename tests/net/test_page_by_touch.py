"""A turn costs at most one swipe for each thing that could be played, and one tap a decision."""

import re
from pathlib import Path
from random import Random

import pytest

from pipspeak.engine import Play
from pipspeak.records.reader import parse_record
from tests.support.net_browser import OFFERED, PHONE, needs_chromium
from tests.support.net_swipes import Finger

pytestmark = needs_chromium

KEYS = r"\b(Enter|Space|Escape|F\d|Down|Page Up|key)\b|\b[Pp]ress [a-z]\b(?! )|\b[a-z] (or|for) "
# In each step: what is pressed, and the number of things that could be played or are asked for.
TUTORIAL = [
    *[("Next step", 4), ("Hand", 4), ("3 4", 3), ("Ends", 3), ("1 5", 2)],
    *[("4 6", 2), ("Left", 0), ("4 6", 2), ("Right", 1), ("5 5", 2), ("Draw", 1)],
    *[("Draw", 1), ("2 3", 0), ("1 2", 2), ("1 2", 2), ("Scores", 1)],
]


def control(name):
    return lambda stop: stop.role in ("button", "option") and stop.name.startswith(name)


@pytest.mark.usefixtures("unhurried_page")
def test_the_tutorial_is_taken_by_touch_and_names_no_key(served, visit):
    tab = visit(served.origin, **PHONE)
    finger = Finger(tab)
    finger.tap(control("Tutorial"))
    for name, most in TUTORIAL:
        assert finger.tap(control(name)) <= most, name
    finger.tap(control("Finish"))
    tab.hear("short passage")
    assert finger.tap(control("Back")) == 1
    tab.hear("ready to play")
    assert finger.here().name == "Play against bots"
    assert not re.findall(KEYS, " ".join(tab.spoken))
    assert "A fair move" not in " ".join(tab.spoken)


def match_in(tab):
    (text,) = tab.stored("texts").values()
    return parse_record(Path(), text.encode()).match


def test_a_whole_match_is_played_by_touch_within_the_count(served, visit):
    table = {"table": {"bots": ["easy"], "seed": 11, "limit": 30}, "house_rules": {}}
    tab = visit(served.origin, kept={"settings": {"pace": 0.01}, "last-table": table}, **PHONE)
    finger, rng, met = Finger(tab), Random(1), set()
    assert finger.tap(control("Play against bots")) == 0
    while True:
        tab.page.wait_for_selector(OFFERED)
        if (view := match_in(tab).view(0)).winners:
            break
        # Nobody swipes and taps sooner than this, and a sooner tap is taken for a double one.
        tab.page.wait_for_timeout(750 if view.turn is None else 320)
        tiles = sorted({move.tile for move in view.moves if isinstance(move, Play)})
        things = len(tiles) + any(not isinstance(move, Play) for move in view.moves)
        if not tiles:
            met.add(name := "Next round" if view.turn is None else type(view.moves[0]).__name__)
            assert finger.tap(control(name)) <= 1
            continue
        tile = max(tiles, key=lambda tile: (len(view.choices(tile)), rng.random()))
        swipes = finger.tap(control("{} {}".format(*tile)))
        assert swipes <= (0 if view.drawn else things)
        met.add("drawn" if view.drawn else "tile")
        if tab.page.locator(".end").count():
            met.add("end")
            assert finger.here().name.startswith("Left")
            assert finger.tap(control("Right")) == 1
        assert tile not in match_in(tab).hands[0] or view.round != match_in(tab).round
    assert met >= {"tile", "drawn", "end", "Draw", "Next round"}
    assert re.search("wins? the match", tab.page.inner_text("#status"))
    assert tab.page.get_by_role("table", name="Round").is_visible()
    assert finger.tap(control("Front page")) <= 3
    assert not re.findall(KEYS, " ".join(tab.spoken))
    print(f"{finger.swipes} swipes and {finger.taps} taps")
