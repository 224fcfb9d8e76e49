"""Many tables on one real server, at a move a second on each, all on loopback.

    python -m tests.benchmarks.load [--tables 200] [--seats 4] [--seconds 60] [--pages]
    python -m tests.benchmarks.load --tables 700 --seats 2

The server and a bare aiohttp broadcast take turns, five seconds each, so both meet the same noise.
For Linux, since memory and processor time are read from /proc.
"""

import argparse
import asyncio
import gc
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.benchmarks.load_tables import BareTable, PageTable, TerminalTable
from tests.benchmarks.targets import Target

LATENCY = Target("{:.1f} ms", must=50)
MEMORY = Target("{:.0f} MB", must=300)
RATIO = Target("{:.2f} times", must=4, aim=3)
PAUSE = Target("{:.0f} ms", must=100, aim=50)
TURN_SECONDS = 5
_BETWEEN_PINGS = 0.025
SERVE = ("pipspeak", "serve", "--port", "0", "--tables", "1000", "--connections", "4000")


def start(running, home, *module):
    process = subprocess.Popen(
        [sys.executable, "-m", *module],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PIPSPEAK_HOME": home},
    )
    running.callback(process.communicate)
    running.callback(process.kill)
    return process.pid, re.search(r"(http://\S+)/", process.stdout.readline())[1]


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def drive(tables, times):
    loop, offsets = asyncio.get_running_loop(), Random(len(times))
    begun = loop.time()

    async def play(table, offset):
        for second in range(TURN_SECONDS):
            await asyncio.sleep(begun + second + offset - loop.time())
            times.append(await table.move())

    await asyncio.gather(*(play(table, offsets.random()) for table in tables))


async def watch_for_pauses(session, origin, waits):
    """Asks the server something 40 times a second, through both servers' turns."""
    socket = await session.ws_connect(f"{origin}/new/ws", autoping=False)
    await socket.send_json({"type": "hello", "protocol": 1, "can": ["evening"], "open": {}})
    while True:
        asked = time.perf_counter()
        await socket.ping()
        while (await socket.receive()).type is not aiohttp.WSMsgType.PONG:
            pass
        waits.append(time.perf_counter() - asked)
        await asyncio.sleep(_BETWEEN_PINGS)


async def measure(options, ours, bare):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        # One terminal table's step is the frame that the bare server carries.
        await (sample := TerminalTable(options.seats)).open(session, ours[1])
        await sample.move()
        kinds = {PageTable if options.pages else TerminalTable: ours[1], BareTable: bare[1]}
        groups = [[kind(options.seats) for _ in range(options.tables)] for kind in kinds]
        for tables, origin in zip(groups, kinds.values(), strict=True):
            for table in tables:
                await table.open(session, origin)
        # Any sooner after its deal, a page's press is taken for a bounce.
        await asyncio.sleep(BOUNCE_AFTER_DEAL)
        # A pause in this process would be charged to whichever server was being timed.
        gc.disable()
        times, waits, before = [[], []], [], processor_seconds(ours[0])
        watching = asyncio.create_task(watch_for_pauses(session, ours[1], waits))
        for _ in range(options.seconds // TURN_SECONDS):
            for tables, taken in zip(groups, times, strict=True):
                await drive(tables, taken)
        assert watching.cancel(), watching.exception()
        return times, max(waits), processor_seconds(ours[0]) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, choices=range(1, 1000), metavar="N")
    parser.add_argument("--seats", type=int, default=4, choices=range(2, 7), metavar="N")
    parser.add_argument("--seconds", type=int, default=60, choices=range(5, 301, 5), metavar="S")
    parser.add_argument("--pages", action="store_true", help="every seat is a browser's")
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_000), hard))
    busy = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as home, ExitStack() as running:
        ours, bare = (
            start(running, home, *SERVE),
            start(running, home, "tests.benchmarks.load_bare"),
        )
        bounded = asyncio.wait_for(measure(options, ours, bare), 2 * options.seconds + 120)
        times, pause, processor = asyncio.run(bounded)
        memory = peak_megabytes(ours[0])
    seats = "browser" if options.pages else "terminal"
    print(f"{options.tables} tables of {options.seats} {seats} seats.")
    print(f"{len(times[0])} moves on each server.")
    print(f"{os.cpu_count()} cores, with a load of {busy:.1f} before the run.")
    tails = [quantiles(taken, n=100)[98] * 1000 for taken in times]
    for name, taken, tail in zip(("Pipspeak", "Bare aiohttp"), times, tails, strict=True):
        print(f"{name}: median {median(taken) * 1000:.2f} ms, 99th percentile {tail:.2f} ms.")
    ratio = tails[0] / tails[1]
    # The target for the ratio is for terminals at tables of two.
    is_judged = options.seats == 2 and not options.pages
    print(f"The 99th percentile: {LATENCY.judge(tails[0])}.")
    print(f"Against bare aiohttp: {RATIO.judge(ratio) if is_judged else RATIO.form.format(ratio)}.")
    print(f"The longest pause of all tables: {PAUSE.judge(pause * 1000)}.")
    print(f"Server: {MEMORY.judge(memory)}, {processor / options.seconds:.0%} of a core.")


if __name__ == "__main__":
    main()
