"""A large club on loopback: listed, rated tables of two, at a move a second, while others sign in.

    python -m tests.benchmarks.club [--accounts 250000] [--tables 700] [--seconds 120]
        [--postgres] [--growth]

With --growth a second server, with a tenth of the accounts, takes turns with the first.
For Linux, since memory is read from /proc.
"""

import argparse
import asyncio
import gc
import os
import resource
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from random import Random
from statistics import median, quantiles

import aiohttp
from sqlalchemy import insert

from pipspeak.club.database import Database, read_url
from pipspeak.club.ratings import Skill
from pipspeak.club.schema import ACCOUNTS, RATINGS, RUNGS, TOKENS
from pipspeak.club.secrets import Hasher, digest_of
from tests.benchmarks.load import (
    SERVE,
    TURN_SECONDS,
    drive,
    peak_megabytes,
    processor_seconds,
    start,
)
from tests.benchmarks.load_tables import TerminalTable
from tests.benchmarks.targets import Target
from tests.support.postgres import Postgres

LATENCY = Target("{:.1f} ms", must=120, aim=50)
SEATING = Target("{:.2f} s", must=2)
GROWTH = Target("{:.2f} times", must=2)
MEMORY = Target("{:.0f} MB", must=400)
A_SECOND = {"sign-in": 4, "tables": 10, "ratings": 20}
NAMES = {"move": "A move", "tables": "The list of tables", "ratings": "A player's place"}
PASSWORD = "correct horse"


def fill(url, count):
    """Every account is rated and signed in. All share one real hash, or this would take hours."""
    chance, hashed = Random(1), Hasher().hash(PASSWORD)
    skills = [Skill(chance.gauss(25, 6), chance.uniform(1, 8), 10, 5) for _ in range(count)]
    alike = {"password": hashed, "recovery": hashed, "created": 0, "banned": False}
    rows = {
        ACCOUNTS: [
            {"id": n, "name": f"P{n}", "sound": f"p{n}"} | alike for n in range(1, count + 1)
        ],
        TOKENS: [
            {"digest": digest_of(f"{n:x}"), "account": n, "expires": 2**40}
            for n in range(1, count + 1)
        ],
        RATINGS: [
            {"account": n, "game": "line", "rating": skill.rating, **skill._asdict()}
            for n, skill in enumerate(skills, 1)
        ],
        RUNGS: [
            {"game": "line", "rating": rating, "players": players}
            for rating, players in Counter(skill.rating for skill in skills).items()
        ],
    }
    with closing(Database(read_url(url))) as database:
        database.upgrade()
        with database.transaction(writes=True) as db:
            for table, added in rows.items():
                db.execute(insert(table), added)
            if not database.file:
                # As PostgreSQL would have, long before a club grew so large.
                db.exec_driver_sql("ANALYZE")


class RatedTable(TerminalTable):
    """Each seat is an account, with the second socket on which a terminal hears the club."""

    def __init__(self, number, origin):
        super().__init__(2)
        self._first, self._origin, self._listening = 2 * number + 1, origin, []

    async def connect(self, session, url, hello=None):
        token = f"{self._first + len(self.sockets):x}"
        socket = await session.ws_connect(f"{self._origin}/club/ws")
        await socket.send_json({"token": token})
        assert (await socket.receive_json())["type"] == "on"
        self._listening.append(asyncio.create_task(socket.receive()))
        return await super().connect(session, url, hello | {"account": token, "listed": True})


async def ask(session, origin, route, accounts, times):
    async def once(account):
        fields = {"game": "line", "name": f"P{account}", "password": PASSWORD}
        headers = {} if route == "sign-in" else {"Authorization": f"Bearer {account:x}"}
        started = time.perf_counter()
        async with session.post(f"{origin}/club/{route}", json=fields, headers=headers) as answer:
            body = await answer.read()
        times.append(time.perf_counter() - started)
        assert answer.status == 200, body
        assert {"sign-in": b'"token"', "tables": b'"master"', "ratings": b'"own":{'}[route] in body

    chance, asked = Random(f"{route} {len(times)}"), []
    for _ in range(A_SECOND[route] * TURN_SECONDS):
        asked.append(asyncio.create_task(once(chance.randint(1, accounts))))
        await asyncio.sleep(1 / A_SECOND[route])
    await asyncio.gather(*asked)


