"""The offline site after one visit, with its host stopped, through a browser's restart."""

import json
import re
from datetime import date
from pathlib import Path

import pytest

from pipspeak.table.daily import par_on
from tests.support.commands import pipspeak
from tests.support.home import save_match
from tests.support.net_browser import PHONE, chromium, needs_axe, needs_chromium
from tests.support.offline_site import SiteTab, hosting, needs_site

pytestmark = [needs_chromium, needs_axe, needs_site]

READY = "Ready to play with no connection, also from your home screen."
DAY = date(2026, 3, 1)
ON_THAT_DAY = f"""() => {{
  const [now, shift] = [Date.now, Date.parse("{DAY}T12:00") - Date.now()];
  Date.now = () => now() + shift;
}}"""


@pytest.fixture(scope="module")
def first_visit(tmp_path_factory):
    """Plays and reviews a daily deal once the host has stopped, and then closes the browser."""
    profile = tmp_path_factory.mktemp("profile")
    with chromium(profile=profile) as browser:
        with hosting() as host:
            tab = SiteTab(browser, host.url, **PHONE)
            tab.hear(READY)
        tab.worker("session").evaluate(ON_THAT_DAY)
        tab.use("Settings")
        tab.control("sheet:pace").fill("0")
        tab.use("Back", "Daily deal, not done")
        violations = tab.violations()
        tab.play_out()
        tab.hear("With your tiles")
        tab.use("Review the match")
        tab.shows("You chose")
        violations += tab.violations()
        seen = {"spoken": tab.spoken, "cues": tab.page.evaluate("pans"), "violations": violations}
    return {"profile": profile, "url": host.url, "urls": tab.urls, "faults": tab.faults, **seen}


@pytest.fixture(scope="module")
def restarted(first_visit):
    with chromium(profile=first_visit["profile"]) as browser:
        yield SiteTab(browser, first_visit["url"], **PHONE)


@pytest.fixture
def tab(restarted):
    yield restarted
    assert not restarted.faults
    restarted.go_to_menu()


def test_it_is_ready_once_has_its_sounds_and_asks_no_other_host(first_visit):
    assert first_visit["spoken"].count(READY) == 1
    assert first_visit["cues"]
    assert (first_visit["faults"], first_visit["violations"]) == ([], [])
    assert all(url.startswith(first_visit["url"]) for url in first_visit["urls"])


def test_par_is_what_it_is_in_a_terminal(first_visit):
    assert f"the hard bot won by {par_on(DAY)}." in " ".join(first_visit["spoken"])


def test_the_match_and_its_review_are_there_after_a_restart_and_go_to_a_terminal(tab, tmp_path):
    assert tab.violations() == []
    tab.use("Statistics")
    tab.shows("Mistakes: ")
    tab.use("Back", "Practice")
    tab.shows("From a game of yours.")
    tab.use("Back", "My games")
    tab.shows(re.compile("Daily deal"))
    tab.use("Back", "Export and import")
    with tab.page.expect_download() as download:
        tab.use("sheet:transfer-export")
    assert READY not in tab.spoken
    (carried := tmp_path / "carried.zip").write_bytes(Path(download.value.path()).read_bytes())
    assert "1 game" in pipspeak("import", carried, keys="n\n").stdout


def test_a_terminals_games_are_imported(tab, tmp_path, home):
    save_match(home / "games", 0)
    pipspeak("export", carried := tmp_path / "carried.zip")
    before = len(tab.stored("texts"))
    tab.use("Export and import", "sheet:transfer-import")
    tab.control("sheet:text").set_input_files(carried)
    told = len(tab.spoken)
    tab.use("OK")
    tab.hear("1 game", told)
    assert len(tab.stored("texts")) == before + 1


@pytest.mark.parametrize("game", ["fives", "train"])
def test_each_game_is_played_against_hard_with_a_hint(tab, game):
    tab.use("New game")
    tab.settled(lambda: tab.control("sheet:game").select_option(game))
    tab.use("sheet:bots", "sheet:hard", "sheet:start")
    for _ in range(4):
        tab.move()
    tab.page.wait_for_selector("#moves [id], #next [id]")
    assert tab.press("h")
    tab.hear("Ava (plays|leads|draws)")


def test_the_tutorial_and_the_ladder_open_in_persian_with_its_calendar(tab):
    tab.use("فارسی", "sheet:menu-my-games")
    tab.shows("اسفند")
    tab.use("sheet:page-back", "sheet:menu-ladder")
    tab.control("table:page-leave").wait_for()
    assert tab.page.locator("html").get_attribute("dir") == "rtl"
    tab.go_to_menu()
    tab.use("sheet:menu-tutorial")
    assert tab.violations() == []
    tab.go_to_menu()
    tab.use("English")


def test_a_home_screen_opens_the_sub_path(tab, first_visit):
    found = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["display"]) == ([], "standalone")
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == first_visit["url"]
