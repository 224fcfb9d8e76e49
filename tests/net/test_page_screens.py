"""Every screen of the page, in both languages: axe-core finds nothing, and all of it fits."""

import re
from contextlib import closing
from datetime import date, timedelta

import pytest

from pipspeak.engine.games import GAME_NAMES
from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.club import PASSWORD, ServedClub
from tests.support.home import daily_text, save_match
from tests.support.net_browser import OFFERED, PHONE, ZOOMED, needs_axe, needs_chromium
from tests.support.net_server import play_until

pytestmark = [needs_chromium, needs_axe]

LOOKS = {"en": ZOOMED | {"color_scheme": "dark"}, "fa": PHONE}
KEYS = r"\b(Enter|Space|Escape|F\d|Page Up|pipspeak [a-z]+)\b|\s--[a-z]|اینتر"
looks = pytest.mark.parametrize("look", LOOKS)


class Tour:
    def __init__(self, tab):
        self.tab = tab

    def check(self, name, *presses, keys=False):
        tab = self.tab
        tab.use(*presses)
        tab.wait_until_still()
        assert tab.violations() == [], name
        assert not tab.scrolls_sideways(), name
        assert tab.page.evaluate("document.activeElement !== document.body"), name
        assert keys or not re.findall(KEYS, tab.page.inner_text("main")), name

    def back(self, times=1):
        self.tab.use(*["sheet:page-back"] * times)

    def first(self):
        return self.tab.page.locator("#sheet button[id]").first.get_attribute("id")


@pytest.fixture
def tour(served, visit, look):
    def begin(path="", **kept):
        settings = {"settings": {"lang": look[:2], "pace": 0} | kept.pop("settings", {})}
        return Tour(visit(f"{served.origin}/{path}", kept=settings | kept, **LOOKS[look]))

    return begin


@looks
def test_the_menus_and_the_tutorial(tour):
    at = tour("000")
    at.check("front")
    at.check("new-game", "sheet:menu-new-game")
    at.tab.control("sheet:players").fill("99")
    at.check("new-game-refused", "sheet:start")
    at.check("more-rules", "sheet:page-back", "sheet:menu-new-game", "sheet:more-rules")
    at.back(2)
    at.check("settings", "sheet:menu-settings")
    at.check("usual-rules", "sheet:settings-rules")
    at.back()
    at.check("keys", "sheet:settings-keys", keys=True)
    at.check("new-key", at.first())
    at.back(3)
    at.check("help", "sheet:menu-help")
    at.check("how-to-play", "sheet:help-rules")
    at.back(2)
    at.check("friends", "sheet:menu-friends")
    at.check("name", "sheet:friends-open")
    at.back(2)
    at.check("tutorial", "sheet:menu-tutorial")
    at.check("which-end", *["sheet:page-next-step"] * 5, "moves:4/6")
    at.check("sounds", *["sheet:page-next-step"] * 8)
    assert not re.findall(KEYS, " ".join(at.tab.spoken))


@looks
def test_past_games_their_review_and_practice(tour, served, tmp_path):
    at = tour()
    texts = {f"record {n}": save_match(tmp_path, n, won=False).read_text() for n in (1, 2)}
    at.tab.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    at.tab.go(served.origin)
    at.tab.use("sheet:menu-statistics")
    at.tab.control("sheet:page-back").wait_for()
    at.check("statistics")
    at.back()
    at.tab.use("sheet:menu-my-games")
    at.tab.control("sheet:page-back").wait_for()
    at.check("my-games")
    at.check("one-game", at.first())
    at.tab.use("sheet:game-replay", "sheet:replay-choice")
    at.check("replay")
    at.back()
    at.tab.use("sheet:game-review")
    at.tab.control("sheet:0").wait_for()
    at.check("review")
    at.check("try-again", "sheet:0")
    at.back(4)
    at.tab.use("sheet:menu-practice")
    at.tab.page.wait_for_selector("#moves .tile")
    at.check("practice")
    assert not re.findall(KEYS, " ".join(at.tab.spoken))


