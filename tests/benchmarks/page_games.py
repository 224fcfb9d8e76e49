"""A real Chromium with years of matches, against one with fewer, at a real server."""

import tempfile
import time
from pathlib import Path

from tests.benchmarks.many_games import ONE_YEAR, SOME_YEARS, command, home_with, ratio, tenfold
from tests.benchmarks.targets import Target
from tests.support.net_browser import Tab, chromium
from tests.support.net_server import ServerProcess

FRONT_PAGE = Target("{:.2f} times", must=1.2)
# A screen reader's first words are those of the control that takes the focus.
_NOTE_FIRST_FOCUS = 'addEventListener("focusin", () => (window.firstFocus ??= performance.now()));'
_PATIENCE_MS = 600_000


def first_words(tab):
    tab.page.evaluate("sessionStorage.clear()")
    tab.page.goto("about:blank")
    tab.go(tab.origin)
    return tab.page.evaluate("firstFocus")


def timed(tab, act):
    before, started = len(tab.spoken), time.perf_counter()
    act()
    return time.perf_counter() - started, sum("to go" in line for line in tab.spoken[before:])


def timings(tab, file):
    def import_file():
        tab.use("OK")
        tab.hear("Imported")

    def statistics():
        tab.use("Statistics")
        tab.page.get_by_text(": won").first.wait_for()

    def export():
        with tab.page.expect_download():
            tab.use("Export")

    tab.use("Export and import", "Import")
    tab.page.set_input_files("input[type=file]", file)
    times = {"Import on the page": timed(tab, import_file)}
    first_words(tab)
    times["Statistics on the page"] = timed(tab, statistics)
    tab.use("Back", "Export and import")
    return times | {"Export on the page": timed(tab, export)}


def years():
    def new_tab():
        tab = Tab(browser, server.origin, script=_NOTE_FIRST_FOCUS, locale="en")
        tab.origin = server.origin
        tab.context.set_default_timeout(_PATIENCE_MS)
        return tab

    with tempfile.TemporaryDirectory() as scratch, ServerProcess() as server, chromium() as browser:
        times = {}
        # The first starts the server's worker.
        for count in (2, ONE_YEAR, SOME_YEARS):
            file = Path(scratch, f"{count}.zip")
            command(home_with(count, Path(scratch, str(count))), "export", file)
            times[count] = timings(full := new_tab(), file)
        for what, large in times[SOME_YEARS].items():
            yield tenfold(what, large, times[ONE_YEAR][what])
        figure = FRONT_PAGE.judge(ratio(first_words, full, new_tab()))
        yield f"The front page's first words with {SOME_YEARS} matches, against none: {figure}."
