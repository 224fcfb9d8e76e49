"""The web page in a real Chromium window, heard through the real Orca."""

import pytest

from tests.rigs.orca import OrcaDesktop
from tests.support.net_browser import Tab, chromium, needs_chromium
from tests.support.speech_waiting import wait_until

pytestmark = [needs_chromium, pytest.mark.xdist_group("orca")]


def reaches_join(desktop, tab):
    """While Orca is still taking in a new page, it misses a change of focus."""
    for id in ("sheet:name", "sheet:page-join"):
        tab.control(id).focus()
        tab.page.wait_for_timeout(700)
    return any("Join push button" in text for text in desktop.spoken())


def test_orca_hands_over_the_keys_and_says_each_answer_once(served):
    master = served.open(seed=1)
    with (
        OrcaDesktop() as desktop,
        chromium(desktop.private_env | {"ACCESSIBILITY_ENABLED": "1"}) as browser,
    ):
        tab = Tab(browser, f"{served.origin}/{master.code}")
        desktop.wait_for("Finished loading")
        tab.page.bring_to_front()
        wait_until(lambda: reaches_join(desktop, tab), "Orca to name Join")
        desktop.press("Return")
        desktop.wait_for("Moves heading")
        desktop.wait_for("Waiting for Mo")
        master.press("enter")
        desktop.wait_for("Your lead")
        script = [("Down", "0 2"), *[("c", "No tiles laid.")] * 3, ("Return", "You lead 0 2.")]
        heard = desktop.follow(script)
    for said, times in (("0 2", 2), ("No tiles laid.", 3), ("You lead 0 2.", 1)):
        assert sum(said in text for text in heard) == times, heard
