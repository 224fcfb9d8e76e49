"""What a club's screens can ask for. The home keeps the sign-in, and no screen sees it."""

from typing import NamedTuple, Protocol, overload

from pipspeak.protocol import club


class Entered(NamedTuple):
    origin: str
    private: bool
    """A password may be sent there."""
    overview: club.Overview


class ClubEffects(Protocol):
    async def last_server(self) -> str | None: ...

    async def enter(self, server: str) -> Entered:
        """`server` is as it was typed. Whatever is asked afterwards goes to its club."""

    async def save_own_data(self) -> str | None:
        """Gives where the copy is, or None for a download."""

    @overload
    async def ask(self, request: club.LookIn) -> club.Overview: ...
    @overload
    async def ask(self, request: club.ListTables) -> club.ListedTables: ...
    @overload
    async def ask(self, request: club.Seek) -> club.Sought: ...
    @overload
    async def ask(self, request: club.StopSeeking) -> club.Done: ...
    @overload
    async def ask(self, request: club.ListContacts) -> club.Contacts: ...
    @overload
    async def ask(self, request: club.Relate | club.Invite) -> club.Contact: ...
    @overload
    async def ask(self, request: club.ReadLadder) -> club.Ladder: ...
    @overload
    async def ask(self, request: club.Signing) -> club.SignedIn: ...
    @overload
    async def ask(self, request: club.SignOut | club.Dismiss | club.DeleteAccount) -> club.Done: ...
