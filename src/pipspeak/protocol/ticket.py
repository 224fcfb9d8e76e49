"""What a device keeps for one seat at a shared table."""

from typing import NamedTuple

from pipspeak.protocol.codes import Link


class Ticket(NamedTuple):
    link: Link
    name: str
    token: str = ""
    master: bool = False
    others: tuple[str, ...] = ()
    unfinished: bool = True
    account: str = ""
    """The id of the account that has the seat. Nobody else is shown it."""
    watch: bool = False
    muted: bool = False
    company: bool = False
    """Others were still there when the player left."""
