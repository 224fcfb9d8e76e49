"""One server's club: it answers each request, whether from a route or from a page's session."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection

from pipspeak.club import accounts, copies, friends, ratings, results, servers
from pipspeak.club.accounts import Identity
from pipspeak.club.database import Database, DatabaseAwayError
from pipspeak.club.secrets import Hasher, digest_of
from pipspeak.engine import PipspeakError
from pipspeak.net.club.async_database import AsyncDatabase, now
from pipspeak.net.club.directory import Directory, applicant_of, read_row
from pipspeak.net.club.exchange import Exchange
from pipspeak.net.club.guards import spend
from pipspeak.net.club.hooks import AccountHooks
from pipspeak.net.club.invitations import HeldSeats
from pipspeak.net.club.limits import ClubLimits
from pipspeak.net.club.port import Asker, Hear
from pipspeak.net.club.presence import Attendee, Presence
from pipspeak.net.club.queue import Queue
from pipspeak.net.club.reports import Reports
from pipspeak.net.club.signing import Signing
from pipspeak.net.club.spool import Spool
from pipspeak.net.server.limits import Allowances
from pipspeak.net.wire.club import as_json
from pipspeak.protocol import club
from pipspeak.protocol.club import Done, Overview, Request
from pipspeak.protocol.fields import dump

_WITHOUT_A_SIGN_IN = (club.SignUp, club.SignIn, club.Recover)
_WAY_IN = (club.LookIn, *_WITHOUT_A_SIGN_IN)
_FROM_MEMORY = (club.ListTables, club.FindGame)


class Club:
    """Answers accounts' requests from the database. Make it inside the event loop."""

    def __init__(
        self,
        database: Database,
        folder: Path,
        limits: ClubLimits | None = None,
        hasher: Hasher | None = None,
    ) -> None:
        """`folder` is the server's own, and its name tells this server from the others."""
        self.limits = limits = limits or ClubLimits()
        self.database = AsyncDatabase(database, limits.database_seconds)
        self.directory = Directory()
        self.presence = Presence(limits.connections_an_account)
        self.spool = Spool(folder / "results")
        held_seats = HeldSeats()
        self.exchange = Exchange(
            folder.name, self.database, self.directory, self.presence, self.spool, held_seats
        )
        reports = Reports(self.directory, self.spool, self.exchange.hurry)
        self.hooks = AccountHooks(
            self.database, self.presence, reports, held_seats, limits.look_up_seconds
        )
        self._queue = Queue(self.database, self.directory, limits.seek_seconds)
        self._signing = Signing(self.database, hasher or Hasher(), limits)
        self._of_an_account = Allowances(limits.requests_of_an_account)
        self._of_an_address = Allowances(limits.requests_of_an_address)
        self._invitations = Allowances(limits.invitations)
        self._copies = Allowances(limits.copies)
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """A database that is away keeps no table waiting for long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * self.limits.database_seconds):
                await self.exchange.once()
        self._task = asyncio.create_task(self.exchange.run(self.limits.exchange_seconds))

    async def close(self) -> None:
        task, self._task, self._queue.closed = self._task, None, True
        if task:
            task.cancel()
            await asyncio.wait([task])
            with suppress(TimeoutError, PipspeakError):
                async with asyncio.timeout(1):
                    await self.database.write(servers.retire, self.exchange.name)
        self._signing.close()
        self.database.close()

    async def identify(self, token: str) -> Identity:
        return await self.database.read(accounts.identify, token, now())

    @asynccontextmanager
    async def attend(self, token: str, hear: Hear) -> AsyncIterator[Attendee]:
        with self.presence.attend(await self.identify(token), hear) as attendee:
            self.exchange.hurry()
            yield attendee

    async def answer(self, request: Request, asker: Asker) -> object:
        if isinstance(request, club.WITH_A_PASSWORD) and not asker.private:
            raise PipspeakError("not-private")
        me = await self._who_asks(request, asker)
        match request:
            case club.SignUp():
                return await self._replace(asker, await self._signing.sign_up(request, asker))
            case club.SignIn():
                return await self._replace(asker, await self._signing.sign_in(request, asker))
            case club.Recover():
                return await self._replace(asker, await self._signing.recover(request, asker))
            case club.LookIn():
                return await self._overview(me)
            case club.ListTables():
                listed = self.directory.listed(applicant_of(me))
                return club.ListedTables(tuple(listed[: self.limits.tables_told]))
            case club.FindGame(game, lang):
                table = self.directory.find(game, lang, applicant_of(me))
                return club.Found(self.directory.promise(table) if table else None)
            case club.Seek():
                return await self._queue.seek(request, me)
            case club.StopSeeking():
                await self._queue.stop(request)
                return Done()
            case club.ReadLadder(game):
                return await self.database.read(ratings.ladder, game, me.id if me else None)
        if me is None:
            raise PipspeakError("signed-out")
        answer = await self._answer_account(request, asker, me)
        self.exchange.hurry()
        return answer

    async def own_data(self, asker: Asker) -> AsyncIterator[str]:
        me, after = await self.identify(asker.credential.token), 0
        spend(self._copies, me.id, "too-many-copies")
        yield dump(await self.database.read(copies.own_data, me.id, now()))[:-1] + ',"matches":['
        while played := await self.database.read(results.played, me.id, after):
            yield "," * bool(after) + dump(as_json(played))[1:-1]
            after = played[-1].number
        yield "]}\n"

    async def _replace(self, asker: Asker, signed: club.SignedIn) -> club.SignedIn:
        """A device holds one sign-in, so the one that it is about to forget ends."""
        if asker.credential.token:
            with suppress(PipspeakError):
                await self.database.write(accounts.sign_out, digest_of(asker.credential.token))
        self.exchange.hurry()
        return signed

    async def _who_asks(self, request: Request, asker: Asker) -> Identity | None:
        """An account has its own allowance, which nobody at its address can use up."""
        me, token = None, "" if isinstance(request, _WITHOUT_A_SIGN_IN) else asker.credential.token
        try:
            me = await self.identify(token) if token else None
        except DatabaseAwayError:
            if not isinstance(request, _FROM_MEMORY):
                raise
        finally:
            if me:
                spend(self._of_an_account, me.id, "too-many-requests")
            elif not asker.local and not isinstance(request, _WAY_IN):
                spend(self._of_an_address, asker.address, "too-many-requests")
        return me

    async def _answer_account(self, request: Request, asker: Asker, me: Identity) -> object:
        read, write = self.database.read, self.database.write
        match request:
            case club.ChangePassword():
                return await self._signing.change(request, asker, me)
            case club.RenewRecovery():
                return await self._signing.renew(request, asker, me)
            case club.DeleteAccount():
                return await self._signing.delete(request, asker, me)
            case club.ListContacts():
                return club.Contacts(await read(friends.contacts, me.id, now()))
            case club.ListMatches(after):
                return club.Matches(await read(results.played, me.id, after), str(me.id))
            case club.Relate(_, how):
                if how == "add":
                    spend(self._invitations, me.id, "too-many-invitations")
                return await write(friends.relate, me.id, request, now())
            case club.Invite(name, code):
                spend(self._invitations, me.id, "too-many-invitations")
                return await write(friends.invite, me.id, name, code, now())
            case club.Dismiss(name):
                await write(friends.dismiss, me.id, name)
            case club.SignOut(everywhere=True):
                await write(accounts.sign_out_everywhere, me.id)
            case club.SignOut():
                await write(accounts.sign_out, me.digest)
        return Done()

    async def _overview(self, me: Identity | None) -> Overview:
        if me is None:
            return Overview("", await self.database.read(accounts.takes_sign_ups))
        overview = await self.database.read(_overview, me)
        # This server's own tables may have changed since it last told the database.
        seats = {each.code: each for each in overview.seats} | self.directory.seats_of(me.id)
        in_order = sorted(filter(None, seats.values()), key=lambda listing: not listing.playing)
        return overview._replace(seats=tuple(in_order[: servers.MOST_SEATS]))


def _overview(db: Connection, me: Identity) -> Overview:
    seats = tuple(row.listing for text in servers.seats_of(db, me.id) if (row := read_row(text)))
    people, invitations = friends.contacts(db, me.id, now()), friends.invitations(db, me.id, now())
    return Overview(me.name, accounts.takes_sign_ups(db), seats, people, invitations)
