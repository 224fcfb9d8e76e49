"""The database as the event loop sees it: an answer in time, or a refusal."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from pipspeak.club.database import Database, DatabaseAwayError, UnfitDatabaseError
from pipspeak.narration.problems import explain
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.net.club.lanes import Lane
from pipspeak.net.faults import LOG

Rest = ParamSpec("Rest")
Result = TypeVar("Result")

_MOST_WAITING = 2000


def now() -> int:
    return int(time.time())


class AsyncDatabase:
    def __init__(self, database: Database, patience: float) -> None:
        self.away: DatabaseAwayError | None = DatabaseAwayError()
        """Until it answers again, players are refused at once and not kept waiting."""
        self._database = database
        self._patience = patience
        self._readers, self._writer = Lane(2, _MOST_WAITING), Lane(1, _MOST_WAITING)
        self._logged = self._tried = self._reached = False
        self.made_in: Path | str | None = None
        """Where this server made a new club, if it did."""

    async def read(
        self,
        work: Callable[Concatenate[Connection, Rest], Result],
        *args: Rest.args,
        **named: Rest.kwargs,
    ) -> Result:
        return await self._run(self._readers, partial(self._database.read, work, *args, **named))

    async def write(
        self,
        work: Callable[Concatenate[Connection, Rest], Result],
        *args: Rest.args,
        **named: Rest.kwargs,
    ) -> Result:
        return await self._run(self._writer, partial(self._database.write, work, *args, **named))

    async def reach(self) -> None:
        """Makes or upgrades the club too, since it may have been away when the server began.

        An unfit database stops a server that is starting. Later, its tables play on. A club
        that vanishes under a server is not made again.
        """
        is_starting, self._tried = not self._tried, True
        try:
            if await self._writer.run(partial(self._database.upgrade, make=not self._reached)):
                self.made_in = self._database.place
        except UnfitDatabaseError as error:
            if is_starting:
                raise
            why = explain(words_for(ENGLISH), error).text
            self._logged &= self.away is not None and self.away.why == why
            raise DatabaseAwayError(why) from None
        self.away, self._reached = None, True

    def note(self, error: DatabaseAwayError | None) -> None:
        """How the latest exchange with it went. Only a change is logged."""
        if error and not self._logged:
            LOG.warning("The club's database does not answer. Tables play on. %s", error.why)
        elif self._logged and not error:
            LOG.warning("The club's database answers again.")
        self.away, self._logged = error, error is not None

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
        self._database.close()

    async def _run(self, lane: Lane, work: Callable[[], Result]) -> Result:
        if self.away:
            raise DatabaseAwayError(self.away.why)
        try:
            async with asyncio.timeout(self._patience):
                return await lane.run(work)
        except TimeoutError:
            raise DatabaseAwayError from None
