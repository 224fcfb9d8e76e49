"""Connects to another's server, where a kept token brings the player back to their seat."""

from contextlib import suppress
from pathlib import Path

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.connection import Connection, hello_from
from pipspeak.cli.online.remembered import tokens_of
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.client.tokens import Ticket, Tokens
from pipspeak.net.wire.codes import NEW, Link
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.records.errors import RecordError

_NO_WAY_BACK = ("no-table", "removed", "table-closed")


def join(launch: Launch, link: Link, *, watch: bool, takes_over: bool) -> Connection:
    """With `takes_over`, a seat of this name is taken even from a program that is using it."""
    connection, tokens = _begin(launch)
    hello = hello_from(launch)._replace(watch=watch)
    with connection.opening():
        try:
            ticket = tokens.find(link.code, hello.name, watch=watch, takes_over=takes_over)
        except RecordError as error:
            ticket = None
            connection.notices.append(explain(launch.words, error))
        _connect(launch, connection, tokens, link, hello, ticket)
    return connection


def open_on_server(launch: Launch, origin: str, setup: Setup) -> Connection:
    connection, tokens = _begin(launch)
    with connection.opening():
        hello = hello_from(launch)._replace(open=setup)
        _connect(launch, connection, tokens, Link(origin, NEW), hello, None)
    return connection


def return_to(launch: Launch, ticket_file: Path) -> Connection:
    connection, tokens = _begin(launch)
    with connection.opening():
        ticket = tokens.take(ticket_file)
        hello = hello_from(launch)._replace(name=ticket.name)
        _connect(launch, connection, tokens, ticket.link, hello, ticket)
    return connection


def _begin(launch: Launch) -> tuple[Connection, Tokens]:
    connection, tokens = Connection(launch, hosts=False), tokens_of(launch)
    connection.closing.callback(tokens.release)
    return connection, tokens


def _connect(
    launch: Launch,
    connection: Connection,
    tokens: Tokens,
    link: Link,
    hello: Hello,
    old: Ticket | None,
) -> None:
    def note_how_it_was_left() -> None:
        with suppress(PipspeakError):
            tokens.keep(_as_left(ticket, connection), watch=hello.watch)

    client = Client(link, hello._replace(token=old.token if old else None))
    if (welcome := connection.connect(client)) is None:
        if old and _is_gone(connection):
            with suppress(PipspeakError):
                tokens.keep(old._replace(unfinished=False), watch=hello.watch)
        return
    ticket = old or Ticket(link, hello.name, "", master=hello.open is not None)
    # Until it is left in good order, a table counts as unfinished.
    ticket = _as_left(ticket, connection)._replace(
        link=client.link, token=welcome.token or ticket.token, unfinished=True
    )
    try:
        tokens.keep(ticket, watch=hello.watch)
    except PipspeakError as error:
        connection.notices.append(explain(launch.words, error))
    connection.closing.callback(note_how_it_was_left)


def _is_gone(connection: Connection) -> bool:
    return connection.refusal is not None and connection.refusal.error.reason in _NO_WAY_BACK


def _as_left(ticket: Ticket, connection: Connection) -> Ticket:
    welcome, view = connection.welcome, connection.view
    assert welcome is not None
    others = tuple(person.name for person in welcome.roster.seated if person.id != welcome.you)
    plays = view is not None and view.seat is not None and not view.winners
    return ticket._replace(others=others, unfinished=plays and not _is_gone(connection))
