"""Answers those who seek a game: with a listed table, with another seeker, or after a wait."""

import asyncio
from math import inf

from pipspeak.club import seekers
from pipspeak.club.accounts import Identity
from pipspeak.club.seekers import Seeker
from pipspeak.engine import MalformedError
from pipspeak.engine.games import GAME_NAMES
from pipspeak.net.club.async_database import AsyncDatabase, now
from pipspeak.net.club.directory import Directory, applicant_of
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.wire.orders import language_of
from pipspeak.protocol.club import ListedTable, Seek, Sought, StopSeeking
from pipspeak.protocol.orders import LONGEST_KEY
from pipspeak.protocol.setup import Hello

_LOOK_SECONDS = 0.2


class Queue:
    def __init__(self, database: AsyncDatabase, directory: Directory, seconds: float) -> None:
        """An answer with no news in it is held back for up to `seconds`."""
        self._database, self._directory, self._seconds = database, directory, seconds
        self._waiting: list[Seeker] = []
        self._read_at = -inf
        self._reading = asyncio.Lock()
        self.closed = False

    async def seek(self, wish: Seek, me: Identity | None) -> Sought:
        """Only the start of a request changes anything, since its asker may go during the wait."""
        _check_id(wish.id)
        if wish.game not in GAME_NAMES:
            raise MalformedError("bad-field", name="game")
        lang = language_of({"lang": wish.lang})
        hello = with_usable_name(Hello(me.name if me else wish.name, lang))
        who = applicant_of(me, "" if hello.nameless else hello.name)
        seeker = Seeker(
            wish.id, who.account, hello.name, wish.game, lang, wish.ready, now(), now(), wish.number
        )
        apart = who.blocks | who.blockers

        def find() -> ListedTable | None:
            return self._directory.find(wish.game, lang, who, wish.passed)

        table = find()
        sought = await self._database.write(seekers.seek, seeker, apart, has_table=bool(table))
        if sought is None:
            table = find()
            return (
                Sought(code=self._directory.promise(table), pairing=wish.id) if table else Sought()
            )
        if table and not (wish.ready or sought.rival):
            sought = Sought(table.master, table.guest)
        if sought.pairing or sought.rival != wish.known:
            return sought
        until = asyncio.get_running_loop().time() + self._seconds
        while not self.closed and asyncio.get_running_loop().time() < until:
            await asyncio.sleep(_LOOK_SECONDS)
            if find() != table or await self._has_changed(seeker, apart, sought):
                break
        return sought

    async def stop(self, wish: StopSeeking) -> None:
        _check_id(wish.id)
        await self._database.write(seekers.stop, wish.id, wish.code, now())

    async def _has_changed(self, me: Seeker, apart: frozenset[int], told: Sought) -> bool:
        queue = await self._read()
        own = next((each for each in queue if each.id == me.id), None)
        if own is None or own.pairing:
            return own is None or own.code is not None
        rival = seekers.rival_for(me, queue, apart)
        if rival is None:
            return bool(told.rival) and me.ready
        return rival.name != told.rival or (rival.ready and me.ready)

    async def _read(self) -> list[Seeker]:
        """One reading serves all who wait."""
        async with self._reading:
            if (time := asyncio.get_running_loop().time()) >= self._read_at + _LOOK_SECONDS / 2:
                self._waiting = await self._database.read(seekers.waiting, now())
                self._read_at = time
        return self._waiting


def _check_id(id: str) -> None:
    if not (0 < len(id) <= LONGEST_KEY and id.isprintable()):
        raise MalformedError("bad-field", name="id")