@looks
def test_the_ladder_the_daily_deal_and_saved_tables(tour, served):
    at = tour()
    days = [date.today() + timedelta(step) for step in (-1, 0, 1)]
    texts = {f"record {day}": daily_text(day) for day in days}
    at.tab.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    at.tab.go(served.origin)
    at.tab.use("sheet:menu-daily")
    at.check("earlier-days", "sheet:daily-earlier")
    at.check("daily-done", "sheet:page-back")
    at.back()
    at.tab.use("sheet:menu-new-game", "sheet:tables-yours")
    at.check("table-name", "sheet:tables-save")
    at.check("your-tables", "sheet:page-back")
    at.tab.use("sheet:page-back", "sheet:ladder-rivals")
    at.tab.control("sheet:beginner").wait_for()
    at.check("rivals")
    at.tab.use("sheet:beginner", "table:page-leave", "sheet:menu-ladder")
    at.tab.control("sheet:ladder-resign").wait_for()
    at.check("unfinished-ladder-match")
    assert not re.findall(KEYS, " ".join(at.tab.spoken))


@looks
def test_the_clubs_screens(thread, tmp_path, visit, look):
    served = ServedClub(thread, tmp_path / "club", f"sqlite:///{tmp_path / 'club.sqlite'}")
    with closing(served):
        kept = {"settings": {"lang": look[:2]}}
        at = Tour(tab := visit(served.origin, kept=kept, **LOOKS[look]))

        def enter(name, row):
            before = tab.page.inner_text("#title")
            tab.use(f"sheet:{row}")
            tab.page.wait_for_function("(was) => title.innerText !== was", arg=before)
            at.check(name)

        enter("club", "menu-club")
        enter("sign-up", "club-sign-up")
        for field, text in (("name", "Sam"), ("new-password", PASSWORD), ("again", "other")):
            tab.control(f"sheet:{field}").fill(text)
        tab.page.keyboard.press("Enter")
        tab.page.wait_for_selector("[aria-invalid]")
        at.check("sign-up-refused")
        for field in ("new-password", "again"):
            tab.control(f"sheet:{field}").fill(PASSWORD)
        tab.page.keyboard.press("Enter")
        tab.control("sheet:club-code-kept").wait_for()
        at.check("recovery-code")
        enter("signed-in", "club-code-kept")
        for row in ("club-people", "club-ratings", "club-account"):
            enter(row, row)
            at.back()
        enter("open-listed", "club-open")
        enter("listed-lobby", "start")
        assert PASSWORD not in tab.page.content() + " ".join(tab.spoken)
        assert not re.findall(KEYS, " ".join(tab.spoken))


def in_view(tab, selector):
    box, screen = tab.page.locator(selector).bounding_box(), tab.page.viewport_size
    return box["y"] >= 0 and box["y"] + box["height"] <= screen["height"]


@looks
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_full_table_keeps_the_turn_the_ends_and_the_hand_in_view(served, tour, look, game):
    players = {"line": 16, "fives": 4, "train": 4}[game]
    table = {"players": players, "bots": ["easy"], "seed": 1, "rules": {"game": game}}
    master = served.open("A rather long name for a small screen", **table)
    at = tour(master.code, settings={"tiles": "pips" if look.startswith("fa") else "numerals"})
    tab, whole = at.tab, game == "line"
    if whole:
        at.check("door")
    tab.join("Sam")
    if whole:
        at.check("lobby")
    master.press("enter")
    master.catch_up()
    play_until([master], lambda view: view.turn == 1)
    if master.view.is_lead:
        tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
        tab.use(tab.page.locator("#moves [id]").first.get_attribute("id"))
        play_until([master], lambda view: view.turn == 1 and not view.is_lead)
    tab.page.wait_for_selector(OFFERED)
    at.check(game)
    assert all(in_view(tab, part) for part in ("#status", "#facts", "#laid", "#now", "#hand"))
    if whole:
        tab.page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        at.check("table-settings", "table:settings")
        at.check("key-list", "sheet:page-back", "more:help", keys=True)
        tab.use("sheet:page-back", tab.page.locator('[id^="table:bot"]').first.get_attribute("id"))
        play_until([master], lambda view: view.turn is None)
        tab.page.wait_for_selector("#result")
        tab.page.evaluate("scrollTo(0, 0)")
        at.check("result")
