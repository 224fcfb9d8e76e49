"""The offline site in real Chromium. Build it first, with `bash .ci/web`.

python -m tests.benchmarks.offline_site
"""

import gzip
import re
import shutil
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

from pipspeak.bots import choose_move
from pipspeak.engine import Match, rules_for
from pipspeak.engine.by_game import GAME_NAMES
from pipspeak.offline.thinking import Thinker, think
from tests.benchmarks.samples import SEED
from tests.benchmarks.targets import Target
from tests.support.net_browser import PHONE, chromium
from tests.support.offline_site import BUILT, CHECKOUT, SiteTab, hosting

SIZE = Target("{:.1f} MB", must=9, aim=6)
LAUNCH = Target("{:.2f} times", must=1.5, aim=0.7)
KEY = Target("{:.1f} ms", must=30, aim=10)
HARD = Target("{:.2f} times", must=2.5)
MEMORY = Target("{:.0f} MB", must=300, aim=200)
LAUNCHES, KEYS, POSITIONS = 5, 400, 100
AFTER_FOCUS = 150

_BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.startedAt = performance.now());
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# A screen reader's first words are those of the control that takes the focus.
_WATCH = """
const realNow = Performance.prototype.now.bind(performance);
addEventListener("focusin", ({ target }) => target.id && (window.startedAt ??= realNow()));
let [isThinking, hasAnswered, onAnswer] = [false, false, () => {}];
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener("message", ({ data: { work, thought, frame } }) => {
      if (work || thought) isThinking = Boolean(work);
      if (frame && JSON.parse(frame).answer) hasAnswered = true;
    });
  }
};
addEventListener("DOMContentLoaded", () => {
  const [live, all] = [document.getElementById("live"), { childList: true, subtree: true }];
  if (live) new MutationObserver(() => hasAnswered && onAnswer()).observe(live, all);
});
// From inside the page, since the driver's own processes would take one of two cores.
window.timeKeys = async (keys) => {
  const times = [];
  for (const key of keys) {
    const due = realNow() + 30;
    await new Promise((resolve) => setTimeout(resolve, 30));
    const [wasThinking, answered] = [isThinking, new Promise((resolve) => (onAnswer = resolve))];
    hasAnswered = false;
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await answered;
    times.push([realNow() - due, wasThinking]);
  }
  return times;
};
"""
_START_THINKER = """() => {
  const { site } = firstScreen;
  window.thinker = new Worker(`${site.game}/worker.js`, { type: "module", name: "thinker" });
  thinker.postMessage({ start: { site } });
}"""
_THINK = """async (work) => {
  const started = performance.now();
  thinker.postMessage({ work });
  const thought = await new Promise((resolve) => {
    thinker.onmessage = ({ data }) => data.thought && resolve(data.thought);
  });
  return [performance.now() - started, thought];
}"""


def size():
    sizes = [min(len(data), len(gzip.compress(data))) for data in _files()]
    plain = sum(map(len, _files())) / 1e6
    return f"The site, compressed: {SIZE.judge(sum(sizes) / 1e6)}. As it is stored: {plain:.1f} MB."


def _files():
    return (path.read_bytes() for path in BUILT.rglob("*") if path.is_file())


def install_bare_pyodide(folder):
    pinned = re.search(r"pyodide@[\d.]+", (CHECKOUT / ".ci" / "web").read_text())[0]
    quietly = ("--no-save", "--no-package-lock", "--ignore-scripts", "--silent")
    subprocess.run(
        [shutil.which("npm"), "install", "--prefix", folder, *quietly, pinned], check=True
    )
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "bare.js").write_text(_BARE_WORKER)


def launch(tab, url, bare_url):
    def started(address):
        tab.page.goto("about:blank")
        tab.page.goto(address)
        at = tab.page.wait_for_function("() => window.startedAt").json_value()
        tab.page.evaluate("sessionStorage.clear()")
        return at

    started(bare_url)
    own, bare = map(
        median, zip(*((started(url), started(bare_url)) for _ in range(LAUNCHES)), strict=True)
    )
    return (
        f"A later launch to the menu's first words, against a bare Pyodide's start:"
        f" {LAUNCH.judge(own / bare)}, which is {own:.0f} against {bare:.0f} ms."
    )


