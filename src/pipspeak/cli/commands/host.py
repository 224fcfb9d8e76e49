"""`pipspeak host` opens a table for friends, here or on a server."""

from pipspeak.cli.club_server import find_origin
from pipspeak.cli.flags import flag_of
from pipspeak.cli.launch import Launch
from pipspeak.cli.shared_table import play_at
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.engine import PipspeakError
from pipspeak.session.friends.effects import Admission
from pipspeak.session.tasks import run_now

_ONLY_HERE = ("port", "bind", "address", "proxied", "cert", "key", "record", "file")


def run(launch: Launch) -> int:
    resumes = launch.flags.get("resume", False)
    if "file" in launch.flags and not resumes:
        raise PipspeakError("unknown-flag", value=launch.flags["file"], command="host")
    if resumes:
        _refuse_beside(launch, "--resume", [name for name in TABLE_FIELDS if name != "record"])
        _refuse_beside(launch, "--resume", ["listed"])
    friends = launch.home.friends
    friends.clock = launch.flags.get("clock", 0)
    if "server" in launch.flags:
        _refuse_beside(launch, "--server", _ONLY_HERE)
        return play_at(launch, lambda: run_now(_on_server(launch)))
    if "listed" in launch.flags:
        raise PipspeakError("listed-needs-server")
    if resumes:
        return play_at(launch, launch.network.hosting.host(friends.hello()).open_latest)
    return play_at(launch, lambda: run_now(friends.host(launch.chosen_table(), None)))


async def _on_server(launch: Launch) -> Admission:
    origin, friends = await find_origin(launch, launch.flags["server"]), launch.home.friends
    if "resume" not in launch.flags:
        return await friends.open(launch.chosen_table(), origin, listed="listed" in launch.flags)
    if table := friends.latest_table(lambda each: each.master and each.link.origin == origin):
        return await friends.return_to(table)
    if link := await launch.home.club.link_to_own_seat(origin):
        return await friends.join(link)
    raise PipspeakError("no-table-to-resume")


def _refuse_beside(launch: Launch, flag: str, names: list[str] | tuple[str, ...]) -> None:
    for name in names:
        if name in launch.flags:
            called = "FILE" if name == "file" else flag_of(name)
            raise PipspeakError("flags-clash", name=called, other=flag)
