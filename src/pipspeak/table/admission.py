"""The one rule for who may sit where. A link, a return, an invitation and a search all ask it."""

from enum import StrEnum
from typing import NamedTuple

from pipspeak.plain import name_key
from pipspeak.protocol.setup import Hello
from pipspeak.table.seating import Member, Seating


class Verdict(StrEnum):
    """A refusal's value is its reason."""

    SITS = "sits"
    WATCHES = "watches"
    LOCKED = "table-locked"
    REMOVED = "removed"
    HAS_BLOCKED = "blocked-there"

    @property
    def refuses(self) -> bool:
        return self not in (Verdict.SITS, Verdict.WATCHES)


class Applicant(NamedTuple):
    """Someone who asks for a place. Every number is an account's."""

    name: str = ""
    """As `name_key` gives it. Empty for a default name, which strangers share."""
    account: int | None = None
    blocks: frozenset[int] = frozenset()
    blockers: frozenset[int] = frozenset()
    inviters: frozenset[int] = frozenset()
    pairing: str = ""
    """Shared by two whom the club's queue has brought together."""
    was_removed: bool = False
    """They show the token of someone who was."""


class Terms(NamedTuple):
    """All that the rule needs of a table, which other servers are told too."""

    master: int | None = None
    company: frozenset[int] = frozenset()
    """The accounts of the master, and of each player who has not left."""
    free: int = 0
    held_for: frozenset[int | str] = frozenset()
    """An account or a pairing, for each free seat that is being kept."""
    locked: bool = False
    barred_names: frozenset[str] = frozenset()
    barred_accounts: frozenset[int] = frozenset()
    in_play: bool = False

    @property
    def spare(self) -> int:
        """The seats that a stranger could take."""
        return max(0, self.free - len(self.held_for))


def verdict_on(who: Applicant, terms: Terms, member: Member | None = None) -> Verdict:
    """A `member` is known there. No block costs them a match, or a seat that they never left."""
    stays = member is not None and not member.left
    if member is not None and member.seat is not None and (stays or terms.in_play):
        return Verdict.SITS
    others = terms.company - {who.account}
    if not others.isdisjoint(who.blockers) and not (stays and who.account == terms.master):
        # Nobody is told that they are blocked.
        return Verdict.LOCKED
    if not others.isdisjoint(who.blocks):
        return Verdict.WATCHES if stays else Verdict.HAS_BLOCKED
    if member is None and terms.master not in who.inviters:
        if who.was_removed or who.name in terms.barred_names:
            return Verdict.REMOVED
        if who.account in terms.barred_accounts:
            return Verdict.REMOVED
        if terms.locked:
            return Verdict.LOCKED
    is_awaited = who.pairing in terms.held_for or not terms.company.isdisjoint(who.inviters)
    return Verdict.SITS if (terms.free if is_awaited else terms.spare) else Verdict.WATCHES


def terms_of(seating: Seating, *, in_play: bool, asking: Member | None = None) -> Terms:
    """Those who already wait for a seat come before whoever is `asking`."""
    master = seating.member(seating.master)
    company = [m for m in seating.members if m is master or (m.seat is not None and not m.left)]
    waiting = [m for m in seating.connected if m.seat is None and m.wants_seat and m is not asking]
    # In a lobby, they wait only because the free seats are held.
    ahead = len(waiting[: max(0, seating.unheld_seats)])
    return Terms(
        master.account if master else None,
        frozenset(each.account for each in company if each.account is not None),
        0 if in_play else max(0, seating.setup.seats - len(seating.staying) - ahead),
        frozenset(seating.holds),
        seating.locked,
        frozenset(seating.barred_names),
        frozenset(seating.barred_accounts),
        in_play,
    )


def applicant_in(hello: Hello) -> Applicant:
    return Applicant("" if hello.nameless else name_key(hello.name), pairing=hello.pairing)


def shut_out_by_blocks(seating: Seating, *, in_play: bool) -> list[Member]:
    """A block puts out nobody who has a match to finish, is the master, or had a seat first."""
    return [
        other
        for other in seating.members
        if not (other.left or (in_play and other.seat is not None) or other.id == seating.master)
        and any(_puts_out(seating, member, other) for member in seating.members)
    ]


def parted_by_own_blocks(seating: Seating, *, in_play: bool) -> list[Member]:
    """Between matches, players who block someone whom `shut_out_by_blocks` has let stay."""
    staying = [] if in_play else [member for member in seating.members if not member.left]
    company = {m.account for m in staying if m.seat is not None or m.id == seating.master}
    return [m for m in staying if m.seat is not None and not company.isdisjoint(m.blocks)]


def _puts_out(seating: Seating, member: Member, other: Member) -> bool:
    if other.account not in member.blocks or member.left:
        return False
    came_first = member.seat is not None and (other.seat is None or member.id < other.id)
    return came_first or member.id == seating.master
