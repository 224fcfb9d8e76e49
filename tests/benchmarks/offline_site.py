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
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

from pipspeak.bots import choose_move
from pipspeak.engine import Match, rules_for
from pipspeak.engine.games import GAMES
from pipspeak.offline.thinking import Thinker, think
from tests.benchmarks.samples import SEED
from tests.benchmarks.targets import Target
from tests.support.net_browser import chromium
from tests.support.offline_site import BUILT, CHECKOUT, SiteTab, hosting

SIZE = Target("{:.1f} MB", must=9, aim=6)
LAUNCH = Target("{:.2f} times", must=1.5, aim=0.7)
KEY = Target("{:.1f} ms", must=30, aim=10)
HARD = Target("{:.2f} times", must=2.5)
MEMORY = Target("{:.0f} MB", must=300, aim=200)
LAUNCHES, KEYS, POSITIONS = 7, 500, 30

_BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.startedAt = performance.now());
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# A screen reader's first words are those of the control that takes the focus.
_WATCH = """
const realNow = Performance.prototype.now.bind(performance);
addEventListener("focusin", ({ target }) => target.id && (window.startedAt ??= realNow()));
window.answers = [];
let [isThinking, pressed, isAnswered] = [false, null, false];
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener("message", ({ data: { work, thought, frame } }) => {
      if (work || thought) isThinking = Boolean(work);
      if (frame && JSON.parse(frame).answer) isAnswered = true;
    });
  }
};
const notePress = ({ timeStamp }) => ([pressed, isAnswered] = [{ timeStamp, isThinking }, false]);
addEventListener("keydown", notePress, true);
const noteAnswer = () => {
  if (!pressed || !isAnswered) return;
  answers.push([realNow() - pressed.timeStamp, pressed.isThinking]);
  pressed = null;
};
addEventListener("DOMContentLoaded", () => {
  const live = document.getElementById("live");
  if (live) new MutationObserver(noteAnswer).observe(live, { childList: true, subtree: true });
});
"""
_THINK = """async (works) => {
  const { site } = firstScreen;
  const thinker = new Worker(`${site.game}/worker.js`, { type: "module", name: "thinker" });
  thinker.postMessage({ start: { site } });
  const done = [];
  for (const work of works) {
    const started = performance.now();
    thinker.postMessage({ work });
    const thought = await new Promise((resolve) => {
      thinker.onmessage = ({ data }) => data.thought && resolve(data.thought);
    });
    done.push([performance.now() - started, thought]);
  }
  thinker.terminate();
  return done;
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
    # The first is thought twice, since it also waits for the worker to start.
    _, *there = tab.page.evaluate(_THINK, [works[0], *works])
    here = [_timed(partial(think, work)) for work in works]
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


def resident_megabytes(browser):
    """Of the process that holds the page and its workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = (each["id"] for each in processes if each["type"] == "renderer")
    found = (re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{id}/status").read_text()) for id in pages)
    return max(int(each[1]) for each in found) * 1024 / 1e6


def at_a_big_table(browser, tab):
    tab.use("New game")
    tab.control("sheet:players").fill("16")
    tab.use("sheet:bots", "sheet:hard", "sheet:start")
    keys, memory, times = cycle("cvst"), 0, {False: [], True: []}
    while min(map(len, times.values())) < KEYS:
        for _ in range(10):
            before = tab.page.evaluate("answers.length")
            tab.page.keyboard.press(next(keys))
            tab.page.wait_for_function("(before) => answers.length > before", arg=before)
        for taken, is_thinking in tab.page.evaluate("answers.splice(0)"):
            times[is_thinking].append(taken)
        memory = max(memory, resident_megabytes(browser))
        if tab.is_offering() and not tab.move():
            tab.use("next:page-again")
    for what, taken in (
        ("Key to answer", times[False]),
        ("The same while hard thinks", times[True]),
    ):
        tail = KEY.judge(quantiles(taken, n=100)[-1])
        yield f"{what}, 99th percentile: {tail} of {len(taken)}. Median {median(taken):.1f} ms."
    yield f"Memory in a 16-player match: {MEMORY.judge(memory)}."


def figures():
    yield size()
    with tempfile.TemporaryDirectory() as bare_folder, chromium() as browser:
        install_bare_pyodide(Path(bare_folder))
        with hosting() as host, hosting(bare_folder) as bare:
            tab = SiteTab(browser, host.url, kept={"settings": {"pace": 0}}, script=_WATCH)
            yield launch(tab, host.url, bare.url)
            tab.page.close()
            tab = SiteTab(browser, host.url, beside=tab)
            yield from at_a_big_table(browser, tab)
            tab.use("Leave the table")
            yield from (hard_move(tab, game) for game in GAMES)


if __name__ == "__main__":
    for figure in figures():
        print(figure, flush=True)
