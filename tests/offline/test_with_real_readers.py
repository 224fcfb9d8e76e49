"""The offline site in WebKitGTK, and in a Chromium window through the real Orca."""

import re
import time

import pytest

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.rigs.orca import OrcaDesktop
from tests.support.net_browser import chromium, needs_chromium
from tests.support.offline_site import FirstScreen, needs_site
from tests.support.webkit import play_a_match

pytestmark = needs_site

OWN_MOVE = re.compile(r"You (?:play|draw) \d \d")


def test_a_match_is_played_in_webkit_and_goes_on_after_a_reload(host, tmp_path):
    play_a_match(host.url, f"{host.url}licences.txt", tmp_path)


@needs_chromium
@pytest.mark.xdist_group("orca")
def test_orca_says_the_wait_and_a_whole_round(host):
    table = {"table": {"bots": ["easy"], "seed": 7, "hand": 3}, "house_rules": {}}
    host.gives = lambda name: "wasm.00" not in name
    with (
        OrcaDesktop() as desktop,
        chromium(desktop.private_env | {"ACCESSIBILITY_ENABLED": "1"}) as browser,
    ):
        tab = FirstScreen(browser, host.url, kept={"settings": {"pace": 0}, "last-table": table})
        desktop.wait_for("Finished loading")
        tab.page.bring_to_front()
        before = len(desktop.spoken())
        desktop.press("F5")
        desktop.wait_for("Downloading the game", before)
        desktop.wait_for("The download has stopped", before)
        host.gives = lambda name: True
        tab.wait_for_start()
        desktop.wait_for("Play against bots push button")
        desktop.wait_for("Ready to play with no connection")
        heard = desktop.follow([("Return", "Your")])
        time.sleep(BOUNCE_AFTER_DEAL)
        while (offered := tab.offered()) != "next:page-deal":
            playing = [("f", "fits"), ("Return", "You play")]
            heard += desktop.follow(playing if "moves:" in offered else [("space", "You draw")])
        desktop.wait_for("Press Next round")
        told = OWN_MOVE.findall(" ".join(tab.spoken))
    assert len(told) > 4
    assert OWN_MOVE.findall(" ".join(heard)) == told
