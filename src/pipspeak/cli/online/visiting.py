"""Connects to a table, and plays there until the player leaves."""

from collections.abc import Sequence

from pipspeak.cli.app import open_app
from pipspeak.cli.call import Call
from pipspeak.cli.main import REFUSED
from pipspeak.cli.online.shared_game import SharedGame
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.narration.online_words import refusal
from pipspeak.narration.problems import explain
from pipspeak.net.client.client import Client
from pipspeak.net.client.tokens import Ticket, Tokens
from pipspeak.net.loop_thread import LoopThread
from pipspeak.net.wire.codes import Link
from pipspeak.protocol.news import Refused, Welcome
from pipspeak.protocol.setup import Hello


def tokens_of(call: Call) -> Tokens:
    return Tokens(call.home / "tokens")


def hello_from(call: Call) -> Hello:
    watch, paces = call.flags.get("watch", False), call.value("pace") > 0
    return Hello(call.player_name, call.words.lang, watch=watch, paces=paces)


def visit(call: Call, link: Link, hello: Hello, notices: Sequence[Message] = ()) -> int:
    """At another's server, where a kept token brings the player back to their seat."""
    with LoopThread() as thread:
        client = Client(link, hello)
        answer = thread.run(client.connect())
        if isinstance(answer, Welcome) and answer.token:
            ticket = Ticket(client.link, hello.name, answer.token, master=hello.open is not None)
            try:
                tokens_of(call).keep(ticket, watch=hello.watch)
            except PipspeakError as error:
                notices = [*notices, explain(call.words, error)]
        return sit(call, thread, client, answer, str(client.link), notices)


def sit(
    call: Call,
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
            call.warn(refusal(call.words, answer))
            return REFUSED
        with open_app(call) as app:
            game = SharedGame(app, thread, client, answer, link, hosts=hosting is not None)
            game.run(notices, hosting or ())
        ended = game.refusal and game.refusal.error.reason
        return 0 if ended in (None, "table-closed") else REFUSED
    finally:
        thread.run(client.close(on_purpose=hosting is None))
