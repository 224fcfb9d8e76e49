"""`pipspeak join` sits at a friend's table, or with no link returns to the latest."""

from pipspeak.cli.club.membership import link_to_own_seat
from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import latest_ticket
from pipspeak.cli.online.tables import play_at
from pipspeak.engine import PipspeakError
from pipspeak.plain import name_key


def run(launch: Launch) -> int:
    flags = launch.flags
    if "url" in flags:
        return play_at(launch, lambda tables: tables.join(flags["url"], "watch" in flags))
    name = flags.get("name")
    latest = latest_ticket(launch, lambda each: not name or name_key(each.name) == name_key(name))
    if latest:
        return play_at(launch, lambda tables: tables.return_to(str(latest)))
    if link := link_to_own_seat(launch):
        return play_at(launch, lambda tables: tables.join(link, watch=False))
    raise PipspeakError("no-table-to-rejoin")
