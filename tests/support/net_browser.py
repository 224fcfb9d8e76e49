"""Real Chromium, driven by Playwright."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.pty_game import PATIENCE

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
AXE = Path(sys.prefix) / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# A browser zoomed to 200% on a 1280 by 800 screen lays the page out at half that size.
ZOOMED = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
needs_axe = pytest.mark.skipif(
    not AXE.is_file(), reason="axe-core is not installed: see the npm line in .ci/run"
)

_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--mute-audio",
)
# Keeps what a screen reader would be handed, and each cue with its pan.
_LISTEN = """
window.spoken = [];
window.pans = [];
const listener = new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    for (const node of addedNodes) spoken.push(node.textContent.trim());
  }
});
addEventListener("DOMContentLoaded", () => {
  const region = document.querySelector("[aria-live]");
  if (region) listener.observe(region, { childList: true, subtree: true });
});
window.StereoPannerNode = class extends StereoPannerNode {
  constructor(context, options) { super(context, options); pans.push(this.pan.value); }
};
"""
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@contextmanager
def chromium(desktop=None):
    """With a desktop's environment, it opens a real window there for its screen reader."""
    from playwright.sync_api import sync_playwright

    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM,
            args=[*_FLAGS, *(["--force-renderer-accessibility"] if desktop else [])],
            env=environment | (desktop or {}),
            headless=not desktop,
        )
        yield browser
        browser.close()


class Tab:
    """One page in a browser profile of its own."""

    def __init__(self, browser, url, **options):
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_LISTEN)
        self.page, self.faults, self.urls = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_policy_fault)
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.page.goto(url)

    def _note_policy_fault(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def join(self, name, button="#join-seat"):
        self.page.fill("#join [name=name]", name)
        self.page.click(button)
        self.page.wait_for_selector("#pad")
        return self

    @property
    def spoken(self):
        return self.page.evaluate("spoken")

    def hear(self, pattern, after=0):
        """Waits until the live region is given a message that matches, and returns it."""
        found = "([p, after]) => spoken.slice(after).find((text) => new RegExp(p).test(text))"
        return self.page.wait_for_function(found, arg=[pattern, after]).json_value()

    def answer(self, act):
        before = len(self.spoken)
        act()
        return self.hear(".", before)

    def press(self, key):
        return self.answer(lambda: self.page.keyboard.press(key))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def violations(self):
        # Evaluated, since the page's own policy rightly forbids adding a script.
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("(tags) => axe.run({ runOnly: tags })", _WCAG)
        assert found["passes"]
        return [(v["id"], [node["target"] for node in v["nodes"]]) for v in found["violations"]]

    def scrolls_sideways(self):
        return self.page.evaluate(
            "(({ scrollWidth: a, clientWidth: b }) => a > b)(document.documentElement)"
        )
