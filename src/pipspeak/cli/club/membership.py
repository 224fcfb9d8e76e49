"""A home folder's dealings with one club, outside any screen."""

import asyncio
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from pipspeak.atomic import write_atomically
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.records import keep_record
from pipspeak.cli.online.remembered import recall
from pipspeak.engine import PipspeakError
from pipspeak.net.client.club import ClubClient
from pipspeak.net.client.passes import passes_of
from pipspeak.protocol.club import ListMatches, LookIn
from pipspeak.protocol.codes import read_origin
from pipspeak.protocol.news import MatchRecord

_MOST_PAGES = 300


def client_for(launch: Launch, command: str) -> ClubClient:
    """For the server that the command names, or else the one last used."""
    passes = passes_of(launch.home)
    if "server" in launch.flags:
        return ClubClient(read_origin(launch.flags["server"], "--server"), passes)
    if (origin := recall(launch).server or passes.latest_server()) is None:
        raise PipspeakError("flag-missing", name="--server", command=command)
    return ClubClient(origin, passes)


def link_to_own_seat(launch: Launch, origin: str | None = None) -> str | None:
    """For a device that has never been at the account's table. A match in play comes first."""
    passes = passes_of(launch.home)
    if (origin := origin or passes.latest_server()) is None:
        return None
    client = ClubClient(origin, passes)
    seats = asyncio.run(client.ask(LookIn())).seats if client.credential.token else ()
    return f"{origin}/{seats[0].code}" if seats else None


async def fetch_matches(client: ClubClient, folder: Path) -> None:
    """Each comes once, so one that the player deleted stays deleted. A failure waits till later."""
    with suppress(PipspeakError):
        for _ in range(_MOST_PAGES if client.credential.token else 0):
            asked = client.credential
            played = (await client.ask(ListMatches(asked.fetched))).played
            if not played or client.credential.token != asked.token:
                return
            for match in played:
                keep_record(folder, MatchRecord(match.name, match.record))
            client.keep(client.credential._replace(fetched=played[-1].number))


async def save_own_data(client: ClubClient, folder: Path) -> str:
    data, stamp = await client.own_data(), time.strftime("%Y-%m-%d")
    paths = (folder.absolute() / f"my-data-{stamp}-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        write_atomically(path, data, sync=True, keep_mode=False)
    except OSError as error:
        raise PipspeakError("unwritable", path=path, cause=error) from error
    return str(path)
