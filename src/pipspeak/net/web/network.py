"""A tab's way to the tables and the club of the server that runs its session."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, NamedTuple

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.home.network import Connected, SeatState
from pipspeak.net.club.port import CLUB, Asker, asker_of
from pipspeak.net.server.addresses import Address, AddressLimits
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.server.table import ServedTable
from pipspeak.net.server.tables import Tables
from pipspeak.net.server.tokens import digest_of, holder_of, is_barred
from pipspeak.net.web.tab_seat import TabSeat
from pipspeak.net.wire.club import DATA_PATH
from pipspeak.page.server import Stop
from pipspeak.page.tab import Tab
from pipspeak.protocol.club import ENDINGS, ClubNews, LookIn, Request
from pipspeak.protocol.codes import NEW, Link
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import MatchRecord, Refused
from pipspeak.protocol.setup import Hello
from pipspeak.protocol.ticket import Ticket
from pipspeak.session.tasks import Later, Result, Resume

_RETRY_SECONDS = 5
# The loop holds a task only weakly.
_running: set[asyncio.Task[Any]] = set()


class Site(NamedTuple):
    tables: Tables
    addresses: AddressLimits
    config: ServerConfig


def in_background(work: Coroutine[Any, Any, Any], done: Resume) -> Stop:
    def finish(task: asyncio.Task[Any]) -> None:
        _running.remove(task)
        if not task.cancelled():
            done(task.exception() or task.result())

    _running.add(task := asyncio.create_task(work))
    task.add_done_callback(finish)
    return task.cancel


def _on_the_loop(work: Coroutine[Any, Any, Result]) -> Later[Result]:
    return Later(partial(in_background, work))


class ServerNetwork:
    hosting = None
    tab: Tab

    def __init__(self, site: Site, request: web.Request) -> None:
        self._site, self.request = site, request
        self._seats: list[TabSeat] = []
        self.has_club = CLUB in request.app

    @property
    def own_origin(self) -> str:
        own = self.request.headers.get("Origin", f"http://{self.request.host}")
        return self._site.config.address or own

    async def connect(self, link: Link, hello: Hello) -> Connected | Refused:
        try:
            if hooks := self._site.tables.hooks:
                await _on_the_loop(hooks.look_up(hello))
            table, new_token = self._open(hello) if link.code == NEW else self._find(link, hello)
            seat = TabSeat(table, hello)
            welcome = seat.admit(new_token)
        except PipspeakError as error:
            return Refused(error, final=True)
        self._seats = [*self._sitting, seat]
        if self.tab.socket is None:
            seat.pause()
        link = Link(self.own_origin, welcome.code)
        return Connected(seat, link, welcome, partial(self._rejoin_as, seat))

    async def wait_until_closed(self) -> None:
        """A tab leaves its table at once."""

    def look_at(self, ticket: Ticket) -> SeatState | None:
        if not self._serves(ticket.link.code):
            return None
        if (table := self._site.tables.by_code.get(ticket.link.code)) is None:
            return SeatState(unfinished=False, gone=True)
        seating = table.room.seating
        own = (m for m in seating.members if ticket.account and str(m.account) == ticket.account)
        me = holder_of(seating, ticket.token) or next(own, None)
        others = tuple(m.name for m in seating.members if m.seat is not None and m is not me)
        if me is None:
            others = () if seating.locked or is_barred(seating, ticket.token) else others
            return SeatState(False, others, gone=not (others or self.records_owed(ticket)))
        plays = me.seat is not None and table.room.unfinished
        name = me.name if plays or me in seating.staying else ""
        return SeatState(plays, others, me.connected, account=str(me.account or ""), name=name)

    def records_owed(self, ticket: Ticket) -> list[MatchRecord]:
        table = self._site.tables.by_code.get(ticket.link.code)
        me = holder_of(table.room.seating, ticket.token) if table else None
        if table is None or (me and me.connected):
            return []
        return table.owed.records_for(digest_of(ticket.token))

    def note_kept(self, ticket: Ticket) -> None:
        if table := self._site.tables.by_code.get(ticket.link.code):
            table.note_kept(digest_of(ticket.token), table.room.at)

    def note_heard(self, at: int, chat: int) -> None:
        for seat in self._sitting[:1]:
            seat.note_heard(at, chat)

    def pause(self) -> None:
        for seat in self._sitting:
            seat.pause()

    async def rejoin(self, heard: tuple[int, int]) -> None:
        for seat in self._sitting[:1]:
            if seat.hello.account:
                # The account is the same, but it may have signed in afresh.
                token = self.tab.home.club.credential.token
                seat.hello = seat.hello._replace(account=token or seat.hello.account)
            await _on_the_loop(self._admit_again(seat, heard))

    @property
    def _sitting(self) -> list[TabSeat]:
        """There are two for a moment, on the way from one table to the next."""
        return [seat for seat in self._seats if not seat.has_left]

    def _rejoin_as(self, seat: TabSeat, account: str) -> None:
        seat.hello = seat.hello._replace(account=account or None)
        at, chat = self.tab.heard
        in_background(self._admit_again(seat, (at, chat)), self._log_any_fault)

    async def _admit_again(self, seat: TabSeat, heard: tuple[int, int]) -> None:
        try:
            if hooks := self._site.tables.hooks:
                await hooks.look_up(seat.hello)
            if self._site.tables.by_code.get(seat.table.room.seating.code) is not seat.table:
                raise PipspeakError("no-table")
            if self.tab.socket and not seat.has_left:
                seat.admit(heard=heard)
        except PipspeakError as error:
            seat.tell(Refused(error, final=True))

    def _log_any_fault(self, outcome: object) -> None:
        if isinstance(outcome, Exception):
            self.tab.log_fault(outcome)

    async def read_clipboard(self) -> str:
        raise PipspeakError("no-clipboard")

    def is_private(self, origin: str) -> bool:
        return self._asker(Credential()).private

    async def ask(self, origin: str, request: Request, credential: Credential) -> Any:
        return await _on_the_loop(self.request.app[CLUB].answer(request, self._asker(credential)))

    async def save_own_data(self, origin: str, credential: Credential) -> None:
        """The browser fetches it, since it may be too large for the page's socket."""
        await self.ask(origin, LookIn(), credential)
        await self.tab.browser.fetch("pipspeak-my-data.json", DATA_PATH, credential.token)

    def listen(
        self, origin: str, token: str, hear: Callable[[ClubNews | PipspeakError], None]
    ) -> Stop:
        def pass_on(news: ClubNews | PipspeakError) -> None:
            if isinstance(news, PipspeakError):
                stop()
            hear(news)
            self.tab.wake()

        async def stay() -> None:
            while True:
                try:
                    async with self.request.app[CLUB].attend(token, pass_on):
                        await asyncio.Event().wait()
                except PipspeakError as error:
                    if error.reason in ENDINGS:
                        return pass_on(error)
                await asyncio.sleep(_RETRY_SECONDS)

        stop = in_background(stay(), self._log_any_fault)
        return stop

    @property
    def _caller(self) -> Address:
        return self._site.addresses.address_of(self.request)

    def _asker(self, credential: Credential) -> Asker:
        return asker_of(self.request, self._caller, credential, self._site.config.proxied)

    def _serves(self, code: str) -> bool:
        return code.startswith(str(self._site.config.prefix or ""))

    def _open(self, hello: Hello) -> tuple[ServedTable, str]:
        if not self._site.config.public or hello.open is None:
            raise PipspeakError("not-a-server")
        self._site.addresses.allow_new_table(self._caller)
        return self._site.tables.open(hello.open, with_usable_name(hello).name)

    def _find(self, link: Link, hello: Hello) -> tuple[ServedTable, None]:
        here = self.request.host.lower(), self.own_origin.partition("://")[2]
        is_known = link.code in self._site.tables.by_code or hello.token
        if link.origin.partition("://")[2] not in here and not is_known:
            raise PipspeakError("another-server")
        if not self._serves(link.code) and self.request.match_info.get("code") != link.code:
            # Another server behind the same address has it.
            self.tab.go_to_table(link.code, hello)
            raise PipspeakError("no-table")
        return self._site.addresses.find(self._caller, link.code, hello.token), None
