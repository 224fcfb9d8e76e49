"""The club that a terminal is at. While it is signed in there, the player is on."""

import asyncio
from functools import partial

from pipspeak.cli.club.membership import fetch_matches, save_own_data
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import remember
from pipspeak.engine import PipspeakError
from pipspeak.net.client.club import ClubClient
from pipspeak.net.client.passes import passes_of
from pipspeak.net.loop_thread import LoopThread
from pipspeak.net.wire.club import is_private
from pipspeak.protocol.club import ENDINGS, ClubNews, LookIn, Request
from pipspeak.protocol.codes import read_origin
from pipspeak.session.club.effects import Entered
from pipspeak.session.club.inbox import inbox_of
from pipspeak.terminal.loop import Terminal


class Visit:
    """But for `turn_to`, its methods are slow, and are called beside the key loop."""

    def __init__(self, launch: Launch, terminal: Terminal, thread: LoopThread) -> None:
        self._launch = launch
        self._terminal = terminal
        self._thread = thread
        self._client: ClubClient | None = None
        self._staying: asyncio.Task[None] | None = None
        self._token = ""

    def enter(self, server: str) -> Entered:
        origin = read_origin(server, self._launch.words.phrase("friends-that"))
        entered = self._thread.run(self._enter(origin))
        remember(self._launch, server=origin)
        return entered

    def turn_to(self, origin: str) -> None:
        client = ClubClient(origin, passes_of(self._launch.home))
        if self._client is None or self._client.credential.token != client.credential.token:
            # Now, since the table's first news may need it.
            inbox_of(self._terminal.session)
            self._thread.loop.call_soon_threadsafe(self._settle, client)

    def ask(self, request: Request) -> object:
        return self._thread.run(self._ask(request))

    def save_own_data(self) -> str:
        return self._thread.run(save_own_data(self._present(), self._launch.home))

    def _present(self) -> ClubClient:
        if self._client is None:
            raise PipspeakError("signed-out")
        return self._client

    async def _enter(self, origin: str) -> Entered:
        client = ClubClient(origin, passes_of(self._launch.home))
        try:
            overview = await client.ask(LookIn())
        except PipspeakError as error:
            if error.reason not in ENDINGS:
                raise
            client.problem, overview = error, await client.ask(LookIn())
        self._settle(client)
        return Entered(origin, is_private(origin), overview)

    async def _ask(self, request: Request) -> object:
        client = self._present()
        try:
            return await client.ask(request)
        finally:
            if client is self._client:
                self._settle(client)

    def _settle(self, client: ClubClient) -> None:
        """Follows any change of club or of sign-in."""
        self._client, console, session = client, self._terminal.console, self._terminal.session
        if problem := client.problem:
            client.problem = None
            console.call_soon(partial(session.refuse, problem))
        if self._token != client.credential.token:
            self._token = client.credential.token
            if self._staying:
                self._staying.cancel()
            console.call_soon(lambda: inbox_of(session).forget())
            self._staying = asyncio.create_task(self._stay(client)) if self._token else None

    async def _stay(self, client: ClubClient) -> None:
        def hear(news: ClubNews) -> None:
            terminal.console.call_soon(lambda: inbox_of(session).receive(client.origin, news))

        terminal, session = self._terminal, self._terminal.session
        await asyncio.gather(client.listen(hear), fetch_matches(client, self._launch.shelf.folder))
