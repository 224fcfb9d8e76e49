"""`pipspeak join` sits at a friend's table, or with no link returns to the latest."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.shared_table import play_at
from pipspeak.engine import PipspeakError
from pipspeak.plain import name_key
from pipspeak.session.friends.effects import Admission
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> int:
    return play_at(launch, lambda: run_now(_join(launch)))


async def _join(launch: Launch) -> Admission:
    flags, friends = launch.flags, launch.home.friends
    if "url" in flags:
        # Only here, since the name in a menu may be that of whoever used this computer first.
        friends.takes_over = True
        return await friends.join(flags["url"], watch="watch" in flags)
    name = name_key(flags.get("name", ""))
    if latest := friends.latest_table(lambda each: name in ("", name_key(each.name))):
        return await friends.return_to(latest)
    if link := await launch.home.club.link_to_own_seat():
        return await friends.join(link)
    raise PipspeakError("no-table-to-rejoin")
