"""`python -m tests.benchmarks.windows` measures the built download, under one Wine."""

import shutil
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import median, quantiles

from pipspeak.output.finder import STARTING_SECONDS
from tests.benchmarks.speech import RESTARTS, report_returns
from tests.rigs.nvda_recorder import HeardGame, Recorder
from tests.rigs.wine import Wine, windows_path

ZIP = Path(__file__).parents[2] / "dist/pipspeak-windows.zip"
GAME = ("play", "--seed", 3, "--pace", 0, "--name", "Sam", "--bots", "easy")
LAUNCHES, KEYS = 7, 400
# What each measure must stay within, and what it aims at.
MEGABYTES, LAUNCH_RATIO, KEY_MILLISECONDS = (65, 45), (1.5, 1.1), (20, 5)
DEAF_SECONDS = 2


def judged(value, targets):
    must, aim = targets
    return "meets the aim" if value <= aim else "within the limit" if value <= must else "TOO HIGH"


def unpack(wine, name):
    """A copy that has never run, with a home folder that has never been used."""
    shutil.rmtree(wine.folder / "copy", ignore_errors=True)
    zipfile.ZipFile(ZIP).extractall(wine.folder / "copy" / name)
    wine.env["PIPSPEAK_HOME"] = windows_path(wine.folder / name)
    return wine.folder / "copy" / name / "pipspeak/pipspeak.exe"


def to_first_line(nvda, program):
    start = time.time()
    with nvda.wine.open_console(program, *GAME, "--output", "text") as console:
        console.expect("Ava")
        seconds = time.time() - start
        console.sendintr()
        console.read()
    return seconds


def to_first_call(nvda, program):
    start, before = time.time(), len(nvda.calls)
    with HeardGame(nvda, program, *GAME) as game:
        game.wait_for(lambda: nvda.calls[before:], "the first call")
        game.finish("\x03")
    return nvda.calls[before].time - start


def launches(nvda):
    first, later = ({to_first_call: [], to_first_line: []} for _ in range(2))
    for turn in range(LAUNCHES):
        for measure in first:
            program = unpack(nvda.wine, f"{measure.__name__}{turn}")
            first[measure].append(measure(nvda, program))
            later[measure].append(measure(nvda, program))
    for name, times in (("A first", first), ("A later", later)):
        call, line = map(median, times.values())
        yield (
            f"{name} launch: {call:.2f} s to NVDA, {line:.2f} s to text,"
            f" {call / line:.2f} times, {judged(call / line, LAUNCH_RATIO)}."
        )


def keys(nvda, program):
    delays = []
    with HeardGame(nvda, program, *GAME) as game:
        game.wait_for(lambda: nvda.calls[game.mark :], "the first call")
        game.fall_quiet(2)
        for press in range(KEYS):
            before, start = len(nvda.calls), time.time()
            game.console.send(("\x1b[B", "c")[press % 2])
            # Polling at once would take a core from what is measured.
            time.sleep(0.05)
            game.mark = before
            delays.append([(call.time - start) * 1000 for call in game.answer()[:2]])
    for name, times in zip(("first call", "words"), zip(*delays, strict=True), strict=True):
        slow = quantiles(times, n=100)[98]
        yield (
            f"Key to the {name}: median {median(times):.1f} ms,"
            f" 99th percentile {slow:.1f} ms, {judged(slow, KEY_MILLISECONDS)}."
        )


def returns(nvda, *program):
    """From the moment that the recorder listens. It drops what it is sent in its first seconds."""
    waits = []
    with HeardGame(nvda, *program, *GAME) as game:
        game.hear("Your turn")
        for _ in range(RESTARTS):
            game.answer("c")
            nvda.stop()
            drawn = len(game.drawn)
            game.console.send("w")
            game.wait_for(lambda drawn=drawn: "Pips" in game.drawn[drawn:], "text")
            nvda.start_slowly(DEAF_SECONDS)
            waits.append(game.hear("Pips").time - nvda.listening_since)
        game.finish("\x03")
    return report_returns("the NVDA recorder", waits)


if __name__ == "__main__":
    size = sum(file.file_size for file in zipfile.ZipFile(ZIP).infolist()) / 10**6
    print(f"The unpacked folder: {size:.1f} MB, {judged(size, MEGABYTES)}.", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Wine(Path(folder)) as wine,
        Recorder(wine, Path(folder) / "nvda") as nvda,
    ):
        nvda.start()
        time.sleep(STARTING_SECONDS)
        print(*launches(nvda), sep="\n", flush=True)
        print(*keys(nvda, unpack(wine, "keys")), sep="\n")
        print(returns(nvda, unpack(wine, "returns")))
