"""`pipspeak host` opens a table for friends, here or on a server."""

from pipspeak.cli.call import Call
from pipspeak.cli.flags import flag_of
from pipspeak.cli.online.visiting import hello_from, tokens_of, visit
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import setup_for
from pipspeak.engine import PipspeakError
from pipspeak.net.wire.codes import NEW, Link, read_origin
from pipspeak.protocol.setup import Setup

_ONLY_HERE = ("port", "bind", "address", "proxied", "cert", "key", "record", "file")


def run(call: Call) -> int:
    resumes = call.flags.get("resume", False)
    if "file" in call.flags and not resumes:
        raise PipspeakError("unknown-flag", value=call.flags["file"], command="host")
    if resumes:
        _refuse_beside(call, "--resume", [name for name in TABLE_FIELDS if name != "record"])
    if "server" not in call.flags:
        from pipspeak.cli.online.hosting import host_again, host_new

        return host_again(call) if resumes else host_new(call, _setup(call))
    _refuse_beside(call, "--server", _ONLY_HERE)
    origin = read_origin(call.flags["server"], "--server")
    if not resumes:
        return visit(call, Link(origin, NEW), hello_from(call)._replace(open=_setup(call)))
    if (ticket := next(tokens_of(call).hosted_at(origin), None)) is None:
        raise PipspeakError("no-table-to-resume")
    return visit(call, ticket.link, hello_from(call)._replace(name=ticket.name, token=ticket.token))


def _setup(call: Call) -> Setup:
    timing = {"pace": call.value("pace"), "clock": call.flags.get("clock", 0)}
    return setup_for(call.chosen_table())._replace(**timing)


def _refuse_beside(call: Call, flag: str, names: list[str] | tuple[str, ...]) -> None:
    for name in names:
        if name in call.flags:
            called = "FILE" if name == "file" else flag_of(name)
            raise PipspeakError("flags-clash", name=called, other=flag)
