"""`pipspeak host` opens a table for friends, here or on a server."""

from functools import partial

from pipspeak.cli.club.membership import link_to_own_seat
from pipspeak.cli.flags import flag_of
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.connection import Connection
from pipspeak.cli.online.hosting import host_again
from pipspeak.cli.online.remembered import latest_ticket
from pipspeak.cli.online.tables import SharedTables, play_at
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.engine import PipspeakError
from pipspeak.protocol.codes import read_origin

_ONLY_HERE = ("port", "bind", "address", "proxied", "cert", "key", "record", "file")


def run(launch: Launch) -> int:
    resumes = launch.flags.get("resume", False)
    if "file" in launch.flags and not resumes:
        raise PipspeakError("unknown-flag", value=launch.flags["file"], command="host")
    if resumes:
        _refuse_beside(launch, "--resume", [name for name in TABLE_FIELDS if name != "record"])
        _refuse_beside(launch, "--resume", ["listed"])
    if "server" in launch.flags:
        _refuse_beside(launch, "--server", _ONLY_HERE)
        return play_at(launch, partial(_on_server, launch, launch.flags["server"]))
    if "listed" in launch.flags:
        raise PipspeakError("listed-needs-server")
    if resumes:
        return play_at(launch, lambda _: host_again(launch))
    return play_at(launch, lambda tables: tables.host(launch.chosen_table()))


def _on_server(launch: Launch, server: str, tables: SharedTables) -> Connection:
    origin = read_origin(server, "--server")
    if "resume" not in launch.flags:
        return tables.open(launch.chosen_table(), origin, "listed" in launch.flags)
    if path := latest_ticket(launch, lambda each: each.master and each.link.origin == origin):
        return tables.return_to(str(path))
    if link := link_to_own_seat(launch, origin):
        return tables.join(link, watch=False)
    raise PipspeakError("no-table-to-resume")


def _refuse_beside(launch: Launch, flag: str, names: list[str] | tuple[str, ...]) -> None:
    for name in names:
        if name in launch.flags:
            called = "FILE" if name == "file" else flag_of(name)
            raise PipspeakError("flags-clash", name=called, other=flag)
