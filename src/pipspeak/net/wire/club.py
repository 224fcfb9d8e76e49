"""The club's routes. Each takes one JSON object and gives one, with the fields of their types."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from pipspeak.engine import MalformedError, Rules, RulesError
from pipspeak.engine.rules import changed_options, rules_from
from pipspeak.plain import plain_name
from pipspeak.protocol import club
from pipspeak.protocol.codes import read_code
from pipspeak.protocol.fields import Json

Value = TypeVar("Value")


class Route(NamedTuple):
    path: str
    answer: type


ROUTES: dict[type, Route] = {
    club.LookIn: Route("/club/overview", club.Overview),
    club.SignUp: Route("/club/sign-up", club.SignedIn),
    club.SignIn: Route("/club/sign-in", club.SignedIn),
    club.Recover: Route("/club/recover", club.SignedIn),
    club.SignOut: Route("/club/sign-out", club.Done),
    club.ChangePassword: Route("/club/password", club.SignedIn),
    club.RenewRecovery: Route("/club/recovery-code", club.SignedIn),
    club.DeleteAccount: Route("/club/delete", club.Done),
    club.ListTables: Route("/club/tables", club.ListedTables),
    club.FindGame: Route("/club/find", club.Found),
    club.Seek: Route("/club/seek", club.Sought),
    club.StopSeeking: Route("/club/stop-seeking", club.Done),
    club.ListContacts: Route("/club/people", club.Contacts),
    club.Relate: Route("/club/relate", club.Contact),
    club.Invite: Route("/club/invite", club.Contact),
    club.Dismiss: Route("/club/dismiss", club.Done),
    club.ReadLadder: Route("/club/ratings", club.Ladder),
    club.ListMatches: Route("/club/matches", club.Matches),
}
DATA_PATH = "/club/data"
SOCKET_PATH = "/club/ws"
NEWS: dict[str, type[club.ClubNews]] = {
    "invited": club.Invited,
    "withdrawn": club.Withdrawn,
    "rated": club.Rated,
    "befriending": club.Befriending,
}
_WHOLE = range(2**53)
_NAMES = ("name", "master", "lang", "game", "recovery", "rival", "known")
_WITH_A_TABLE = (
    *(club.ListedTable, club.Invitation, club.Invite),
    *(club.Found, club.Sought, club.StopSeeking),
)


def as_json(value: Any) -> Any:
    """The result may be shared, and is not to be changed."""
    return _listing_json(value) if type(value) is club.ListedTable else _as_json(value)


@lru_cache(maxsize=2048)
def _listing_json(listing: club.ListedTable) -> Any:
    """The same few hundred go to everyone who asks, while every table waits."""
    return _as_json(listing)


def _as_json(value: Any) -> Any:
    if isinstance(value, Rules):
        return changed_options(value)
    if not isinstance(value, tuple):
        return value
    parts = [as_json(part) if isinstance(part, tuple | Rules) else part for part in value]
    names = getattr(value, "_fields", None)
    return parts if names is None else dict(zip(names, parts, strict=True))


def from_json(kind: type[Value], source: Json) -> Value:
    """Trusts none of it. A field that has a default may be missing."""
    given = kind._field_defaults | {  # type: ignore[attr-defined]
        name: _read(hint, source[name], name)
        for name, hint in _hints(kind).items()
        if name in source
    }
    if missing := [name for name in _hints(kind) if name not in given]:
        raise MalformedError("bad-field", name=missing[0])
    if kind in _WITH_A_TABLE and given["code"] is not None:
        given["code"] = read_code(given["code"])
        if given["code"] is None:
            raise MalformedError("bad-field", name="code")
    return kind(**given)


_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def _read(hint: Any, value: Any, name: str) -> Any:
    form, parts = get_origin(hint), get_args(hint)
    if form is UnionType and NoneType in parts:
        return None if value is None else _read(parts[0], value, name)
    if form is tuple and type(value) is list:
        items = []
        for item in value:
            # A table of a game that this version lacks hides no other.
            with suppress(RulesError):
                items.append(_read(parts[0], item, name))
        return tuple(items)
    if type(value) is dict and hint is Rules:
        return rules_from(value)
    if type(value) is dict and hasattr(hint, "_fields"):
        return from_json(hint, value)
    if form is Literal and value in parts:
        return value
    if type(value) is hint and (hint is not int or abs(value) in _WHOLE):
        return plain_name(value) if name in _NAMES else value
    raise MalformedError("bad-field", name=name)
