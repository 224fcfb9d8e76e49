"""Finds the club that a player's command means."""

from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.home.club import ClubAccount
from pipspeak.home.network import MovedToHttps
from pipspeak.protocol.club import LookIn
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.credential import Credential
from pipspeak.session.tasks import run_now


def named_club(launch: Launch, command: str) -> ClubAccount:
    """That of the server that the command names, or else of the one last used."""
    club = launch.home.club
    if not (server := launch.flags.get("server") or run_now(club.last_server())):
        raise PipspeakError("flag-missing", name="--server", command=command)
    club.origin = run_now(find_origin(launch, server))
    return club


async def find_origin(launch: Launch, written: str) -> str:
    """A bare host name is asked whether it redirects to https, where a sign-in would be kept."""
    origin = read_origin(written, "--server")
    if "://" not in written and not launch.home.sign_ins.at(origin).token:
        try:
            await launch.network.ask(origin, LookIn(), Credential())
        except PipspeakError as error:
            # Any other refusal comes again to the command's own request.
            return error.origin if isinstance(error, MovedToHttps) else origin
    return origin
