"""Finds the club that a player's command means."""

from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.home.club import ClubAccount
from pipspeak.protocol.codes import read_origin
from pipspeak.session.tasks import run_now


def named_club(launch: Launch, command: str) -> ClubAccount:
    """That of the server that the command names, or else of the one last used."""
    club = launch.home.club
    if not (server := launch.flags.get("server") or run_now(club.last_server())):
        raise PipspeakError("flag-missing", name="--server", command=command)
    club.origin = read_origin(server, "--server")
    return club
