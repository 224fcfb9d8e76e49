"""What a tab needs of wherever its session runs."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from pipspeak.home.network import Network
from pipspeak.narration.words import Words
from pipspeak.page.words import page_words
from pipspeak.protocol.fields import Json
from pipspeak.session.tasks import Resume

Stop = Callable[[], object]


class Runtime(NamedTuple):
    clock: Callable[[], float]
    call_later: Callable[[float, Callable[[], None]], Stop]
    beside: Callable[[Callable[[], Any], Resume], Stop]
    """The work may go to another process."""
    seconds_to_hear: Callable[[str, int], float]
    log_fault: Callable[[Exception], None]
    transfers: set[object]
    """The exports and imports that are under way, in every tab."""
    catalogue: Callable[[str], Words] = page_words


class TabSocket(NamedTuple):
    put: Callable[[Json], None]
    hang_up: Callable[[], None]


class TabNetwork(Network, Protocol):
    """A tab's seat is tied to its own connection, which may break while its session lives on."""

    def note_heard(self, at: int, chat: int) -> None: ...

    def pause(self) -> None:
        """The tab's connection has broken, so its seat waits."""

    async def rejoin(self, heard: tuple[int, int]) -> None:
        """Takes the seat again once the tab has reconnected, and delivers what it missed."""
