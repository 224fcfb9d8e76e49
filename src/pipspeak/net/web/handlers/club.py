"""The club of the page's own server. The browser keeps the sign-in, as a home folder does."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.net.club.port import CLUB, Asker, ClubPort, asker_of
from pipspeak.net.web.browser import Browser
from pipspeak.net.web.handlers.friends import hello_of
from pipspeak.net.web.visit import Visit
from pipspeak.net.wire.club import DATA_PATH, as_json, from_json
from pipspeak.net.wire.passes import Credential
from pipspeak.protocol import club
from pipspeak.protocol.fields import Json, optional
from pipspeak.protocol.setup import Hello
from pipspeak.session.club.effects import AskClub, EnterClub, Entered, SaveOwnData
from pipspeak.session.club.inbox import inbox_of
from pipspeak.session.driver import Handlers
from pipspeak.session.friends.effects import JoinTable, OpenTable, ReturnToTable

KEY = "club"
MOST_FETCHED = 200
"""A browser has room for few records."""
_CHARACTERS_A_SECOND = 200_000
_RETRY_SECONDS = 5


def handlers(page: Visit) -> Handlers:
    if (port := page.request.app.get(CLUB)) is None:
        return {}
    member = _Member(page, port)
    ways = (OpenTable, JoinTable, ReturnToTable)
    return {kind: partial(member.go_to_table, page.handlers[kind]) for kind in ways} | {
        EnterClub: member.enter,
        AskClub: member.ask,
        SaveOwnData: member.save_own_data,
    }


async def vouch_for(request: web.Request, hello: Json, visit: Visit | None) -> None:
    """Before a page's hello is taken, since that may seat it at once. The table refuses it."""
    if (port := request.app.get(CLUB)) is None:
        return
    browser = Browser(lambda: None)
    browser.arrive(hello)
    name = str((optional(hello, "place", dict) or {}).get("name", ""))
    tokens = {read_pass(browser.object(KEY)).token or None}
    for token in tokens | ({visit.hello_extras["account"]} if visit else set()):
        with suppress(PipspeakError):
            await port.hooks.look_up(Hello(name, account=token))


def read_pass(kept: Json) -> Credential:
    with suppress(PipspeakError):
        return from_json(Credential, kept).ready()
    return Credential().ready()


class _Member:
    def __init__(self, page: Visit, port: ClubPort) -> None:
        self._page, self._port = page, port
        self._shows = Credential()
        self._staying: asyncio.Task[None] | None = None
        page.on_link.append(self._follow_link)
        self._follow_link()

    @property
    def _asker(self) -> Asker:
        page = self._page
        return asker_of(page.request, page.caller, self._shows, page.site.config.proxied)

    async def enter(self, _: EnterClub) -> Entered:
        try:
            overview = await self._answer(club.LookIn())
        except PipspeakError as error:
            if error.reason not in club.ENDINGS:
                raise
            self._page.session.refuse(error)
            overview = await self._answer(club.LookIn())
        return Entered(self._page.origin, self._asker.private, overview)

    async def ask(self, effect: AskClub) -> object:
        # The answer may hold a sign-in, which must be kept though nobody waits for it any more.
        return await asyncio.shield(self._answer(effect.request))

    async def go_to_table(self, go: Callable[[Any], object], effect: object) -> object:
        try:
            await self._port.hooks.look_up(hello_of(self._page))
        except PipspeakError as error:
            self._keep(self._shows.after(club.LookIn(), error))
            raise
        # The table's welcome must wait for the screen that this result opens.
        held = ExitStack()
        held.enter_context(self._page.holding())
        asyncio.get_running_loop().call_soon(held.close)
        return go(effect)

    async def save_own_data(self, _: SaveOwnData) -> None:
        """The browser fetches it, since it may be too large for the page's socket."""
        await self._answer(club.LookIn())
        self._page.browser.fetch("pipspeak-my-data.json", DATA_PATH, self._shows.token)

    async def _answer(self, request: club.Request) -> Any:
        try:
            answer = await self._port.answer(request, self._asker)
        except PipspeakError as error:
            self._keep(self._shows.after(request, error))
            raise
        self._keep(self._shows.after(request, answer))
        return answer._replace(token="", mark="") if isinstance(answer, club.SignedIn) else answer

    def _keep(self, shows: Credential) -> None:
        before, self._shows = self._shows, shows
        if shows != before:
            self._page.browser.write_object(KEY, as_json(shows))
        if shows.token != before.token:
            inbox_of(self._page.session).forget()
            self._follow_token()

    def _follow_link(self) -> None:
        """Another tab may have signed in or out. A browser that keeps nothing changes nothing."""
        if kept := self._page.browser.object(KEY):
            self._shows = read_pass(kept)
        self._shows = self._shows.ready()
        self._follow_token()

    def _follow_token(self) -> None:
        page, token = self._page, self._shows.token
        page.hello_extras["account"] = token or None
        if self._staying:
            self._staying.cancel()
        self._staying = asyncio.create_task(self._stay(token)) if token and page.link else None

    async def _stay(self, token: str) -> None:
        """The player is on for as long as the page is connected."""
        page, inbox, task = self._page, inbox_of(self._page.session), asyncio.current_task()

        def hear(news: club.ClubNews | PipspeakError) -> None:
            if not isinstance(news, PipspeakError):
                inbox.receive(page.origin, news)
                page.wake()
            elif task:
                task.cancel()

        while True:
            try:
                async with self._port.attend(token, hear):
                    await self._fetch_matches()
                    await asyncio.Event().wait()
            except PipspeakError as error:
                if error.reason in club.ENDINGS:
                    return
            await asyncio.sleep(_RETRY_SECONDS)

    async def _fetch_matches(self) -> None:
        page = self._page
        with suppress(PipspeakError):
            while not page.browser.refuses:
                asked = club.ListMatches(self._shows.fetched, MOST_FETCHED)
                matches = await self._port.answer(asked, self._asker)
                if not isinstance(matches, club.Matches) or not matches.played:
                    return
                for match in matches.played:
                    page.games.keep(match.name, match.record)
                    self._keep(self._shows._replace(fetched=match.number))
                    page.wake()
                    await asyncio.sleep(len(match.record) / _CHARACTERS_A_SECOND)
