"""What a server's tables ask of its club, if it has one."""

from typing import TYPE_CHECKING, Protocol

from pipspeak.protocol.news import News
from pipspeak.protocol.setup import Hello
from pipspeak.table.effects import Effect
from pipspeak.table.seating import Member

if TYPE_CHECKING:
    from pipspeak.net.server.table import ServedTable


class ClubHooks(Protocol):
    async def look_up(self, hello: Hello) -> None:
        """Finds out what `recognise` will need, which cannot wait. Refuses an ended sign-in."""

    def recognise(
        self, table: "ServedTable", hello: Hello, new_token: str | None
    ) -> tuple[Hello, Member | None]:
        """The hello as the table should take it, and the member, if no token would find them."""

    def seat(self, table: "ServedTable", hello: Hello, member: Member, *, opens: bool) -> None:
        """They are about to be welcomed."""

    def disconnect(self, table: "ServedTable", member: Member) -> None:
        """Their connection has gone."""

    def filter_chat(self, table: "ServedTable", who: int, news: News) -> News | None:
        """Without the chat of anyone whom this member blocks."""

    def watch(self, table: "ServedTable", effect: Effect) -> None:
        """After each effect but a `Tell`."""

    def forget(self, table: "ServedTable") -> None:
        """The table is being deleted."""
