"""WebKitGTK, the nearest engine to an iPhone's that runs here, and a match in it."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL, BOUNCE_AFTER_ROUND
from tests.support.net_browser import DATABASE, UNHURRIED
from tests.support.net_server import wait_for
from tests.support.pty_game import PATIENCE
from tests.support.speech_waiting import require

_ENTER = "\ue007"
_LISTEN = """
window.spoken = [];
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
for (const region of document.querySelectorAll("[aria-live]")) {
  new MutationObserver(() => spoken.push(region.textContent)).observe(region, { childList: true });
}
"""
_RECORD = f"""return {DATABASE}.then(({{ read }}) =>
  read(async (tables) => [...(await tables.all("texts")).values()][0]));"""


class WebDriver:
    """The few calls of the W3C protocol that a match needs."""

    def __init__(self, port):
        self._url, self._open = (
            f"http://127.0.0.1:{port}/session",
            build_opener(ProxyHandler({})).open,
        )
        self._url += "/" + self.call("", {"capabilities": {}})["sessionId"]

    def call(self, path, body=None, method="POST"):
        request = Request(self._url + path, json.dumps(body or {}).encode(), method=method)
        with self._open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    def run(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def find(self, selector):
        found = wait_for(lambda: self.run("return document.querySelector(arguments[0])", selector))
        return f"/element/{next(iter(found.values()))}"

    def click(self, selector):
        self.call(f"{self.find(selector)}/click")

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.call("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})


@contextmanager
def webkit(folder):
    require("WebKitWebDriver", "Xvfb")
    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, **options))
            running.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(folder),
            # As in Chromium, optimising WebAssembly would cost more than the test takes.
            "JSC_useOMGJIT": "0",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        start("WebKitWebDriver", f"--port={port}", env=env, stderr=subprocess.DEVNULL)

        def listens():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        wait_for(listens)
        driver = WebDriver(port)
        running.callback(driver.call, "", method="DELETE")
        yield driver


def play_a_match(url, plain_url, folder):
    """By keys and by pointer, with a reload. `plain_url` is any other page of that host."""
    table = {"table": {"bots": ["easy"], "seed": 7, "limit": 1}, "house_rules": {}}
    kept = {"settings": '{"pace": 0}', "last-table": json.dumps(table)}
    with webkit(folder) as page:

        def load():
            page.call("/url", {"url": url})
            page.run(UNHURRIED + _LISTEN)

        def record():
            return page.run(_RECORD)

        page.call("/url", {"url": plain_url})
        page.run("Object.assign(localStorage, arguments[0])", kept)
        load()
        page.click('[id="sheet:page-play-now"]')
        page.find('[id="moves:1/6"]')
        time.sleep(BOUNCE_AFTER_DEAL)
        page.press("f")
        page.find('[id="hand:1/6"]:focus')
        page.press(_ENTER)
        wait_for(lambda: "You play 1 6" in " ".join(page.run("return spoken")))
        assert page.run("return faults") == []

        load()
        offered = "return document.querySelector('#now :is(button, [role=option])[id]')?.id"

        def look():
            wait_for(lambda: page.run(offered))
            # Sooner, a click in the same place is taken for a double one.
            time.sleep(BOUNCE_AFTER_ROUND)
            return page.run(offered)

        while (first := wait_for(look)) != "next:page-again":
            before = record()
            page.click(f'[id="{first}"]')
            wait_for(lambda b=before, f=first: record() != b or page.run(offered) != f)
        assert "the match" in page.run("return document.querySelector('#status').textContent")
        wait_for(lambda: "the match" in " ".join(page.run("return spoken")))
        assert page.run("return faults") == []
