"""A terminal's way to shared tables and clubs. asyncio and aiohttp load only when one is used."""

import threading
import time
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.home.network import Connected, HostedTable
from pipspeak.protocol.codes import Link, is_private
from pipspeak.protocol.news import MatchRecord, Refused
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.session.effects import Seated
from pipspeak.session.tasks import Slow

if TYPE_CHECKING:
    from pipspeak.net.client.club import ClubClient
    from pipspeak.net.client.connection import Connection
    from pipspeak.net.hosting import Host
    from pipspeak.net.loop_thread import LoopThread
    from pipspeak.protocol.club import ClubNews, Request
    from pipspeak.protocol.credential import Credential
    from pipspeak.protocol.ticket import Ticket

Answer = TypeVar("Answer")


class TerminalNetwork:
    own_origin = None
    has_club = True

    def __init__(
        self,
        home: Path,
        flags: Mapping[str, Any],
        preferences: Preferences,
        call_soon: Callable[[Callable[[], None]], None],
    ) -> None:
        """`call_soon` runs something on the key loop, from any thread."""
        self.hosting = TerminalHosting(self, home / "tables", flags, preferences)
        self._home, self._call_soon = home, call_soon
        self._closers: list[threading.Thread] = []
        self._closing, self._starting = ExitStack(), threading.Lock()
        self._club_thread: LoopThread | None = None

    def new_connection(self, log: str) -> "Connection":
        from pipspeak.net.client.connection import Connection

        return Connection(self._home / log, self._call_soon, self._closers)

    async def connect(self, link: Link, hello: Hello) -> Connected | Refused:
        def connect() -> Connected | Refused:
            from pipspeak.net.client.client import Client

            self._join_closers()
            return self.new_connection("join.log").connect(Client(link, hello))

        return await Slow(connect)

    async def wait_until_closed(self) -> None:
        if any(closer.is_alive() for closer in self._closers):
            await Slow(self._join_closers)

    def look_at(self, ticket: "Ticket") -> None:
        """A terminal cannot know the state of a seat without connecting to its server."""

    def records_owed(self, ticket: "Ticket") -> list[MatchRecord]:
        return []

    def note_kept(self, ticket: "Ticket") -> None:
        """A terminal's connection confirms what it has heard."""

    async def read_clipboard(self) -> str:
        return await Slow(_paste)

    def is_private(self, origin: str) -> bool:
        return is_private(origin)

    async def ask(self, origin: str, request: "Request", credential: "Credential") -> Any:
        return await Slow(partial(self._run, origin, lambda club: club.ask(request, credential)))

    async def save_own_data(self, origin: str, credential: "Credential") -> bytes:
        return await Slow(lambda: self._run(origin, lambda club: club.own_data(credential)))

    def listen(
        self, origin: str, token: str, hear: Callable[["ClubNews | PipspeakError"], None]
    ) -> Callable[[], object]:
        from asyncio import run_coroutine_threadsafe

        from pipspeak.net.client.club import ClubClient

        staying = ClubClient(origin).listen(token, lambda e: self._call_soon(partial(hear, e)))
        return run_coroutine_threadsafe(staying, self._thread().loop).cancel

    def close(self) -> None:
        self._join_closers()
        self._closing.close()

    def _join_closers(self) -> None:
        for closer in list(self._closers):
            closer.join()

    def _run(
        self, origin: str, work: Callable[["ClubClient"], Coroutine[Any, Any, Answer]]
    ) -> Answer:
        from pipspeak.net.client.club import ClubClient

        return self._thread().run(work(ClubClient(origin)))

    def _thread(self) -> "LoopThread":
        from pipspeak.net.loop_thread import LoopThread

        with self._starting:
            self._club_thread = self._club_thread or self._closing.enter_context(LoopThread())
            return self._club_thread


class TerminalHosting:
    def __init__(
        self,
        network: TerminalNetwork,
        folder: Path,
        flags: Mapping[str, Any],
        preferences: Preferences,
    ) -> None:
        self._network, self._folder = network, folder
        self._flags, self._preferences = flags, preferences

    def saved(self) -> list[HostedTable | PipspeakError]:
        return list(self._saved()) if any(self._folder.glob("*.json")) else []

    async def open(self, setup: Setup, hello: Hello, network: bool | None) -> Seated | Refused:
        return await Slow(lambda: self.host(hello, network).open_new(setup))

    async def reopen(self, table: str, hello: Hello, network: bool) -> Seated | Refused:
        return await Slow(lambda: self.host(hello, network).open_saved(Path(table)))

    def host(self, hello: Hello, network: bool | None = None) -> "Host":
        from pipspeak.net.hosting import Host

        connect = partial(self._network.new_connection, "host.log")
        return Host(self._folder, self._flags, self._preferences, hello, network, connect)

    def _saved(self) -> Iterator[HostedTable | PipspeakError]:
        from pipspeak.net.server.owed_records import OwedRecords
        from pipspeak.net.server.table_files import saved_tables
        from pipspeak.table.seating import MASTER

        for files in saved_tables(self._folder):
            if isinstance(files, PipspeakError):
                yield files
            elif files.bookmark.matches and not (owed := OwedRecords(files)).has_lapsed:
                seating, stage = files.seating, "between" if files.is_between_matches else "playing"
                host = seating.host or MASTER
                others = [m for m in seating.members if m.seat is not None and m.id != host]
                if files.is_between_matches and (absent := owed.absent_guests()):
                    others, stage = absent, "kept"
                changed = time.time() - files.seconds_unchanged()
                yield HostedTable(str(files.path), changed, tuple(m.name for m in others), stage)


def _paste() -> str:
    import pyperclip

    try:
        return str(pyperclip.paste())
    except (pyperclip.PyperclipException, OSError):
        raise PipspeakError("no-clipboard") from None
    except UnicodeError:
        return ""
