"""A member of a table, with the connection that they are on."""

from dataclasses import dataclass
from typing import Protocol

from pipspeak.net.limits import Allowance
from pipspeak.net.seating import Member
from pipspeak.protocol.news import News


class Peer(Protocol):
    def tell(self, news: News) -> None:
        """Never waits. A final refusal also ends the connection."""


@dataclass(eq=False, slots=True)
class Guest:
    member: Member
    peer: Peer
    paces: bool
    chat: Allowance
    changes: Allowance
    spoken: int = -1
    skipping: bool = False
    told_not_saving: bool = False
