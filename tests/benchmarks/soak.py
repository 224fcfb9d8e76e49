"""Tables play through cut, stalled and dropped connections, while everything is killed in turn.

    python -m tests.benchmarks.soak [--tables 20] [--seconds 120] [--seed 1]

A real `pipspeak serve` runs on loopback. Each table has two guests and a hard bot, and each guest
has a relay of its own. The seed fixes the deals and the faults, but not their timing against the
play. For Linux, since the server's workers are found in /proc.
"""

import argparse
import asyncio
import os
import signal
import tempfile
from bisect import bisect_left
from collections import Counter
from contextlib import suppress
from itertools import accumulate, chain
from pathlib import Path
from random import Random

from pipspeak.engine import Drew, Passed, Played, rules_for, seen_by
from pipspeak.protocol.setup import Setup
from pipspeak.records.reader import parse_record, read_record, steps
from tests.benchmarks.soak_guest import Guest
from tests.support.net_server import ServerProcess
from tests.support.relay import Relay

MUST_NOTICE_SECONDS = 10
_FINISHING_SECONDS = 120
_GUEST_FAULTS = ("cut", "stall", "drop", "guest killed")


class Soak:
    def __init__(self, home, tables, seconds, seed):
        self._env = os.environ | {"PIPSPEAK_HOME": str(home)}
        self._folder = Path(home) / "tables" / "served"
        self._count, self._seconds, self._rng = tables, seconds, Random(seed)
        self.tables, self.counts, self.problems, self._tasks = [], Counter(), [], []

    @property
    def guests(self):
        return [guest for table in self.tables for guest in table]

    async def run(self):
        self._server = await asyncio.to_thread(ServerProcess, env=self._env)
        try:
            for _ in range(self._count):
                await self._open_table()
            await asyncio.gather(self._harm_guests(), self._harm_workers(), self._harm_server())
            await self._finish()
        finally:
            for task in self._tasks:
                task.cancel()
            for guest in self.guests:
                await guest.kill()
                guest.relay.close()
            self._server.kill()
        for table in self.tables:
            self._check(table)
        return self

    async def _open_table(self):
        seed, table = self._rng.getrandbits(32), []
        setup, code = Setup(rules_for(3, limit=30, hand=4), 3, ("hard",), 0, seed=seed), "new"
        self.tables.append(table)
        for name in ("Ann", "Bob"):
            table.append(
                Guest(name, await Relay(self._server.port).open(), Random(f"{seed}{name}"))
            )
            await table[-1].start(code, setup)
            setup, code = None, table[-1].code
            self._tasks.append(asyncio.create_task(table[-1].play()))

    async def _harm_guests(self):
        """Each guest meets a fault about every 8 seconds."""
        rng, guests = self._rng, self.guests
        for number in range(self._seconds * len(guests) // 8):
            await asyncio.sleep(8 / len(guests))
            guest, fault = rng.choice(guests), _GUEST_FAULTS[number % len(_GUEST_FAULTS)]
            seconds, ways = rng.uniform(0.2, 4), rng.choice([(), ("up",), ("down",)])
            self.counts[fault] += 1
            if fault == "cut":
                guest.relay.cut()
            elif fault == "stall":
                guest.relay.stall(seconds)
            elif fault == "drop":
                guest.drop(*ways)
            else:
                self._tasks.append(asyncio.create_task(self._restart(guest, seconds)))

    async def _restart(self, guest, seconds):
        if await guest.kill():
            await asyncio.sleep(seconds)
            await guest.start(guest.code)

    async def _harm_workers(self):
        for _ in range(self._seconds):
            await asyncio.sleep(1)
            for listed in Path(f"/proc/{self._server.process.pid}/task").glob("*/children"):
                with suppress(OSError):
                    for child in listed.read_text().split():
                        if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                            os.kill(int(child), signal.SIGKILL)
                            self.counts["worker killed"] += 1

    async def _harm_server(self):
        kills = max(1, self._seconds // 25)
        for _ in range(kills):
            await asyncio.sleep(self._seconds / (kills + 1))
            await asyncio.to_thread(self._server.kill)
            self.counts["server killed"] += 1
            port = self._server.port
            self._server = await asyncio.to_thread(ServerProcess, port=port, env=self._env)

    async def _finish(self):
        for guest in self.guests:
            guest.goes_on = False
        calm = 0
        for _ in range(_FINISHING_SECONDS * 4):
            await asyncio.sleep(0.25)
            done = all(guest.done and guest.dropped_at is None for guest in self.guests)
            if (calm := calm + 1 if done else 0) == 4:
                return
        self.problems.append("A table did not finish.")

    def _check(self, table):
        paths = sorted(self._folder.glob(f"{table[0].code}-*.jsonl"))
        records = list(map(read_record, paths))
        by_match = [
            [e for *_, caused in steps(r.header, r.entries) for e in caused] for r in records
        ]
        events, ends = list(chain(*by_match)), list(accumulate(len(r.entries) for r in records))
        self.counts["match"] += len(records)
        self.counts["move"] += sum(isinstance(event, Played | Drew | Passed) for event in events)
        for seat, (guest, other) in enumerate(zip(table, reversed(table), strict=True)):
            told = {line for life in guest.lives for line in life.chat}
            chat = [line for line in other.written if line in told or line not in other.killed_with]
            self.counts["chat line"] += len(chat)
            # A match that it never joined is not its own. Of one that ended two or more matches
            # before it was back, it gets the result and the whole record.
            own = {bisect_left(ends, at) for at in guest.played_at}
            kept, late = (_places(records, e) for e in (guest.records.values(), guest.late_records))
            retold = sorted((own | kept) - late)
            self.counts["match that came as a record alone"] += len(late)
            self.counts["match without a guest"] += len(records) - len(own | kept)
            seen = [seen_by(event, seat) for match in retold for event in by_match[match]]
            heard = [
                [event for at, event in life.events if bisect_left(ends, at) in retold]
                for life in guest.lives
            ]
            self._check_once(guest, "event", seen, heard)
            self._check_once(guest, "chat line", chat, [life.chat for life in guest.lives])
            for problem, holds in (
                (f"changed seats: {guest.seats}", guest.seats == {seat}),
                (f"met {guest.faults}", not guest.faults),
                ("lacks a record", own <= kept and len(kept) == len(guest.records)),
                ("has a wrong tally", guest.seat.roster.matches == len(records)),
                ("noticed late", max(guest.notice_seconds, default=0) <= MUST_NOTICE_SECONDS),
            ):
                if not holds:
                    self.problems.append(f"{guest.name} at {guest.code} {problem}.")

    def _check_once(self, guest, kind, due, lives):
        if (retold := count_retold(due, lives)) is None:
            self.problems.append(f"{guest.name} at {guest.code} lost or repeated some {kind}.")
        else:
            self.counts[f"{kind} retold after a kill"] += retold


def _places(records, copies):
    moves = [parse_record(Path("copy"), text.encode()).entries for text in copies]
    return {place for place, record in enumerate(records) if record.entries in moves}


def count_retold(due, lives):
    """None if anything was lost, or repeated within one life. A new life may start further back."""
    reached = retold = 0
    for heard in lives:
        starts = (at for at in range(reached, -1, -1) if due[at : at + len(heard)] == heard)
        if (start := next(starts, None)) is None:
            return None
        retold += min(reached - start, len(heard))
        reached = max(reached, start + len(heard))
    return retold if reached == len(due) else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20, choices=range(1, 101), metavar="N")
    parser.add_argument("--seconds", type=int, default=120, choices=range(8, 601), metavar="S")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        soak = asyncio.run(Soak(home, options.tables, options.seconds, options.seed).run())
    for name, count in sorted(soak.counts.items()):
        print(f"{name.capitalize()}: {count}.")
    waits = [seconds for guest in soak.guests for seconds in guest.notice_seconds]
    print(f"{len(waits)} silent drops were noticed, within {max(waits, default=0):.1f} seconds.")
    print("\n".join(soak.problems) or "Every table finished, and nothing was lost.")
    raise SystemExit(bool(soak.problems))


if __name__ == "__main__":
    main()
