"""`pipspeak join` sits at a friend's table."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.joining import hello_from, join, tokens_of
from pipspeak.narration.problems import explain
from pipspeak.net.wire.codes import read_link
from pipspeak.records.errors import RecordError


def run(launch: Launch) -> int:
    link, hello = read_link(launch.flags["url"]), hello_from(launch)
    try:
        ticket = tokens_of(launch).find(link.code, hello.name, watch=hello.watch)
    except RecordError as error:
        return join(launch, link, hello, [explain(launch.words, error)])
    return join(launch, link, hello._replace(token=ticket.token if ticket else None))
