"""The orders of the table menu, which change the seating and not the match."""

from pipspeak.bots import LEVELS
from pipspeak.engine import PipspeakError
from pipspeak.engine.seating import check_table
from pipspeak.protocol.news import Change
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import larger_table, may_be_one_person, powers
from pipspeak.protocol.roster import Roster
from pipspeak.protocol.setup import Setup
from pipspeak.table.seating import Member, Seating

NEED_THE_LOBBY = frozenset({Ask.SETUP, Ask.PLACE, Ask.GROW, Ask.PARTNER})
_MOST_SECONDS = 3600


def check_order(seating: Seating, roster: Roster, member: Member, order: Order) -> None:
    """Raises unless `change_seating` can carry it out."""
    if not (seating.shared or order.ask is Ask.PACE) or not _may_order(roster, member, order):
        raise PipspeakError("not-allowed")
    if order.ask is Ask.SIT and seating.is_kept_apart(member):
        raise PipspeakError("blocked-there")
    if order.ask is Ask.SETUP:
        if (setup := order.setup) is None or not setup.levels or set(setup.levels) - set(LEVELS):
            raise PipspeakError("not-allowed")
        check_table(setup.rules, setup.seats)
        if setup.seats < (count := len(seating.staying)):
            raise PipspeakError("too-few-seats", count=count)
    elif order.ask in NEED_THE_LOBBY and order.who:
        other = seating.member(order.who)
        if other not in seating.staying:
            raise PipspeakError("not-allowed")


def _may_order(roster: Roster, member: Member, order: Order) -> bool:
    # The menu offers a few clocks, but the master may set any.
    if order.ask is Ask.PACE or (order.ask is Ask.CLOCK and not (roster.rated and roster.in_play)):
        return member.id == roster.master and 0 <= order.seconds + order.pace <= _MOST_SECONDS
    return order._replace(at=0, setup=None) in powers(roster, member.person())


def change_seating(seating: Seating, member: Member, order: Order) -> tuple[Change, Member | None]:
    """Carries out an order that is allowed. Gives the change, and whom it is about."""
    other = seating.member(order.who) or member
    match order.ask:
        case Ask.BOT | Ask.BACK:
            other.bot = order.ask is Ask.BOT
            return Change(order.ask), other
        case Ask.REMOVE:
            seating.bar(other)
            return Change.REMOVED, other
        case Ask.GIVE:
            _give(seating, order.seat, other)
            return Change.GIVEN, other
        case Ask.HAND_OVER | Ask.DEVICE:
            assert member.seat is not None
            _give(seating, member.seat, other)
            if order.ask is Ask.DEVICE:
                _take_over(seating, member, other)
            member.wants_seat = False
            return Change.HANDED_OVER, other
        case Ask.PARTNER:
            _place(seating, other, _seat_beside(seating, member))
            return Change.PARTNER, other
        case Ask.PLACE:
            _place(seating, other, order.seat)
            return Change.PLACED, other
        case Ask.SIT:
            member.wants_seat = True
            return Change.WAITING, member
        case Ask.WATCH:
            member.seat, member.wants_seat = None, False
            return Change.WATCHING, member
        case Ask.MASTER:
            seating.master, seating.absent_master = other.id, 0
            return Change.MASTER, other
        case Ask.LIST | Ask.UNLIST:
            seating.listed = order.ask is Ask.LIST
            return Change.LISTED if seating.listed else Change.UNLISTED, None
        case Ask.LOCK | Ask.UNLOCK:
            seating.locked = order.ask is Ask.LOCK
            return Change.LOCK, None
    seating.set_up(_new_setup(seating.setup, order))
    return Change(order.ask), None


def _new_setup(setup: Setup, order: Order) -> Setup:
    if order.ask is Ask.CLOCK:
        return setup._replace(clock=order.seconds)
    if order.ask is Ask.PACE:
        return setup._replace(pace=order.pace)
    if asked := order.setup:
        return setup._replace(rules=asked.rules, seats=asked.seats, levels=asked.levels)
    larger = larger_table(setup.rules, setup.seats)
    assert larger is not None
    return setup._replace(rules=larger[0], seats=larger[1])


def _give(seating: Seating, seat: int, taker: Member) -> None:
    if holder := seating.at(seat):
        holder.seat, holder.bot = None, False
        # One who is here has only stood up. One who is not may be the taker, on a new device.
        if not holder.here:
            _take_over(seating, holder, taker)
    taker.seat, taker.wants_seat = seat, True


def _take_over(seating: Seating, old: Member, new: Member) -> None:
    if old.id == seating.master:
        seating.master = new.id
    if old.id == seating.absent_master:
        seating.absent_master = 0
    if may_be_one_person(old.person(), new.person()):
        # They keep their name, and so their wins.
        old.name, new.name, old.wants_seat = new.name, old.name, False
        if old.last_seat is not None:
            old.last_seat, new.last_seat = None, old.last_seat


def _seat_beside(seating: Seating, master: Member) -> int:
    """A free seat in the master's team, or else its last."""
    rules, own = seating.setup.rules, master.seat or 0
    team = range(rules.team_of(own), seating.setup.seats, rules.teams)
    seats = [seat for seat in team if seat != own] or [own]
    return next((seat for seat in seats if not seating.at(seat)), seats[-1])


def _place(seating: Seating, member: Member, seat: int) -> None:
    if holder := seating.at(seat):
        holder.seat = member.seat
    member.seat = seat
