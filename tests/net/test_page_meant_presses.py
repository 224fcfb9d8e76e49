"""A press does what it was meant for, once: doubles, arrows, Back and chat, in real Chromium."""

import re

import pytest

from pipspeak.session.intent import DOUBLE_CLICK
from tests.net.test_page_alone import YOU_LEAD, table
from tests.support.net_browser import needs_chromium
from tests.support.relay import Relay

pytestmark = needs_chromium

TO_BOTH_ENDS = ("sheet:menu-tutorial", *["sheet:page-next-step"] * 5)


def quickly(tab, *acts, gap=0):
    """Each comes `gap` milliseconds after the last, whose answer has been shown."""
    tab.hurry()
    for act in acts:
        act()
        tab.catch_up()
        tab.page.evaluate("(gap) => (skipped += gap)", gap)
    tab.page.evaluate("hurried = false")


def key(tab, name):
    return lambda: tab.page.keyboard.press(name)


def title(tab):
    return tab.page.text_content("#title")


def test_a_second_press_never_lands_on_what_the_first_brought(served, visit):
    tab = visit(served.origin)
    tab.use(*TO_BOTH_ENDS)

    def click_the_focus():
        tab.page.evaluate("document.activeElement.click()")

    enter = key(tab, "Enter")
    for first, second in ((enter, enter), (click_the_focus, enter), (enter, click_the_focus)):
        for tile in ("hand:4/6", "moves:4/6"):
            tab.control(tile).focus()
            quickly(tab, first, second, gap=100)
            assert tab.focus == "end:left"
            # Touch has no Escape, and NVDA keeps it for itself.
            tab.use("next:cancel")
            assert tab.focus.endswith(":4/6")
    assert "You play" not in " ".join(tab.spoken)
    quickly(tab, enter, enter, gap=600)
    tab.hear("You play 4 6 left")


def test_hint_twice_plays_nothing_and_its_sentence_is_whole(served, visit):
    tab = visit(served.origin, kept=table(7))
    tab.control("sheet:page-play-now").dblclick()
    tab.hear("Your turn")
    tab.control("asking:hint").focus()
    # However long the hint takes, the second press comes just as its tile takes the focus.
    quickly(tab, lambda: (key(tab, "Enter")(), tab.wait_for_focus("moves:1/6")), key(tab, "Enter"))
    assert tab.hear("1 6(:|,| beats).*[.]", 1).startswith("1 6")
    assert tab.control("hand:1/6").count() == 1
    assert " ".join(tab.spoken).count("Your turn") == 1


def test_a_double_click_acts_once_on_anything(served, visit):
    tab = visit(served.origin, kept={"settings": {"name": "Mo"}})
    tab.use("sheet:menu-settings")
    for part in ("input", "label"):
        was_on = tab.control("sheet:sound").is_checked()
        tab.page.locator(f'.field:has([id="sheet:sound"]) {part}').dblclick()
        tab.catch_up()
        assert tab.control("sheet:sound").is_checked() != was_on
    tab.use("sheet:page-back", "sheet:menu-friends", "sheet:friends-open", "sheet:start")
    tab.hear("Table open")
    before = len(tab.spoken)
    for id in ("table:lock", "table:clock", "table:who"):
        tab.answer(tab.page.locator(f'[id^="{id}"]').dblclick)
        tab.catch_up()
    tab.page.locator("summary[data-word=page-more]").dblclick()
    assert tab.control("more:help").is_visible()
    tab.page.fill("#draft", "hello")
    tab.answer(tab.button("Send").dblclick)
    tab.control("table:page-leave").dblclick()
    tab.hear("locked, so")
    tab.catch_up()
    told = " ".join(tab.spoken[before:])
    assert re.findall("Table (?:un)?locked|Turn clock|Sent", told) == [
        *("Table locked", "Turn clock", "Sent")
    ]
    assert tab.control("next:page-start").is_visible()


def test_presses_that_stay_too_quick_are_told_so_once(served, visit):
    tab = visit(served.origin, kept=table(YOU_LEAD))
    quickly(tab, *[key(tab, "Enter")] * 5, gap=100)
    tab.hear("Too quick")
    assert " ".join(tab.spoken).count("Too quick") == 1
    assert tab.page.locator("#hand .tile").count() == 7


