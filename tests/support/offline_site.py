"""The offline site as `.ci/web` built it, on a static host that a test can stop or spoil."""

import json
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.net_browser import OFFERED, Tab
from tests.support.pty_game import PATIENCE
from tests.support.seat import UNHURRIED

CHECKOUT = Path(__file__).parents[2]
BUILT = CHECKOUT / "dist" / "web"
SUB_PATH = "/some/games/dominoes/"
STARTING = 4 * PATIENCE * 1000
"""In milliseconds. A first start is seconds of work, while other tests share the processors."""


def _is_up_to_date():
    folders = (CHECKOUT / "src" / "pipspeak", CHECKOUT / "packaging" / "web")
    sources = (path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc")
    newest = max(path.stat().st_mtime for path in sources)
    return (BUILT / "index.html").is_file() and (BUILT / "index.html").stat().st_mtime > newest


needs_site = pytest.mark.skipif(
    not _is_up_to_date(), reason="dist/web is missing, or older than the source: run bash .ci/web"
)


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *given):
        self._host = host
        with suppress(ConnectionError):
            super().__init__(*given, directory=host.folder)

    def do_GET(self):
        name = self.path.removeprefix(SUB_PATH)
        self._host.asked.append(name)
        if not self.path.startswith(SUB_PATH) or not self._host.gives(name):
            self.send_error(404)
        else:
            self.path = f"/{name}"
            super().do_GET()

    def log_message(self, *_):
        pass


class StaticHost:
    """`gives` decides for each file, and may wait first. `asked` has each name, in order."""

    def __init__(self, folder=BUILT):
        self.folder, self.asked, self.gives = folder, [], lambda name: True
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def hosting(folder=BUILT):
    host = StaticHost(folder)
    try:
        yield host
    finally:
        host.stop()


_PAUSE_AFTER_EACH_PRESS = """(pause) => {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  const isPress = ({ frame }) => ["key", "press"].includes(frame && JSON.parse(frame).type);
  addEventListener("message", ({ data }) => (skipped += isPress(data) ? pause : 0));
}"""
"""A person takes a moment over each press, which the session's clock skips."""
_FIRST_OFFERED = "(offered) => document.querySelector(offered)?.id"


class SiteTab(Tab):
    """It waits for the game to start."""

    def go(self, url):
        self.page.goto(url)
        self.wait_for_start()

    def wait_for_start(self):
        self.page.wait_for_selector("#wait", state="detached", timeout=STARTING)
        self.unhurry()

    def unhurry(self):
        self.worker("session").evaluate(_PAUSE_AFTER_EACH_PRESS, 1000 * UNHURRIED)

    def worker(self, name):
        while not (found := [each for each in self.page.workers if each.evaluate("name") == name]):
            self.page.wait_for_event("worker")
        return found[-1]

    def reload(self):
        self.page.reload()
        self.wait_for_start()

    def is_offering(self):
        return bool(self.page.evaluate(_FIRST_OFFERED, OFFERED))

    def offered(self):
        self.catch_up()
        return self.page.wait_for_function(_FIRST_OFFERED, arg=OFFERED).json_value()

    def move(self):
        """Takes the first thing that is offered. False once the match is over."""
        id = self.offered()
        if is_on := id not in ("next:page-again", "next:daily-copy"):
            self._last_used = ""
            self.use(id)
        return is_on

    def play_out(self):
        while self.move():
            pass

    def go_to_menu(self):
        self.wait_until_still()
        while not self.control("sheet:page-play-now").count():
            way_out = self.page.locator('[id="sheet:page-back"], [id="table:page-leave"]').first
            self.use(way_out.get_attribute("id"))
            self.wait_until_still()

    def shows(self, text):
        self.page.get_by_text(text).first.wait_for()


class FirstScreen(SiteTab):
    """It does not wait."""

    go = Tab.go

    def wait_until_still(self):
        """No control has come yet."""


_OPEN_SOCKET = """async () => {
  const { openSocket } = await import(`./${firstScreen.site.game}/host.js`);
  window.wire?.close();
  const [frames, wire] = [[], (window.wire = openSocket())];
  let wake = () => {};
  wire.onmessage = ({ data }) => (frames.push(data), wake());
  wire.take = async () => {
    if (!frames.length) await new Promise((resolve) => (wake = resolve));
    return frames.splice(0);
  };
  await new Promise((resolve) => (wire.onopen = resolve));
}"""
_TAKE = """(patience) =>
  Promise.race([wire.take(), new Promise((_, fail) => setTimeout(fail, patience, "Silence."))])"""


class SiteWire:
    """Stands in for a server and its socket, with a session in the site's own workers."""

    def __init__(self, tab):
        self._page, self._frames = tab.page, []

    def page_wire(self, path):
        with self._page.expect_worker() as started:
            self._page.evaluate(_OPEN_SOCKET)
        started.value.evaluate(_PAUSE_AFTER_EACH_PRESS, 1000 * UNHURRIED)
        return self

    def send(self, frame):
        self._page.evaluate("(text) => void wire.send(text)", json.dumps(frame))

    def next(self):
        while not self._frames:
            frames = map(json.loads, self._page.evaluate(_TAKE, 1000 * PATIENCE))
            self._frames = [frame for frame in frames if frame["type"] != "beat"]
        return self._frames.pop(0)
