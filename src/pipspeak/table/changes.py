"""The orders of the table menu, which change the seating and not the match."""

from pipspeak.protocol.news import Change
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import larger_table, powers
from pipspeak.protocol.roster import Roster
from pipspeak.table.seating import Member, Seating

_LONGEST_CLOCK = 3600


def may_order(roster: Roster, member: Member, order: Order) -> bool:
    # The menu offers a few clocks, but the master may set any.
    if order.ask is Ask.CLOCK and member.id == roster.master:
        return 0 <= order.seconds <= _LONGEST_CLOCK
    return order._replace(at=0) in powers(roster, member.person())


def change_seating(seating: Seating, member: Member, order: Order) -> tuple[Change, Member | None]:
    """Carries out an order that is allowed. Gives the change, and whom it is about."""
    other, setup = seating.member(order.who) or member, seating.setup
    match order.ask:
        case Ask.BOT | Ask.BACK:
            other.bot = order.ask is Ask.BOT
            return Change(order.ask), other
        case Ask.REMOVE:
            seating.bar(other)
            return Change.REMOVED, other
        case Ask.GIVE:
            if holder := seating.at(order.seat):
                holder.seat, holder.bot = None, False
            other.seat, other.wants_seat = order.seat, True
            return Change.GIVEN, other
        case Ask.PARTNER:
            _make_partner(seating, other)
            return Change.PARTNER, other
        case Ask.GROW:
            larger = larger_table(setup.rules, setup.seats)
            assert larger is not None
            seating.setup = setup._replace(rules=larger[0], seats=larger[1])
            return Change.GROW, None
        case Ask.CLOCK:
            seating.setup = setup._replace(clock=order.seconds)
            return Change.CLOCK, None
    seating.locked = order.ask is Ask.LOCK
    return Change.LOCK, None


def _make_partner(seating: Seating, partner: Member) -> None:
    """Takes a free seat in the master's team, or else swaps with its last member."""
    teams = seating.setup.rules.teams
    seats = range(teams, seating.setup.seats, teams)
    seat = next((seat for seat in seats if not seating.at(seat)), seats[-1])
    if holder := seating.at(seat):
        holder.seat = partner.seat
    partner.seat = seat
