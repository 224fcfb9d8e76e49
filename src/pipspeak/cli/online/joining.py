"""Connects to another's server, where a kept token brings the player back to their seat."""

from contextlib import suppress
from pathlib import Path

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.connection import Connection, hello_from
from pipspeak.cli.online.remembered import tokens_of
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.client.passes import passes_of
from pipspeak.net.client.tokens import Ticket, Tokens
from pipspeak.protocol.club import ENDINGS
from pipspeak.protocol.codes import NEW, Link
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


def open_on_server(launch: Launch, origin: str, setup: Setup, *, listed: bool) -> Connection:
    connection, tokens = _begin(launch)
    with connection.opening():
        hello = hello_from(launch)._replace(open=setup, listed=listed)
        _connect(launch, connection, tokens, Link(origin, NEW), hello, None)
    if listed and connection.welcome and not connection.welcome.roster.listed:
        connection.advice.append(launch.words.say("club-not-listed"))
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

    account = _sign_in_for(launch, connection, link.origin)
    client = Client(link, hello._replace(token=old.token if old else None, account=account))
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


def _sign_in_for(launch: Launch, connection: Connection, origin: str) -> str | None:
    """One that the server refuses is forgotten, so that the next try is a guest's."""

    def forget_if_ended() -> None:
        with suppress(PipspeakError):
            ended = connection.refusal and connection.refusal.error.reason in ENDINGS
            if ended and passes.of(origin).token == shows.token:
                passes.keep(origin, shows._replace(token=""))

    passes = passes_of(launch.home)
    try:
        shows = passes.of(origin)
    except RecordError as error:
        connection.notices.append(explain(launch.words, error))
        return None
    connection.closing.callback(forget_if_ended)
    return shows.token or None


def _is_gone(connection: Connection) -> bool:
    return connection.refusal is not None and connection.refusal.error.reason in _NO_WAY_BACK


def _as_left(ticket: Ticket, connection: Connection) -> Ticket:
    welcome, view = connection.welcome, connection.view
    assert welcome is not None
    others = tuple(person.name for person in welcome.roster.seated if person.id != welcome.you)
    plays = view is not None and view.seat is not None and not view.winners
    return ticket._replace(others=others, unfinished=plays and not _is_gone(connection))
