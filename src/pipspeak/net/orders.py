"""Carries out a guest's order. One that is refused changes nothing."""

from pipspeak.engine import PipspeakError
from pipspeak.net.guest import Guest
from pipspeak.net.room import Room
from pipspeak.net.seating import MASTER
from pipspeak.protocol.news import Change, Refused
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import larger_table, powers

_LONGEST_CLOCK = 3600


def obey(room: Room, guest: Guest, order: Order) -> bool:
    """False if it was refused, which the guest is told."""
    if room.guests.get(guest.member.id) is not guest:
        return False
    try:
        _obey(room, guest, order)
    except PipspeakError as error:
        guest.peer.tell(Refused(error))
        return False
    return True


def _obey(room: Room, guest: Guest, order: Order) -> None:
    member = guest.member
    if order.ask in (Ask.MOVE, Ask.READY) and order.at != room.saved.at:
        raise PipspeakError("stale")
    match order.ask:
        case Ask.MOVE:
            if member.seat is None or member.bot or room.saved.table is None or not order.move:
                raise PipspeakError("not-allowed")
            room.play(member.seat, order.move)
        case Ask.READY:
            _ready(room, guest)
        case Ask.HEARD:
            guest.spoken = max(guest.spoken, order.at)
            room.pacer.review()
        case Ask.SKIP | Ask.LISTEN:
            guest.skipping = order.ask is Ask.SKIP
            room.pacer.review()
        case Ask.CHAT:
            if not guest.chat.take():
                raise PipspeakError("chat-too-fast")
            room.chat(member, order.text)
        case Ask.LEAVE:
            room.drop(guest, on_purpose=True)
        case _:
            _use_power(room, guest, order._replace(at=0))


def _ready(room: Room, guest: Guest) -> None:
    member, roster, table = guest.member, room.roster(), room.saved.table
    if table is None:
        if roster.leader != roster.person(member.id):
            raise PipspeakError("not-allowed")
        room.deal()
        return
    if table.match.turn is not None or member.seat is None or member.id in room.ready:
        raise PipspeakError("stale")
    room.ready.add(member.id)
    if all(person.ready for person in room.roster().dealers(table.match.view(None))):
        room.deal()
    else:
        room.announce(Change.READY, member)


def _use_power(room: Room, guest: Guest, order: Order) -> None:
    seating, roster, member = room.seating, room.roster(), guest.member
    me = roster.person(member.id)
    assert me is not None
    sets_clock = order.ask is Ask.CLOCK and 0 <= order.seconds <= _LONGEST_CLOCK
    if not (sets_clock and member.id == MASTER) and order not in powers(roster, me):
        raise PipspeakError("not-allowed")
    if not guest.changes.take():
        raise PipspeakError("too-fast")
    other = seating.member(order.who) or member
    match order.ask:
        case Ask.BOT | Ask.BACK:
            other.bot = order.ask is Ask.BOT
            room.announce(Change(order.ask), other)
            if room.saved.table and room.saved.table.match.turn == other.seat:
                room.pacer.restart()
        case Ask.REMOVE:
            seating.bar(other)
            room.dismiss(other, PipspeakError("removed"))
            room.announce(Change.REMOVED, other)
            room.fill_lobby()
        case Ask.GIVE:
            if holder := seating.at(order.seat):
                holder.seat, holder.bot = None, False
            other.seat, other.wants_seat = order.seat, True
            room.announce(Change.GIVEN, other, but=other)
            if taker := room.guests.get(other.id):
                room.note_alive(taker)
                room.welcome(taker)
        case Ask.PARTNER:
            _make_partner(room, order.who)
            room.announce(Change.PARTNER, other)
        case Ask.GROW:
            larger = larger_table(roster.rules, roster.seats)
            assert larger is not None
            seating.setup = seating.setup._replace(rules=larger[0], seats=larger[1])
            room.announce(Change.GROW)
            room.fill_lobby()
        case Ask.CLOCK:
            seating.setup = seating.setup._replace(clock=order.seconds)
            room.announce(Change.CLOCK)
            room.pacer.restart()
        case _:
            seating.locked = order.ask is Ask.LOCK
            room.announce(Change.LOCK)


def _make_partner(room: Room, who: int) -> None:
    """Takes a free seat in the master's team, or else swaps with its last member."""
    seating, partner = room.seating, room.seating.member(who)
    assert partner is not None
    teams = seating.setup.rules.teams
    seats = range(teams, seating.setup.seats, teams)
    seat = next((seat for seat in seats if not seating.at(seat)), seats[-1])
    if holder := seating.at(seat):
        holder.seat = partner.seat
    partner.seat = seat
