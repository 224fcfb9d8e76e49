"""`pipspeak serve` runs many tables, with no player of its own."""

import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipspeak.cli.club_database import club_for
from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import private_folder
from pipspeak.folder.lock import claim
from pipspeak.net.club.routes import add_club
from pipspeak.net.faults import logging_to
from pipspeak.net.server.collecting import Collector
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.endpoint import Endpoint, chosen_endpoint, server_config
from pipspeak.net.server.limits import Limits
from pipspeak.net.server.server import Server
from pipspeak.plain import printable
from pipspeak.protocol.codes import USUAL_PORT

# The club's threads give way to the tables this often.
_SWITCH_SECONDS = 0.0005


def run(launch: Launch) -> None:
    place, prefix = chosen_endpoint(launch.flags), launch.flags.get("prefix")
    folder = launch.folder.path / "tables" / ("served" if prefix is None else f"served-{prefix}")
    limits = Limits(**{n: launch.flags[n] for n in ("tables", "connections") if n in launch.flags})
    config = server_config(launch.flags, launch.preferences, folder)
    config = config._replace(public=True, prefix=prefix, limits=limits)
    _allow_open_files(2 * (limits.tables + limits.connections) + 256)
    with _sole_use_of(folder), logging_to(logging.StreamHandler(), refusals=True):
        asyncio.run(_serve(launch, place, config))


async def _serve(launch: Launch, place: Endpoint, config: ServerConfig) -> None:
    server, stop, words = Server(config), asyncio.Event(), launch.words
    with suppress(NotImplementedError):
        for ending in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, stop.set)
    club = club_for(launch, config.folder)
    try:
        server.read_catalogues()
        if club:
            add_club(server, club, config)
            await club.open()
        server.tables.restore()
        server.collector = Collector()
        server.collector.keep_searching_the_young()
        sys.setswitchinterval(_SWITCH_SECONDS)
        port = launch.flags.get("port", USUAL_PORT)
        try:
            port = await server.listen(place.bind, port, place.tls)
        except OSError as error:
            raise place.cannot_listen(port, error) from error
        origin, count = place.friends_origin(port), len(server.tables.by_code)
        print(words.text("serve-ready", link=f"{origin}/", count=count), flush=True)
        if place.is_private and not config.proxied:
            print(words.text("online-private"), flush=True)
        if club is None:
            print(words.text("club-how-to-add"), flush=True)
        elif made_in := club.database.made_in:
            print(words.text("club-made", path=printable(str(made_in))), flush=True)
        await stop.wait()
    finally:
        failures = await server.close()
        if club:
            await club.close()
    if failures:
        count, cause = len(failures), failures[0]
        raise PipspeakError("tables-not-saved", count=count, path=config.folder, cause=cause)


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    try:
        private_folder(folder.parent)
        private_folder(folder)
        lock = (folder / "lock").open("ab", buffering=0)
    except OSError as error:
        raise PipspeakError("unwritable", path=folder, cause=error) from error
    with lock:
        if not claim(lock):
            raise PipspeakError("folder-served", path=folder)
        yield


def _allow_open_files(count: int) -> None:
    """The usual soft limit, 1,024, is less than 200 full tables need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
