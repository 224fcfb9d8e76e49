"""What a player asks of a server's club, and what it answers."""

from typing import Literal, NamedTuple

from pipspeak.engine import PipspeakError, Rules
from pipspeak.plain import plain_name

NAME_LENGTHS = range(2, 25)
PASSWORD_LENGTHS = range(8, 129)
RECOVERY_DIGITS = 16
INVITATION_SECONDS = 600
ENDINGS = ("signed-out", "banned")
"""The refusals after which a token is of no more use."""
WhyEnded = Literal["password", "everywhere", "reset", "deleted", "expired"]


def signed_out(why: str | None) -> PipspeakError:
    """`why` is a fact and not a reason, so that any client knows to forget its token."""
    return PipspeakError("signed-out", **{why: 1} if why else {})


def checked_name(written: str) -> str:
    name = plain_name(written)
    if len(name) not in NAME_LENGTHS or not any(char.isalpha() for char in name):
        raise PipspeakError("account-name", least=NAME_LENGTHS[0], most=NAME_LENGTHS[-1])
    return name


def check_password(password: str, name: str = "") -> None:
    if len(password) not in PASSWORD_LENGTHS:
        raise PipspeakError("password-length", least=PASSWORD_LENGTHS[0], most=PASSWORD_LENGTHS[-1])
    if password.casefold() == name.casefold():
        raise PipspeakError("password-is-name")


class SignedIn(NamedTuple):
    name: str
    token: str
    mark: str
    """Shows later that this device has known the password, so no stranger's guesses bar it."""
    recovery: str = ""
    """The recovery code, which is sent only when a new one is made."""
    id: str = ""
    """The account's id, which no later account gets, even one of the same name."""


class ListedTable(NamedTuple):
    code: str
    master: str
    guest: bool
    """The master has no account."""
    rules: Rules
    seats: int
    free: int
    """Seats that a newcomer could take now."""
    lang: str
    playing: bool
    seeded: bool = False
    clock: int = 0
    """Seconds for a turn, or 0."""


class ListedTables(NamedTuple):
    tables: tuple[ListedTable, ...]


class Invitation(NamedTuple):
    name: str
    code: str


Bond = Literal["on", "off", "asking", "asked", "blocked", "none"]
"""A friend is on or off. One who is `asking` waits for this player, and one `asked` is awaited."""


class Contact(NamedTuple):
    name: str
    bond: Bond


class Contacts(NamedTuple):
    people: tuple[Contact, ...]


class Overview(NamedTuple):
    name: str
    """Empty for a guest."""
    sign_ups: bool
    seats: tuple[ListedTable, ...] = ()
    """The tables at which this account has a seat."""
    people: tuple[Contact, ...] = ()
    invitations: tuple[Invitation, ...] = ()


class LadderRow(NamedTuple):
    place: int
    name: str
    rating: int
    matches: int
    wins: int


class Ladder(NamedTuple):
    own: LadderRow | None
    top: tuple[LadderRow, ...]
    players: int


class ClubMatch(NamedTuple):
    number: int
    """It rises with each of an account's matches."""
    name: str
    record: str


class Matches(NamedTuple):
    played: tuple[ClubMatch, ...]
    id: str = ""
    """The id of the account that played them, as in `SignedIn`."""


class Found(NamedTuple):
    code: str | None


class Sought(NamedTuple):
    """With a `pairing`, the seeker joins the table that has the `code`, or else opens one."""

    rival: str = ""
    """Someone who waits too. With no pairing, one of the two has yet to be ready."""
    guest: bool = False
    code: str | None = None
    pairing: str = ""


class Done(NamedTuple):
    pass


class LookIn(NamedTuple):
    pass


class SignUp(NamedTuple):
    name: str
    password: str


class SignIn(NamedTuple):
    name: str
    password: str


class Recover(NamedTuple):
    name: str
    code: str
    password: str
    """The new password."""


class SignOut(NamedTuple):
    everywhere: bool = False


class ChangePassword(NamedTuple):
    old: str
    password: str


class RenewRecovery(NamedTuple):
    password: str


class DeleteAccount(NamedTuple):
    password: str


class ListTables(NamedTuple):
    pass


class FindGame(NamedTuple):
    game: str
    lang: str


class Seek(NamedTuple):
    """Asked again and again, for as long as the player seeks."""

    id: str
    """Random, and the same each time."""
    game: str
    lang: str = "en"
    name: str = ""
    """A guest's."""
    ready: bool = True
    """Else they are only told of a rival."""
    known: str = ""
    """The last answer's rival. An answer that would say no more is held back for a while."""
    passed: tuple[str, ...] = ()
    """The codes of tables that have not seated them."""
    number: int = 0
    """It counts up, since requests may arrive out of order. An overtaken one changes nothing."""


class StopSeeking(NamedTuple):
    id: str
    code: str | None = None
    """The table that they have opened for their rival."""


class ListContacts(NamedTuple):
    pass


class Relate(NamedTuple):
    name: str
    how: Literal["add", "drop", "block", "unblock"]
    lifts_block: bool = False
    """Without it, adding someone whom the player has blocked is refused."""


class Invite(NamedTuple):
    name: str
    code: str


class Dismiss(NamedTuple):
    """Drops this player's invitation, once it has been taken up or turned down."""

    name: str


class ReadLadder(NamedTuple):
    game: str


class ListMatches(NamedTuple):
    after: int = 0


Request = (
    LookIn
    | SignUp
    | SignIn
    | Recover
    | SignOut
    | ChangePassword
    | RenewRecovery
    | DeleteAccount
    | ListTables
    | FindGame
    | Seek
    | StopSeeking
    | ListContacts
    | Relate
    | Invite
    | Dismiss
    | ReadLadder
    | ListMatches
)
Signing = SignUp | SignIn | Recover | ChangePassword | RenewRecovery
WITH_A_PASSWORD = (SignUp, SignIn, Recover, ChangePassword, RenewRecovery, DeleteAccount)


class Invited(NamedTuple):
    invitation: Invitation
    sent: int


class Rated(NamedTuple):
    number: int
    rating: int
    change: int


class Withdrawn(NamedTuple):
    """An invitation that was told no longer stands."""

    invitation: Invitation
    sent: int


class Befriending(NamedTuple):
    """Someone asks to be friends, or has accepted."""

    contact: Contact
    sent: int


ClubNews = Invited | Withdrawn | Rated | Befriending
"""It comes wherever the player is, and may come again after a broken connection."""
