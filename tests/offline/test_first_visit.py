"""What is said while the site's files arrive, and when they do not."""

import re
import shutil
from collections import Counter

import pytest

from tests.support.net_browser import PHONE, needs_axe, needs_chromium
from tests.support.offline_site import BUILT, FirstScreen, SiteTab, needs_site

pytestmark = [needs_chromium, needs_site]

SLOW_CLOCK = """{
  const now = performance.now;
  let calls = 0;
  performance.now = () => now() + (document.getElementById("wait") ? 2000 * calls++ : 2000 * calls);
}"""
"""As on a slow connection, seconds pass between any two looks at the clock."""


def focused_text(tab):
    return tab.page.evaluate("document.activeElement.textContent")


@needs_axe
@pytest.mark.parametrize(
    ("locale", "size", "direction"),
    [
        ("en-GB", "about {} megabytes", "ltr"),
        ("fa-IR", "{} مگابایت", "rtl"),
        ("de", "{} mega", "ltr"),
    ],
)
def test_the_size_is_said_at_once_in_the_browsers_language(host, visit, locale, size, direction):
    host.gives = lambda name: not name.endswith(".bin")
    tab = visit(host.url, FirstScreen, locale=locale, **PHONE)
    megabytes = round(sum(path.stat().st_size for path in BUILT.glob("*/*")) / 1e6)
    assert size.format(megabytes) in re.sub(r"\d", lambda it: str(int(it[0])), focused_text(tab))
    assert tab.page.locator("html").get_attribute("dir") == direction
    assert tab.page.locator(".greeting").count() == 1
    assert (tab.violations(), tab.scrolls_sideways()) == ([], False)


def test_progress_is_told_and_a_cut_download_goes_on_from_its_files(host, visit):
    host.gives = lambda name: "wasm.01" not in name
    tab = visit(host.url, FirstScreen, script=SLOW_CLOCK)
    tab.hear("The download has stopped: check your connection")
    assert [text for text in tab.spoken if "percent" in text] == [
        f"{percent} percent." for percent in (25, 50, 75)
    ]
    had = {name for name in host.asked if name.endswith(".bin") and host.gives(name)}
    host.gives = lambda name: True
    tab.reload()
    tab.hear("Ready to play")
    assert {Counter(host.asked)[name] for name in had} == {1}


def test_a_download_goes_on_by_itself_and_takes_no_page_in_a_files_place(host, visit, tmp_path):
    shutil.copytree(BUILT, folder := tmp_path / "site")
    piece = next(folder.glob("*/game.00.bin"))
    sound, host.folder = piece.rename(tmp_path / "sound"), folder
    piece.write_text("<h1>Sign in to this Wi-Fi</h1>")
    tab = visit(host.url, FirstScreen)
    tab.hear("The download has stopped")
    # It is older than the page that the browser has kept, so the host will say "not modified".
    sound.replace(piece)
    tab.wait_for_start()
    assert sum("stopped" in text for text in tab.spoken) == 1


@pytest.mark.parametrize("lacking", ["WebAssembly", "Worker", "DecompressionStream"])
def test_a_browser_that_lacks_a_part_is_told_before_any_download(host, visit, lacking):
    tab = visit(host.url, FirstScreen, script=f"delete window.{lacking};")
    assert focused_text(tab).startswith("This browser cannot run the game: update it")
    assert not [name for name in host.asked if name.endswith((".bin", ".js"))]


@pytest.mark.parametrize("script", ["start.js", "download.js"])
def test_a_script_that_fails_to_load_is_told(host, visit, script):
    host.gives = lambda name: not name.endswith(script)
    visit(host.url, FirstScreen).hear("A file of the game did not load: check your connection")


def test_a_browser_with_no_room_for_the_files_plays_online_and_says_so(host, visit):
    host.gives = lambda name: not name.endswith("start.js")
    tab = visit(host.url, FirstScreen)
    origin = tab.page.evaluate("location.origin")
    tools = tab.context.new_cdp_session(tab.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 4_000_000})
    host.gives = lambda name: True
    tab.reload()
    tab.hear("no room to keep the game for offline play: free some space")
    tab.use("Play against bots")
    tab.move()
    assert tab.stored("texts")
    assert not [text for text in tab.spoken if re.search("Ready to|storage", text)]


def test_a_browser_that_keeps_no_files_plays_online_and_says_so(host, visit):
    """As on a plain http address."""
    lacks = "delete window.caches; delete Navigator.prototype.serviceWorker;"
    visit(host.url, SiteTab, script=lacks).hear("cannot keep the game for offline play")


def test_every_part_of_the_site_has_the_terms_of_its_licence():
    _, *parts = (BUILT / "licences.txt").read_text("utf-8").split("\n== ")
    assert {"Emscripten", "musl", "mpdecimal", "HACL*"} <= {each.split(",")[0] for each in parts}
    for part in parts:
        assert re.search(r"(?i)warrant|public.domain", part), part.partition("\n")[0]
