"""Real Chromium, driven by Playwright."""

import json
import os
import shutil
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from pipspeak.controls.repeats import BETWEEN_REPEATS
from tests.support.pty_game import PATIENCE

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
# The same engine with no window round it, which takes far less work to open a page.
_HEADLESS = shutil.which("chromium-headless-shell") or CHROMIUM
AXE = Path(sys.prefix) / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# A browser zoomed to 200% on a 1366 by 768 screen lays the page out at half its window's size.
ZOOMED = {"viewport": {"width": 683, "height": 320}, "device_scale_factor": 2}

OFFERED = "#now :is(button, [role=option])[id]"
"""Whatever the player can do now."""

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
# A test ends before the work of optimising the offline site's WebAssembly has paid for itself.
_SHORT_LIVED = ("--js-flags=--liftoff-only",)
UNHURRIED = """
window.skipped = 0;
{
  const now = performance.now.bind(performance);
  let real = 0;
  performance.now = () => (real = window.hurried ? real : now()) + skipped;
  const pause = ({ detail }) => (skipped += window.hurried || detail > 1 ? 0 : 600);
  for (const press of ["keydown", "click"]) addEventListener(press, pause, true);
}
"""
"""A person takes a moment over each press, which the page's clock skips.

While it is `hurried` the clock stands still, so presses are quick however slow this computer is.
"""
# Keeps what a screen reader would be handed, and each cue with its pan.
_LISTEN = """
window.spoken = [];
window.pans = [];
window.pageFrames = window.pongs = 0;
window.countFrame = (text) => {
  pageFrames += JSON.parse(text).type == "page";
  pongs += JSON.parse(text).type == "pong";
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => countFrame(data));
    window.socket = this;
  }
};
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener("message", ({ data }) => data.frame && countFrame(data.frame));
    const send = (frame) => this.postMessage({ frame });
    if (options.name === "session") window.socket = { send };
  }
};
const listener = new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    for (const node of addedNodes) spoken.push(node.textContent.trim());
  }
});
addEventListener("DOMContentLoaded", () => {
  for (const region of document.querySelectorAll("[aria-live]")) {
    listener.observe(region, { childList: true });
  }
});
window.StereoPannerNode = class extends StereoPannerNode {
  constructor(context, options) { super(context, options); pans.push(this.pan.value); }
};
"""
DATABASE = "import(`${window.firstScreen ? `./${firstScreen.site.game}` : '/static'}/database.js`)"
"""The page's own module, on a server or on the offline site."""
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The whole report is slow to carry out of the page.
_RUN_AXE = """async (tags) => {
  const { passes, violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return [passes.length, violations.map(({ id, nodes }) => [id, nodes.map((it) => it.target)])];
}"""


class _KeptProfile:
    """A browser whose storage outlasts it."""

    def __init__(self, launch):
        self._launch = launch

    def new_context(self, storage_state=None, **options):
        context = self._launch(**options)
        self.close = context.close
        return context


@contextmanager
def chromium(desktop=None, profile=None, flags=_SHORT_LIVED):
    """With a desktop's environment, it opens a real window there for its screen reader."""
    from playwright.sync_api import sync_playwright

    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with sync_playwright() as playwright:
        options = {
            "executable_path": CHROMIUM if desktop else _HEADLESS,
            "args": [*_FLAGS, *flags, *(["--force-renderer-accessibility"] if desktop else [])],
            "env": environment | (desktop or {}),
            "headless": not desktop,
        }
        keeping = partial(playwright.chromium.launch_persistent_context, profile, **options)
        browser = _KeptProfile(keeping) if profile else playwright.chromium.launch(**options)
        yield browser
        browser.close()


class Tab:
    """One page, in a browser profile of its own unless it stands `beside` another."""

    def __init__(self, browser, url, *, kept=None, script="", beside=None, **options):
        """`kept` is what the browser's storage holds at first, as JSON values."""
        origin = "/".join(url.split("/")[:3])
        texts = [{"name": key, "value": json.dumps(value)} for key, value in (kept or {}).items()]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": texts}]}
        if beside:
            self.context = beside.context
        else:
            self.context = browser.new_context(storage_state=state if kept else None, **options)
            self.context.set_default_timeout(PATIENCE * 1000)
            self.context.add_init_script(UNHURRIED + _LISTEN + script)
        self.page, self.faults, self.urls = self.context.new_page(), [], []
        self._last_used = ""
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_logged_fault)
        self.page.on("request", lambda request: self.urls.append(request.url))
        self.go(url)

    def go(self, url):
        self.page.goto(url)
        self.page.wait_for_function("() => document.activeElement !== document.body")

    def _note_logged_fault(self, message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            self.faults.append(message.text)

    def join(self, name, button="page-join"):
        self.control("sheet:name").fill(name)
        self.use(f"sheet:{button}")
        self.page.wait_for_selector("#home")
        return self

    def control(self, id):
        return self.page.locator(f'[id="{id}"]')

    def use(self, *ids):
        """Presses each control as a screen reader does, and waits for the server's answer."""
        for id in ids:
            control = self.control(id) if ":" in id else self.button(id)
            control.wait_for()
            if id == self._last_used and not self.page.evaluate("window.hurried"):
                # The server's clock skips nothing, and would take this for a bounce.
                self.page.wait_for_timeout(1000 * BETWEEN_REPEATS)
            self._last_used = id
            self.settled(partial(control.dispatch_event, "click"))

    def settled(self, act):
        before = self.page.evaluate("pageFrames")
        act()
        self.page.wait_for_function("(before) => pageFrames > before", arg=before)
        self.with_database("inTurn(() => {})")

    def hurry(self):
        """From now on each press comes as soon as it is made. The first is in no hurry."""
        self.page.evaluate("skipped += 600, window.hurried = true")

    def catch_up(self):
        """Until the page shows the answer to all that it has sent."""
        before = self.page.evaluate("""socket.send('{"type": "ping"}'), pongs""")
        self.page.wait_for_function("(before) => pongs > before", arg=before)
        self.with_database("inTurn(() => {})")

    def with_database(self, call):
        """`call` is one of database.js. Frames wait there for their turn to be shown."""
        return self.page.evaluate(f"{DATABASE}.then((it) => it.{call})")

    def stored(self, table):
        return dict(self.with_database(f"read(async (t) => [...(await t.all('{table}'))])"))

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id")

    def wait_for_focus(self, id):
        self.page.wait_for_function("(id) => document.activeElement.id === id", arg=id)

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
        found = self.page.get_by_role("button", name=name, exact=True)
        return found.and_(self.page.locator(":not(.gone, .gone *)"))

    def wait_until_still(self):
        """A control that had the focus lingers for a moment."""
        going = ".gone, :is(#moves, #hand, #sheet):empty:not([hidden])"
        self.page.wait_for_function("(going) => !document.querySelector(going)", arg=going)

    def violations(self):
        self.wait_until_still()
        # Evaluated, since the page's own policy rightly forbids adding a script.
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        passes, violations = self.page.evaluate(_RUN_AXE, _WCAG)
        assert passes
        return violations

    def scrolls_sideways(self):
        return self.page.evaluate(
            "(({ scrollWidth: a, clientWidth: b }) => a > b)(document.documentElement)"
        )
