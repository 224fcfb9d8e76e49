"""`pipspeak join` sits at a friend's table."""

from pipspeak.cli.call import Call
from pipspeak.cli.online.visiting import hello_from, tokens_of, visit
from pipspeak.narration.problems import explain
from pipspeak.net.wire.codes import read_link
from pipspeak.records.errors import RecordError


def run(call: Call) -> int:
    link, hello = read_link(call.flags["url"]), hello_from(call)
    try:
        ticket = tokens_of(call).find(link.code, hello.name, watch=hello.watch)
    except RecordError as error:
        return visit(call, link, hello, [explain(call.words, error)])
    return visit(call, link, hello._replace(token=ticket.token if ticket else None))
