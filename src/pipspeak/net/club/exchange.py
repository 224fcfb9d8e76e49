"""Keeps the database up to date with this server, and this server with the database.

Tables never wait for it. What it has not yet told stays in the directory and the spool.
"""

import asyncio
from contextlib import suppress

from pipspeak.club import results, servers
from pipspeak.club.database import DatabaseAwayError, UnfitDatabaseError
from pipspeak.engine import PipspeakError
from pipspeak.net.club.async_database import AsyncDatabase, now
from pipspeak.net.club.directory import Directory
from pipspeak.net.club.invitations import HeldSeats
from pipspeak.net.club.presence import Presence
from pipspeak.net.club.spool import Spool
from pipspeak.net.faults import log_fault

_LEAST_SECONDS = 0.05
_BEAT_SECONDS = servers.SILENT_SECONDS // 3
_SWEEP_SECONDS = 3600
_RESULTS_AT_ONCE = 50


class Exchange:
    def __init__(
        self,
        name: str,
        database: AsyncDatabase,
        directory: Directory,
        presence: Presence,
        spool: Spool,
        held_seats: HeldSeats,
    ) -> None:
        self.name = name
        self._database, self._held_seats = database, held_seats
        self._directory, self._presence, self._spool = directory, presence, spool
        self._wanted = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._afresh = True
        self._published = self._swept = 0

    def hurry(self) -> None:
        self._wanted.set()

    async def run(self, seconds: float) -> None:
        faulty = False
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._wanted.wait()
            self._wanted.clear()
            began = asyncio.get_running_loop().time()
            try:
                await self.once()
                faulty = False
            except Exception as error:
                if not faulty:
                    log_fault(error)
                faulty = True
            # However often it is hurried, it takes a small share of the time.
            took = asyncio.get_running_loop().time() - began
            rest = seconds if self._database.away else max(_LEAST_SECONDS, 10 * took)
            await asyncio.sleep(min(seconds, rest))

    async def once(self) -> None:
        async with self._one_at_a_time:
            await self._exchange()

    async def _exchange(self) -> None:
        database = self._database
        try:
            if database.away:
                await database.reach()
            await self._publish()
            await self._count_results()
            updates = await database.read(servers.gather, self.name, now())
            if void := self._held_seats.follow(updates.invitations):
                await database.write(servers.withdraw, void)
                updates = await database.read(servers.gather, self.name, now())
        except PipspeakError as error:
            if isinstance(error, UnfitDatabaseError):
                raise
            database.note(error if isinstance(error, DatabaseAwayError) else DatabaseAwayError())
            self._directory.hear([])
            return
        database.note(None)
        self._directory.hear(updates.listed)
        self._directory.gone_masters = updates.gone_masters
        self._presence.hear(updates)

    async def _publish(self) -> None:
        # If this one fails, nobody knows how much of it was written.
        afresh, self._afresh = self._afresh, True
        tables = self._directory.take_changes(afresh=afresh)
        present = self._presence.take_changes(afresh=afresh)
        if afresh or tables or present or now() >= self._published + _BEAT_SECONDS:
            changes = servers.Changes(tables, present, afresh)
            await self._database.write(servers.publish, self.name, changes, now())
            self._published = now()
        self._afresh = False
        if now() >= self._swept + _SWEEP_SECONDS:
            self._swept = now()
            await self._database.write(servers.sweep, now())

    async def _count_results(self) -> None:
        for _ in range(_RESULTS_AT_ONCE):
            if (result := self._spool.first()) is None:
                return
            try:
                await self._database.write(results.count, result, now())
            except PipspeakError:
                raise
            except Exception as error:
                log_fault(error)
                self._spool.pass_over(result.id)
            else:
                self._spool.remove(result.id)
        self.hurry()
