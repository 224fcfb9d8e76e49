"""Matches among bots, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

from pipspeak.engine import Rules
from pipspeak.protocol.setup import with_bots
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, encode, entry_line, header_line
from pipspeak.table.seeded_match import SeededMatch


class Simulation(NamedTuple):
    rules: Rules
    levels: tuple[str, ...]
    matches: int
    seed: int
    folder: Path | None = None

    def play(self, index: int) -> tuple[int, ...]:
        """The winners of one match, as places in `levels`.

        Each deal is played once for each rotation of the seats, which cancels luck.
        """
        seats = len(self.levels)
        deals, shift = divmod(index, seats)
        levels = self.levels[shift:] + self.levels[:shift]
        seed = int(Random(f"{self.seed} match {deals}").random() * 2**53)
        header = Header(self.rules, with_bots((), seats, levels), seed)
        match, lines = SeededMatch(header), [header_line(header)]
        while not match.state.winners:
            entry = match.play_on_by_bots()
            if self.folder:
                lines.append(entry_line(entry))
        if self.folder:
            name = f"match-{index + 1:0{len(str(self.matches))}}.jsonl"
            try:
                with (self.folder / name).open("xb") as file:
                    file.write("".join(map(encode, lines)).encode())
            except OSError as error:
                raise RecordError("unwritable", self.folder, cause=error) from error
        return tuple((seat + shift) % seats for seat in match.state.winners)


def simulate(simulation: Simulation, cores: int | None = None) -> Iterator[list[Fraction]]:
    """The wins so far after each match, in the order of `levels`. A shared win is split."""
    wins = [Fraction()] * len(simulation.levels)
    for winners in _results(simulation, min(cores or count_cores(), simulation.matches)):
        for place in winners:
            wins[place] += Fraction(1, len(winners))
        yield list(wins)


def count_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    # Windows cannot wait on more than 61 workers.
    return min(os.cpu_count() or 1, 61)


def _results(simulation: Simulation, cores: int) -> Iterator[tuple[int, ...]]:
    indices = range(simulation.matches)
    if cores == 1:
        yield from map(simulation.play, indices)
        return
    batch = max(1, min(16, simulation.matches // (cores * 50)))
    # Workers ignore Ctrl+C: the parent hears it and stops them.
    with multiprocessing.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(simulation.play, indices, batch)
