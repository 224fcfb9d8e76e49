"""Opens, joins and lists shared tables, for a terminal."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pipspeak.cli.club.terminal import TerminalClub
from pipspeak.cli.last_table import remember_table
from pipspeak.cli.launch import Launch
from pipspeak.cli.main import REFUSED
from pipspeak.cli.online import remembered
from pipspeak.cli.online.invitations import copied_invitation, link_for
from pipspeak.cli.online.records import keep_record
from pipspeak.cli.seated import open_terminal
from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.narration.online_words import refusal
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.news import News, Refused
from pipspeak.protocol.orders import Order
from pipspeak.protocol.setup import Setup
from pipspeak.session.driver import Slow
from pipspeak.session.friends import effects
from pipspeak.session.friends.connecting import table_screen
from pipspeak.terminal.loop import Terminal

if TYPE_CHECKING:
    from pipspeak.cli.online.connection import Connection


class SharedTables:
    """Use it in a `with` block, which waits at its end for the last table to close."""

    def __init__(self, launch: Launch, terminal: Terminal) -> None:
        self._launch = launch
        self._terminal = terminal
        self._closing: list[threading.Thread] = []
        self._club = TerminalClub(launch, terminal)
        ways: dict[type, Callable[..., Connection]] = {
            effects.HostTable: self.host,
            effects.OpenTable: self.open,
            effects.JoinTable: self.join,
            effects.ReturnToTable: self.return_to,
        }
        terminal.handlers |= {kind: partial(self._slowly, way) for kind, way in ways.items()}
        terminal.handlers |= {
            effects.RecallAnswers: lambda _: remembered.recall(launch),
            effects.ListTables: lambda _: Slow(self._list),
            effects.KeepMatch: lambda keep: keep_record(launch.shelf.folder, keep.record),
            effects.ReadClipboard: lambda _: Slow(copied_invitation),
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._await_closing()
        self._club.close()

    # Each way to a table is slow, and loads the network's libraries.

    def host(self, chosen: Chosen, network: bool | None = None) -> "Connection":
        from pipspeak.cli.online.hosting import host_new

        connection = host_new(self._launch, self._setup(chosen), network=network)
        self._remember(connection, chosen, access="network" if network else "computer")
        return connection

    def open(self, chosen: Chosen, server: str, listed: bool = False) -> "Connection":
        from pipspeak.cli.online.joining import open_on_server

        origin = read_origin(server, self._launch.words.phrase("friends-that"))
        connection = open_on_server(self._launch, origin, self._setup(chosen), listed=listed)
        self._remember(connection, chosen, access="server", server=origin)
        return connection

    def join(self, invitation: str, watch: bool) -> "Connection":
        from pipspeak.cli.online.joining import join

        # A name in the menu may be that of whoever used this computer first.
        launch = self._launch
        takes_over = "url" in launch.flags and launch.value("name") is not None
        return join(launch, link_for(launch, invitation), watch=watch, takes_over=takes_over)

    def return_to(self, id: str, network: bool = False) -> "Connection":
        from pipspeak.cli.online.hosting import host_saved
        from pipspeak.cli.online.joining import return_to

        if (path := Path(id)).parent == remembered.tables_folder(self._launch):
            return host_saved(self._launch, path, network=network)
        return return_to(self._launch, path)

    def sit(self, connection: "Connection") -> effects.Seated | Refused:
        def deliver(news: News) -> None:
            if terminal.table is table:
                terminal.news.append(news)

        terminal, result = self._terminal, connection.result
        if connection.welcome:
            terminal.table = table = _RemoteTable(connection, self._close)
            self._club.follow(connection.link)
            deliver(connection.welcome)
            # On the key loop, so that no news of a table that was left reaches the next.
            connection.listen(lambda news: terminal.console.call_soon(partial(deliver, news)))
        return result

    def _slowly(self, way: Callable[..., "Connection"], effect: tuple[object, ...]) -> Slow:
        def work() -> "Connection":
            self._await_closing()
            return way(*effect)

        return Slow(work, self.sit, self._close)

    def _list(self) -> list[effects.SharedTable | PipspeakError]:
        self._await_closing()
        return remembered.unfinished_tables(self._launch)

    def _setup(self, chosen: Chosen) -> Setup:
        launch = self._launch
        timing = {"pace": launch.value("pace"), "clock": launch.flags.get("clock", 0)}
        return setup_for(chosen)._replace(**timing)

    def _remember(self, connection: "Connection", chosen: Chosen, **answers: str) -> None:
        if connection.refusal is None:
            remembered.remember(self._launch, **answers)
            remember_table(self._launch, chosen, remembered.LAST_SHARED_TABLE)

    def _close(self, connection: "Connection") -> None:
        thread = threading.Thread(target=connection.close, daemon=True)
        thread.start()
        self._closing.append(thread)

    def _await_closing(self) -> None:
        for thread in list(self._closing):
            thread.join()


class _RemoteTable:
    def __init__(self, connection: "Connection", close: Callable[["Connection"], None]) -> None:
        self._connection = connection
        self._close = close

    def send(self, order: Order, now: float) -> None:
        self._connection.send(order)

    def advance(self, now: float) -> None:
        """The server moves its tables itself."""

    def close(self) -> None:
        self._close(self._connection)


def play_at(launch: Launch, connect: Callable[[SharedTables], "Connection"]) -> int:
    """For a command that goes straight to a table. A refusal goes to standard error."""
    terminal, _ = open_terminal(launch)
    with SharedTables(launch, terminal) as tables:
        result = tables.sit(connect(tables))
        if isinstance(result, Refused):
            launch.warn(refusal(launch.words, result))
            return REFUSED
        table = table_screen(terminal.session, result)
        terminal.run(table)
    ended = table.refusal and table.refusal.error.reason
    return 0 if ended in (None, "table-closed") else REFUSED
