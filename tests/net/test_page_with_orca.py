"""The web page in a real Chromium window, heard through the real Orca."""

import pytest

from tests.rigs.orca import OrcaDesktop
from tests.support.net_browser import Tab, chromium, needs_chromium

pytestmark = [needs_chromium, pytest.mark.xdist_group("orca")]


def test_orca_hands_over_the_keys_and_says_each_answer_once(served):
    master = served.open(seed=1)
    with (
        OrcaDesktop() as desktop,
        chromium(desktop.private_env | {"ACCESSIBILITY_ENABLED": "1"}) as browser,
    ):
        tab = Tab(browser, f"{served.origin}/{master.code}")
        desktop.wait_for("Finished loading")
        tab.page.bring_to_front()
        tab.control("sheet:page-join").focus()
        desktop.wait_for("Join push button")
        desktop.press("Return")
        desktop.wait_for("Moves heading")
        desktop.wait_for("Waiting for Mo")
        master.press("enter")
        desktop.wait_for("Your lead")
        script = [("Down", "0 2"), *[("c", "No tiles laid.")] * 3, ("Return", "You lead 0 2.")]
        heard = desktop.follow(script)
    for said, times in (("0 2", 2), ("No tiles laid.", 3), ("You lead 0 2.", 1)):
        assert sum(said in text for text in heard) == times, heard
