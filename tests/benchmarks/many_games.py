"""A home folder with years of matches, against a smaller one. It needs Linux."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.program import in_turns
from tests.benchmarks.targets import Target
from tests.support.home import save_match
from tests.support.pty_game import PIPSPEAK, QUIET, PtyGame

LAUNCH = Target("{:.2f} times", must=3, aim=1.1)
MENU = Target("{:.2f} times", must=1.1)
STATISTICS = Target("{:.2f} times", must=12, aim=2)
TENFOLD = Target("{:.1f} times", must=12)
UNJUDGED = Target("{:.2f} times")

MANY, VERY_MANY = 2000, 20_000
SOME_YEARS, ONE_YEAR = 5000, 500
RUNS = 15
_LEVELS = ("easy", "normal", "hard")


def home_with(count, folder, limit=100):
    for number in range(count):
        save_match(folder / "games", number, rivals=(_LEVELS[number % 3],), limit=limit)
    return folder


def ratio(seconds_for, large, small):
    """The median of pairs that are run back to back. The first pair compiles the bytecode."""
    times = [[], []]
    for place, home in in_turns([large, small], 1 + RUNS):
        times[place].append(seconds_for(home))
    return median([ours / theirs for ours, theirs in zip(*times, strict=True)][1:])


def command(home, *arguments):
    """Its seconds, and how often it told its progress."""
    started, env = time.perf_counter(), os.environ | {"PIPSPEAK_HOME": str(home)}
    done = subprocess.run([*PIPSPEAK, *arguments], env=env, capture_output=True, check=True)
    return time.perf_counter() - started, done.stderr.count(b"to go")


def until(awaited, *command, is_indexed):
    def seconds_for(home):
        if not is_indexed:
            for derived in ("games/index.txt", "last-table.json"):
                (home / derived).unlink(missing_ok=True)
        with PtyGame(*command, *QUIET, "--lang", "en", env={"PIPSPEAK_HOME": str(home)}) as game:
            game.expect(awaited)
            return time.perf_counter() - game.started

    return seconds_for


def launch():
    with tempfile.TemporaryDirectory() as scratch:
        full, empty = home_with(MANY, Path(scratch, "full")), Path(scratch, "empty")
        figure = ratio(until(r"\d of \d", is_indexed=False), full, empty)
        yield f"Menu with {MANY} games just copied in, against none: {LAUNCH.judge(figure)}."
        command(full, "stats")
        figure = ratio(until(r"\d of \d", is_indexed=True), full, empty)
        yield f"Menu with {MANY} games, against none: {MENU.judge(figure)}."
        for home in (full, empty):
            save_match(home / "games", MANY, lines=12, limit=100)
        for name, awaited in (("resume", "Round"), ("review", r"\d")):
            figure = UNJUDGED.judge(ratio(until(awaited, name, is_indexed=True), full, empty))
            yield f"First word of {name} with {MANY} games, against one: {figure}."


def statistics():
    """The whole command. Short matches are quicker to index, and make rows of the same size."""

    def seconds_for(home):
        return command(home, "stats")[0]

    with tempfile.TemporaryDirectory() as scratch:
        large, small = (home_with(n, Path(scratch, str(n)), limit=1) for n in (VERY_MANY, MANY))
        for home in (large, small):
            seconds_for(home)
        figure = STATISTICS.judge(ratio(seconds_for, large, small))
        yield f"Statistics for {VERY_MANY} indexed games, against {MANY}: {figure}."
        copy = shutil.copytree(small, Path(scratch, "copy"), copy_function=shutil.copyfile)
        figure = UNJUDGED.judge(seconds_for(copy) / seconds_for(small))
        yield f"The first statistics in a copy of {MANY} games, against the original: {figure}."


def tenfold(what, large, small):
    """Each is the seconds that it took, and how often its progress was told."""
    figure = TENFOLD.judge(large[0] / small[0])
    told = f"{large[0]:.1f} seconds, with its progress told {large[1]} times"
    return f"{what} for {SOME_YEARS} matches, against {ONE_YEAR}: {figure}; {told}."


def carrying():
    """Whole commands. The first statistics read every record, and so does an import."""

    def timings(count):
        home, file = home_with(count, Path(scratch, str(count))), Path(scratch, f"{count}.zip")
        return {
            "The first statistics": command(home, "stats"),
            "Later statistics": command(home, "stats"),
            "Export": command(home, "export", file),
            "Import": command(Path(scratch, f"new-{count}"), "import", file),
        }

    with tempfile.TemporaryDirectory() as scratch:
        _, small, large = map(timings, (1, ONE_YEAR, SOME_YEARS))
        for what in large:
            yield tenfold(what, large[what], small[what])
