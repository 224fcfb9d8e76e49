"""`pipspeak join` sits at a friend's table, or with no link returns to the latest."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import tokens_of
from pipspeak.cli.online.tables import play_at
from pipspeak.engine import PipspeakError


def run(launch: Launch) -> int:
    flags = launch.flags
    if "url" in flags:
        return play_at(launch, lambda tables: tables.join(flags["url"], "watch" in flags))
    kept = tokens_of(launch).latest_first(name=flags.get("name"))
    if (latest := next(kept, None)) is None:
        raise PipspeakError("no-table-to-rejoin")
    return play_at(launch, lambda tables: tables.return_to(str(latest.path)))
