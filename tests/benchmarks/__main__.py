"""Prints the figures in docs/benchmarks.md, and whether each meets its target."""

import argparse
import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks import coach, engine, games, hints, many_games, page_games, program, speech
from tests.release.program import REPOSITORY, unpack

WHOLE_PROGRAM = {
    "launch": program.launch,
    "first-word": program.first_word,
    "keys": program.keys,
    "thinking": program.keys_while_thinking,
    "games-launch": games.launch,
    "games-keys": games.keys,
    "lap": program.lap,
    "idle": program.idle,
    "memory": program.memory,
}
IN_THIS_PROCESS = {
    "tiles": engine.tiles_a_second,
    "scale": engine.big_against_small,
    "records": engine.long_against_short,
    "line": games.line_against_release,
    "run": games.run_search,
    "turn-words": games.turn_words,
    "speech": speech.lengths,
    "speech-returns": speech.returns,
    "hint": coach.hint_time,
    "ideas": hints.ideas,
    "verdicts": coach.verdicts,
    "many-games": many_games.launch,
    "statistics": many_games.statistics,
    "carrying": many_games.carrying,
    "page-games": page_games.years,
}


def other_checkout(written, scratch):
    if (Path(written) / "src" / "pipspeak").is_dir():
        return Path(written).resolve()
    return unpack(written, scratch).checkout


def main(home):
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument(
        "--beside",
        metavar="CHECKOUT",
        help="a folder or a commit, whose whole program is measured in turns with this one",
    )
    every = ", ".join(WHOLE_PROGRAM | IN_THIS_PROCESS)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=every)
    asked = parser.parse_intermixed_args()
    try:
        others = [other_checkout(asked.beside, home / "other")] if asked.beside else []
    except subprocess.CalledProcessError:
        parser.error(f"{asked.beside} is neither a checkout of Pipspeak nor one of its commits")
    sections = {name: partial(run, [REPOSITORY, *others]) for name, run in WHOLE_PROGRAM.items()}
    sections |= {} if others else IN_THIS_PROCESS
    if unknown := [name for name in asked.sections if name not in sections]:
        parser.error(f"{unknown[0]} cannot be run: choose among {', '.join(sections)}")
    os.environ["PIPSPEAK_HOME"] = str(home)
    # An installed program has its bytecode. Both sides of a ratio get theirs the same way.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    for name in asked.sections or sections:
        for line in sections[name]():
            print(line, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
