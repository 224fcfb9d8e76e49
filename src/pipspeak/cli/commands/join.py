"""`pipspeak join` sits at a friend's table, or with no link returns to the latest."""

from pipspeak.cli.club.membership import link_to_own_seat
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import tokens_of
from pipspeak.cli.online.tables import play_at
from pipspeak.engine import PipspeakError


def run(launch: Launch) -> int:
    flags = launch.flags
    if "url" in flags:
        return play_at(launch, lambda tables: tables.join(flags["url"], "watch" in flags))
    kept = tokens_of(launch).latest_first(name=flags.get("name"))
    if latest := next(kept, None):
        return play_at(launch, lambda tables: tables.return_to(str(latest.path)))
    if link := link_to_own_seat(launch):
        return play_at(launch, lambda tables: tables.join(link, watch=False))
    raise PipspeakError("no-table-to-rejoin")
