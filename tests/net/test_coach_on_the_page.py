"""By buttons alone, as on a phone."""

import json
import re

import pytest

from tests.support.net_page import PageWire


def press_and_hear(page, control, *texts):
    before = len(page.said)
    page.press(control)
    return page.until(
        lambda: next((line for line in page.said[before:] if any(t in line for t in texts)), None)
    )


def try_a_tile(page):
    before = len(page.said)
    page.press(page.shown["moves"][0]["id"])
    if page.shown["moves"][0]["kind"] == "end":
        page.press(page.shown["moves"][0]["id"])
    verdict = re.compile("Best move|Good|Cannot tell|costs about|passes over")
    return page.until(lambda: any(map(verdict.search, page.said[before:])))


def play_carelessly(page):
    """To the end of the match, drawing whenever that is allowed."""
    for _ in range(300):
        # A question in between keeps a press from being taken for a bounce.
        page.press("asking:turn")
        if "next:page-review" in page.controls:
            return
        page.until(lambda: page.shown["next"] or page.shown["moves"])
        if "next:page-review" not in page.controls:
            offered = [each["id"] for each in (*page.shown["next"], *page.shown["moves"])]
            page.press(next(id for id in offered if id != "next:cancel"))
    raise AssertionError(page.said[-10:])


def test_practice_is_asked_about_tried_and_answered(served):
    page = PageWire(served)
    first = press_and_hear(page, "sheet:menu-practice", "Hand: ")
    # The position is a random one, and what is proved is said in place of a count.
    assert press_and_hear(page, "sheet:button-unseen", "nseen", "Ava holds", "Only you")
    assert try_a_tile(page)
    assert press_and_hear(page, "sheet:practice-answer", " beats ")
    assert press_and_hear(page, "sheet:practice-skip", "Hand: ") != first
    assert press_and_hear(page, "sheet:page-back", "of 1 at the first try")
    assert not re.search("Enter|Escape", " ".join(page.said))


@pytest.mark.usefixtures("unhurried_page")
def test_a_lesson_is_tried_again_and_back_leads_to_the_table(served):
    table = {"table": {"limit": 15, "bots": ["easy"], "seed": 3}, "house_rules": {}}
    storage = {"last-table": json.dumps(table), "settings": json.dumps({"pace": 0})}
    page = PageWire(served, storage=storage)
    page.press("sheet:page-play-now")
    play_carelessly(page)
    assert "to learn from" in press_and_hear(page, "next:page-review", "to learn", "No move")
    assert press_and_hear(page, "sheet:0", "Try a move.")
    assert try_a_tile(page)
    page.press("sheet:page-back", "sheet:button-ends")
    assert press_and_hear(page, "sheet:page-back", "End of the review.")
    assert "next:page-again" in page.controls


def test_one_idea_is_chosen_by_buttons_and_the_partners_tutorial_is_played_by_them(served):
    page = PageWire(served)
    press_and_hear(page, "sheet:menu-practice", "Hand: ")
    page.press("sheet:practice-ideas")
    assert press_and_hear(page, "sheet:idea-partner", "Your partner")
    assert press_and_hear(page, "sheet:practice-answer", "your partner Kian")
    for control in ("page-back", "menu-help", "help-partners"):
        page.press(f"sheet:{control}")
    for tile, answer in (("1/1", "keep a 1 open"), ("2/3", "still waits")):
        move = next(each["id"] for each in page.shown["moves"] if tile in each["id"])
        assert press_and_hear(page, move, answer)
    assert not re.search("Enter|Escape|period", " ".join(page.said))
