"""Connects to a table, and plays there until the player leaves."""

from collections.abc import Sequence

from pipspeak.cli.launch import Launch
from pipspeak.cli.main import REFUSED
from pipspeak.cli.seated import open_terminal
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.narration.online_words import refusal
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.client.tokens import Ticket, Tokens
from pipspeak.net.loop_thread import LoopThread
from pipspeak.net.wire.codes import Link
from pipspeak.protocol.news import News, Refused, Welcome
from pipspeak.protocol.orders import Order
from pipspeak.protocol.setup import Hello
from pipspeak.session.table.screen import TableScreen
from pipspeak.terminal.loop import Terminal


def tokens_of(launch: Launch) -> Tokens:
    return Tokens(launch.home / "tokens")


def hello_from(launch: Launch) -> Hello:
    watch, paces = launch.flags.get("watch", False), launch.value("pace") > 0
    return Hello(launch.preferences.player_name, launch.words.lang, watch=watch, paces=paces)


def join(launch: Launch, link: Link, hello: Hello, notices: Sequence[Message] = ()) -> int:
    """At another's server, where a kept token brings the player back to their seat."""
    with LoopThread() as thread:
        client = Client(link, hello)
        answer = thread.run(client.connect())
        if isinstance(answer, Welcome) and answer.token:
            ticket = Ticket(client.link, hello.name, answer.token, master=hello.open is not None)
            try:
                tokens_of(launch).keep(ticket, watch=hello.watch)
            except PipspeakError as error:
                notices = [*notices, explain(launch.words, error)]
        return sit(launch, thread, client, answer, str(client.link), notices)


def sit(
    launch: Launch,
    thread: LoopThread,
    client: Client,
    answer: Welcome | Refused,
    link: str,
    notices: Sequence[Message] = (),
    hosting: Sequence[Message] | None = None,
) -> int:
    """`hosting` is what to add to the welcome, for one whose leaving closes the table."""
    try:
        if isinstance(answer, Refused):
            launch.warn(refusal(launch.words, answer))
            return REFUSED
        terminal, _ = open_terminal(launch)
        terminal.table = _RemoteTable(thread, client, answer, terminal)
        terminal.session.teller.mention(*notices)
        table = TableScreen(terminal.session, link, hosts=hosting is not None, advice=hosting or ())
        terminal.run(table)
        ended = table.refusal and table.refusal.error.reason
        return 0 if ended in (None, "table-closed") else REFUSED
    finally:
        thread.run(client.close(on_purpose=hosting is None))


class _RemoteTable:
    def __init__(
        self, thread: LoopThread, client: Client, welcome: Welcome, terminal: Terminal
    ) -> None:
        def deliver(news: News) -> None:
            terminal.news.append(news)
            terminal.console.wake()

        self._on_loop, self._client = thread.loop.call_soon_threadsafe, client
        deliver(welcome)
        self._on_loop(client.listen, deliver)

    def send(self, order: Order, now: float) -> None:
        self._on_loop(self._client.send, order)

    def advance(self, now: float) -> None:
        """The server moves its tables itself."""

    def close(self) -> None:
        """Whoever connected closes the connection, after the last words."""
