"""The offline site once it runs: an update, a worker's death, a second tab, and friends."""

import re

import pytest

from tests.stores.devices import own_tiles_told
from tests.stores.oracle import tiles_played
from tests.support.net_browser import needs_chromium
from tests.support.offline_site import BUILT, CHECKOUT, SiteTab, needs_site

pytestmark = [needs_chromium, needs_site]

KEPT = {
    "settings": {"pace": 0},
    "last-table": {"table": {"bots": ["hard"], "seed": 1}, "house_rules": {}},
}
LOOK_FOR_AN_UPDATE = """async () => {
  const known = await navigator.serviceWorker.getRegistration();
  await known.update();
  const next = known.installing ?? known.waiting;
  while (next && !["activated", "redundant"].includes(next.state)) {
    await new Promise((resolve) => (next.onstatechange = resolve));
  }
}"""
CACHED_SCRIPTS = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith("/page.js"));
}"""


def all_told_is_stored(tab, said):
    [text] = tab.stored("texts").values()
    return tiles_played(text) == own_tiles_told(" ".join(said)) != []


@pytest.fixture
def publish(monkeypatch, tmp_path, host):
    """Puts a version with one changed script in the place of all that the host has."""
    monkeypatch.syspath_prepend(CHECKOUT / "packaging" / "web")
    from build import write_site

    def publish(version):
        folders = {
            folder.name.partition("-")[0]: {
                path.name: path.read_bytes() for path in folder.iterdir()
            }
            for folder in BUILT.glob("*/")
            if folder.is_dir()
        }
        folders["game"]["page.js"] += f"window.version = {version};".encode()
        write_site(folders, out := tmp_path / f"version-{version}")
        host.folder = out

    return publish


def test_an_update_waits_until_it_is_whole_and_for_the_next_launch(host, visit, publish):
    publish(1)
    tab = visit(host.url, SiteTab, kept=KEPT)
    tab.use("Play against bots")
    tab.move()

    publish(2)
    host.gives = lambda name: not name.endswith("game.01.bin")
    tab.page.evaluate(LOOK_FOR_AN_UPDATE)
    said = tab.spoken
    tab.reload()
    assert (tab.page.evaluate("version"), bool(tab.focus)) == (1, True)

    host.asked.clear()
    host.gives = lambda name: True
    tab.page.evaluate(LOOK_FOR_AN_UPDATE)
    assert not [name for name in host.asked if name.startswith(("python", "sounds"))]
    host.gives = lambda name: False
    # Even a worker that starts after the update belongs to the page's own version.
    tab.worker("session").evaluate("close()")
    tab.hear("Started again")
    tab.move()
    assert tab.page.evaluate("version") == 1
    said += tab.spoken

    tab.reload()
    assert tab.page.evaluate("version") == 2
    tab.move()
    assert all_told_is_stored(tab, said + tab.spoken)


def test_a_page_keeps_its_own_files_through_any_number_of_updates(host, visit, publish):
    def versions():
        return len({re.search(r"game-\w+", url)[0] for url in tab.page.evaluate(CACHED_SCRIPTS)})

    publish(1)
    tab = visit(host.url, SiteTab, kept=KEPT)
    tab.use("Play against bots")
    for version in (2, 3):
        publish(version)
        tab.page.evaluate(LOOK_FOR_AN_UPDATE)
    tab.worker("session").evaluate("close()")
    tab.hear("Started again")
    tab.move()
    assert (tab.page.evaluate("version"), versions()) == (1, 3)
    tab.reload(), publish(4)
    tab.page.evaluate(LOOK_FOR_AN_UPDATE)
    assert versions() == 2


def test_no_key_is_listed_that_needs_a_server(host, visit):
    tab = visit(host.url, SiteTab)
    tab.use("Help", "Keys")
    listed = tab.page.inner_text("#sheet")
    assert "copy a daily deal's result" in listed
    assert not re.search("chat|code|invitation|link", listed)


def test_a_worker_that_dies_is_started_again_and_no_move_is_lost(host, visit):
    tab = visit(host.url, SiteTab, kept=KEPT)
    tab.use("Play against bots")
    for name, ending in (("session", "close()"), ("thinker", "close()"), ("session", "throw 1")):
        tab.move()
        tab.move()
        before = len(tab.spoken)
        tab.worker(name).evaluate(f"void setTimeout(() => {{ {ending} }})")
        tab.hear("The game has stopped, and is starting again from your last move", before)
        tab.hear("Started again", before)
        tab.unhurry()
    tab.move()
    assert all_told_is_stored(tab, tab.spoken)
    tab.faults.clear()


def test_friends_are_reached_by_a_link_or_an_address(host, visit, served):
    tab, code = visit(host.url, SiteTab), served.open().code
    tab.use("Play with friends")
    for text, answer in (
        (code, "code alone names no server"),
        ("hello there", "no link or address"),
    ):
        tab.control("sheet:text").fill(text)
        assert answer in tab.answer(lambda: tab.use("OK"))
    tab.control("sheet:text").fill(f"Come and play: {served.origin}/{code} see you there")
    tab.context.set_offline(True)
    assert "needs a connection" in tab.answer(lambda: tab.use("OK"))
    tab.context.set_offline(False)
    tab.page.wait_for_timeout(400)
    tab.button("OK").click()
    tab.control("sheet:page-join").wait_for()

    tab.go(host.url)
    tab.use("Play with friends")
    tab.control("sheet:text").fill(served.origin)
    tab.button("OK").click()
    tab.page.wait_for_url(f"{served.origin}/*")