def hard_move(tab, game):
    rng, works = Random(SEED), []
    while len(works) < POSITIONS:
        match, _ = Match(2, rules_for(2, game=game)).deal(rng)
        while match.turn is not None:
            view = match.view(match.turn)
            if len(view.moves) > 1:
                Thinker(works.append).beside(
                    partial(choose_move, "hard", view, Random(SEED)), print
                )
            match, _ = match.apply(choose_move("normal", view, rng))
    tab.page.evaluate(_START_THINKER)
    # The first is thought twice, since it also waits for the worker to start.
    tab.page.evaluate(_THINK, works[0])
    # In turns, so that a slow minute of this computer's costs both alike.
    pairs = [(tab.page.evaluate(_THINK, work), _timed(partial(think, work))) for work in works]
    tab.page.evaluate("thinker.terminate()")
    there, here = zip(*pairs, strict=True)
    same = sum(_move(one) == _move(other) for (_, one), (_, other) in zip(here, there, strict=True))
    own, bare = (median(taken for taken, _ in each) for each in (there, here))
    return (
        f"{game}, hard's move against CPython: {HARD.judge(own / bare)}, which is {own:.0f} against"
        f" {bare:.0f} ms. {same} of {len(works)} moves are the same."
    )


def _move(thought):
    moves = []
    (thinker := Thinker(lambda _: None)).beside(int, moves.append)
    thinker.take(thought)
    return moves[0]


def _timed(work):
    started = time.perf_counter()
    result = work()
    return 1000 * (time.perf_counter() - started), result


def megabytes(tab):
    """Of the process that holds the page and its workers: its own, and with Chromium's code."""
    tools = tab.context.browser.new_browser_cdp_session()
    processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
    pages = (each["id"] for each in processes if each["type"] == "renderer")
    found = (
        re.findall(r"(\w+):\s*(\d+) kB", Path(f"/proc/{id}/status").read_text()) for id in pages
    )
    sizes = [{name: int(size) * 1024 / 1e6 for name, size in each} for each in found]
    return max((each["VmRSS"] - each["RssFile"], each["VmRSS"]) for each in sizes)


def at_a_big_table(tab):
    tab.use("Settings")
    tab.control("sheet:pace").fill("0")
    tab.use("Back", "New game")
    tab.control("sheet:players").fill("16")
    tab.use("sheet:bots", "sheet:hard", "sheet:start")
    memory, times = [], {False: [], True: []}
    while min(map(len, times.values())) < KEYS:
        for taken, is_thinking in tab.page.evaluate("timeKeys('cvst'.repeat(10))"):
            times[is_thinking].append(taken)
        memory.append(megabytes(tab))
        if len(times[False]) >= KEYS and tab.is_offering() and not tab.move():
            tab.use("next:page-again")
        # Words wait for a moment after a move, on purpose, while a reader names the new focus.
        tab.page.wait_for_timeout(AFTER_FOCUS)
    for what, taken in (("Key to answer", times[False]), ("While hard thinks", times[True])):
        tail = KEY.judge(quantiles(taken, n=100)[-1])
        yield f"{what}, 99th percentile: {tail} of {len(taken)}. Median {median(taken):.1f} ms."
    own, resident = max(memory)
    yield f"Memory in a 16-player match: {MEMORY.judge(own)}."
    yield f"With Chromium's own code, which its tabs share: {resident:.0f} MB."


def figures():
    yield size()
    with tempfile.TemporaryDirectory() as scratch, hosting() as host:
        install_bare_pyodide(bare_folder := Path(scratch, "bare"))
        with (
            chromium(profile=Path(scratch, "profile"), flags=()) as browser,
            hosting(bare_folder) as bare,
        ):
            tab = SiteTab(browser, host.url, script=_WATCH)
            yield from (hard_move(tab, game) for game in GAME_NAMES)
            yield launch(tab, host.url, bare.url)
        for screen, options in (("a phone's screen", PHONE), ("a wide window", {})):
            shutil.copytree(Path(scratch, "profile"), profile := Path(scratch, screen))
            with chromium(profile=profile, flags=()) as browser:
                yield f"In {screen}:"
                yield from at_a_big_table(SiteTab(browser, host.url, script=_WATCH, **options))


if __name__ == "__main__":
    for figure in figures():
        print(figure, flush=True)
