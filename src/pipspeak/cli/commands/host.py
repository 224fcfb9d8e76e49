"""`pipspeak host` opens a table for friends, here or on a server."""

from pipspeak.cli.flags import flag_of
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.joining import hello_from, join, tokens_of
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import setup_for
from pipspeak.engine import PipspeakError
from pipspeak.net.wire.codes import NEW, Link, read_origin
from pipspeak.protocol.setup import Setup

_ONLY_HERE = ("port", "bind", "address", "proxied", "cert", "key", "record", "file")


def run(launch: Launch) -> int:
    resumes = launch.flags.get("resume", False)
    if "file" in launch.flags and not resumes:
        raise PipspeakError("unknown-flag", value=launch.flags["file"], command="host")
    if resumes:
        _refuse_beside(launch, "--resume", [name for name in TABLE_FIELDS if name != "record"])
    if "server" not in launch.flags:
        from pipspeak.cli.online.hosting import host_again, host_new

        return host_again(launch) if resumes else host_new(launch, _setup(launch))
    _refuse_beside(launch, "--server", _ONLY_HERE)
    origin = read_origin(launch.flags["server"], "--server")
    if not resumes:
        return join(launch, Link(origin, NEW), hello_from(launch)._replace(open=_setup(launch)))
    if (ticket := next(tokens_of(launch).hosted_at(origin), None)) is None:
        raise PipspeakError("no-table-to-resume")
    return join(
        launch, ticket.link, hello_from(launch)._replace(name=ticket.name, token=ticket.token)
    )


def _setup(launch: Launch) -> Setup:
    timing = {"pace": launch.value("pace"), "clock": launch.flags.get("clock", 0)}
    return setup_for(launch.chosen_table())._replace(**timing)


def _refuse_beside(launch: Launch, flag: str, names: list[str] | tuple[str, ...]) -> None:
    for name in names:
        if name in launch.flags:
            called = "FILE" if name == "file" else flag_of(name)
            raise PipspeakError("flags-clash", name=called, other=flag)