def test_moving_through_a_form_changes_nothing_and_escape_keeps_what_was_typed(served, visit):
    tab = visit(served.origin)
    keys, values = tab.page.keyboard, "[...form.elements].map((e) => [e.value, e.checked])"
    for row in ("sheet:menu-new-game", "sheet:menu-settings"):
        tab.use(row)
        tab.wait_until_still()
        before, first, met = tab.page.evaluate(values), tab.focus, set()
        while not met or tab.focus != first:
            met.add(tab.focus)
            keys.press("ArrowDown")
        assert len(met) == len(before)
        for name in ("ArrowUp", "ArrowRight", "ArrowLeft", "End", "Home", "PageDown", "b"):
            tab.page.locator("#sheet select").first.focus()
            keys.press(name)
        tab.catch_up()
        assert tab.page.evaluate(values) == before
        tab.use("sheet:page-back")
    assert "settings" not in tab.stored("values")

    tab.use("sheet:menu-settings")
    tab.control("sheet:verbosity").focus()
    keys.press("Enter")
    tab.page.wait_for_selector("select:open")
    keys.press("ArrowDown")
    tab.settled(key(tab, "Enter"))
    tab.control("sheet:name").focus()
    keys.type("Sara")
    keys.press("Escape")
    tab.wait_for_focus("sheet:menu-settings")
    assert tab.stored("values")["settings"]["value"] == {"verbosity": "brief", "name": "Sara"}


def test_on_the_persian_page_an_arrow_moves_the_way_that_it_points(served, visit):
    tab = visit(f"{served.origin}/?lang=fa")
    tab.use(*TO_BOTH_ENDS)

    def moves_by(name):
        place = "document.activeElement.getBoundingClientRect().x"
        before = tab.page.evaluate(place)
        tab.page.keyboard.press(name)
        tab.catch_up()
        return tab.page.evaluate(place) - before

    tab.page.locator("#hand .tile").first.focus()
    assert moves_by("ArrowLeft") < 0 < moves_by("ArrowRight")
    tab.use("moves:4/6")
    left, right = (tab.control(f"end:{side}").bounding_box()["x"] for side in ("left", "right"))
    assert moves_by("ArrowRight" if left < right else "ArrowLeft") == right - left


def test_the_browsers_back_goes_back_one_screen_and_only_then_leaves(served, visit):
    tab = visit(served.origin)

    def back():
        tab.settled(lambda: tab.page.evaluate("history.back()"))
        return title(tab)

    def rests_at(depth):
        tab.page.wait_for_function("(depth) => (history.state?.depth ?? 0) === depth", arg=depth)

    tab.use("sheet:menu-help", "sheet:help-rules")
    tab.page.reload()
    tab.control("sheet:page-back").wait_for()
    assert [back(), back()] == ["Help", "Pipspeak"]
    tab.use(*TO_BOTH_ENDS, "moves:4/6")
    assert (back(), tab.focus) == ("Tutorial", "moves:4/6")
    rests_at(1)
    tab.use("sheet:page-back")
    rests_at(0)
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_at_a_shared_table_the_browsers_back_asks_first(seated):
    master, tab = seated()
    address = tab.page.url
    assert "Leave the table?" in tab.answer(lambda: tab.page.evaluate("history.back()"))
    tab.page.wait_for_function("() => history.state?.depth === 1")
    assert (tab.page.url, tab.page.locator("#hand .tile").count()) == (address, 7)
    tab.page.wait_for_timeout(1000 * DOUBLE_CLICK)
    tab.page.evaluate("history.back()")
    master.until("Sam leaves|Sam has left")
    tab.page.wait_for_url(address[:-19])


@pytest.mark.parametrize(("keys", "typed"), [({}, "/"), ({"chat": "g"}, "ل")])
def test_chat_typed_at_once_over_a_slow_link_is_one_line_and_no_move(served, seated, keys, typed):
    relay = served.thread.run(Relay(served.port).open())
    master, tab = seated(origin=relay.origin, kept={"settings": {"keys": keys}})
    tab.control("hand:0/3").focus()
    tab.catch_up()
    relay.delay = 0.1
    tab.hurry()
    # The answer to this key would take the focus out of the box.
    tab.page.keyboard.press("End")
    tab.page.dispatch_event(":focus", "keydown", {"key": typed})
    tab.page.keyboard.type("a good one\n\n", delay=30)
    assert master.until("Sam says") == "Sam says: a good one"
    tab.hear("Sent")
    tab.catch_up()
    assert (master.catch_up(), master.view.counts) == ([], (7, 7))
    assert tab.focus.startswith("hand:")
    served.on_loop(relay.close)