async def seek_in_a_pair(session, origin, times):
    """Both ask at once, as two guests' terminals do. It lasts until both have their seats."""

    async def post(route, **fields):
        async with session.post(f"{origin}/club/{route}", json=fields) as answer:
            return await answer.json()

    async def seek(id):
        sought = {"rival": "", "pairing": ""}
        while not sought["pairing"]:
            sought = await post("seek", id=id, game="line", name=id, known=sought["rival"])
        hello = {"type": "hello", "protocol": 1, "can": ["evening"], "pairing": sought["pairing"]}
        socket = await session.ws_connect(f"{origin}/{sought['code'] or 'new'}/ws")
        await socket.send_json(hello if sought["code"] else hello | {"open": {}, "listed": True})
        welcome = await socket.receive_json()
        assert welcome["type"] == "welcome", welcome
        await post("stop-seeking", id=id, code=welcome["code"])
        return socket, welcome["code"]

    await asyncio.sleep(1)
    started = time.perf_counter()
    seats = await asyncio.gather(*(seek(f"{name}{len(times)}") for name in "AB"))
    times.append(time.perf_counter() - started)
    assert seats[0][1] == seats[1][1]
    await asyncio.gather(*(socket.close() for socket, _ in seats))


async def measure(options, servers):
    origins = {accounts: origin for accounts, (_, origin) in servers.items()}
    times = {accounts: defaultdict(list) for accounts in origins}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tables = {n: [RatedTable(at, origins[n]) for at in range(options.tables)] for n in origins}
        for accounts, origin in origins.items():
            for table in tables[accounts]:
                await table.open(session, origin)
        # A pause in this process would be charged to whichever server was being timed.
        gc.disable()
        for _ in range(options.seconds // TURN_SECONDS):
            for accounts, (pid, origin) in servers.items():
                taken, before, own = times[accounts], processor_seconds(pid), time.process_time()
                asking = (ask(session, origin, route, accounts, taken[route]) for route in A_SECOND)
                seeking = seek_in_a_pair(session, origin, taken["seekers"])
                await asyncio.gather(drive(tables[accounts], taken["move"]), seeking, *asking)
                taken["processor"].append(processor_seconds(pid) - before)
                taken["generator"].append(time.process_time() - own)
    return times.values()


def tail(times):
    return quantiles(times, n=100)[98] * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = range(20_000, 1_000_001)
    parser.add_argument("--accounts", type=int, default=250_000, choices=sizes, metavar="N")
    parser.add_argument("--tables", type=int, default=700, choices=range(1, 1000), metavar="N")
    parser.add_argument("--seconds", type=int, default=120, choices=range(5, 301, 5), metavar="S")
    parser.add_argument("--postgres", action="store_true", help="a real one, and not SQLite")
    parser.add_argument("--growth", action="store_true")
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    os.environ.pop("PIPSPEAK_DATABASE", None)
    busy, servers = os.getloadavg()[0], {}
    with ExitStack() as running:
        postgres = running.enter_context(Postgres()) if options.postgres else None
        for accounts in (options.accounts, options.accounts // 10)[: 1 + options.growth]:
            home = running.enter_context(tempfile.TemporaryDirectory())
            url = postgres.new_database() if postgres else f"sqlite:///{home}/club.sqlite"
            fill(url, accounts)
            servers[accounts] = start(running, home, *SERVE, "--database", url)
        bounded = asyncio.wait_for(measure(options, servers), 4 * options.seconds + 300)
        large, *smaller = asyncio.run(bounded)
        memory = peak_megabytes(servers[options.accounts][0])
    database = "PostgreSQL" if options.postgres else "SQLite"
    print(f"{options.accounts} accounts in {database}, and {options.tables} tables of two.")
    print(f"{os.cpu_count()} cores, with a load of {busy:.1f} before the run.")
    for kind, name in NAMES.items():
        print(f"{name}, {len(large[kind])} times: median {median(large[kind]) * 1000:.1f} ms.")
        print(f"  99th percentile: {LATENCY.judge(tail(large[kind]))}.")
        for small in smaller:
            growth = GROWTH.judge(tail(large[kind]) / tail(small[kind]))
            print(f"  Against a tenth of the accounts: {growth}.")
    print(f"A sign-in, {len(large['sign-in'])} times: median {median(large['sign-in']):.2f} s.")
    print(f"The server took {sum(large['processor']) / options.seconds:.0%} of a core.")
    print(f"The load generator took {sum(large['generator']) / options.seconds:.0%} of a core.")
    seated = large["seekers"]
    print(f"Two seekers are seated, slowest of {len(seated)}: {SEATING.judge(max(seated))}.")
    print(f"Server memory: {MEMORY.judge(memory)}.")


if __name__ == "__main__":
    main()
