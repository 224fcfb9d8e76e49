"""What a club's screens ask of a driver. The driver keeps the sign-in, and no screen sees it."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pipspeak.protocol.club import Overview, Request


class RecallClub(NamedTuple):
    """Gives the address of the server last used, if any. A page has only its own."""


class EnterClub(NamedTuple):
    """Gives `Entered`. Whatever is asked afterwards goes to this club."""

    server: str | None = None
    """As typed. None is the driver's own."""


class Entered(NamedTuple):
    origin: str
    private: bool
    """A password may be sent there."""
    overview: "Overview"


class AskClub(NamedTuple):
    """Gives the request's answer."""

    request: "Request"


class SaveOwnData(NamedTuple):
    """Gives where the copy is, or None if the driver tells that itself."""
