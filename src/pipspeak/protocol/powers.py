"""What each person may do about the table itself. The menu offers it, and the server checks it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from pipspeak.engine import Rules, RulesError, rules_for
from pipspeak.plain import are_namesakes
from pipspeak.protocol.abilities import CLUB, DEVICE
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Person, Roster

_CLOCKS = (30, 60, 120)


def powers(roster: Roster, me: Person) -> Iterator[Order]:
    """In the menu's order. `SETUP` comes without its set-up, which a form supplies."""
    if me.seat in roster.may_claim:
        yield Order(Ask.CLAIM)
    orders = _all_powers(roster, me)
    if roster.rated and roster.in_play:
        yield from (order for order in orders if _is_fair(roster, me, order))
        if me.seat is not None and not roster.clock:
            # Or one who is losing could sit still until the others walked out.
            yield Order(Ask.CLOCK, seconds=_CLOCKS[-1])
    else:
        yield from orders


def _is_fair(roster: Roster, me: Person, order: Order) -> bool:
    """Nobody can make a rival lose a rated match, or have another play it for them."""
    other = roster.person(order.who) or me
    if order.ask is Ask.BOT:
        return other == me or not other.here
    if order.ask is Ask.REMOVE:
        return other.seat is None
    return order.ask not in (Ask.GIVE, Ask.HAND_OVER, Ask.DEVICE, Ask.CLOCK)


def _all_powers(roster: Roster, me: Person) -> Iterator[Order]:
    yield from _usual_powers(roster, me)
    yield from _own_powers(roster, me)
    if me.id == roster.master:
        yield from _masters_powers(roster, me)
        if CLUB in roster.can:
            yield Order(Ask.UNLIST if roster.listed else Ask.LIST)


def _usual_powers(roster: Roster, me: Person) -> Iterator[Order]:
    """Those that are wanted most often, and so stand first in the menu."""
    master, leads = me.id == roster.master, roster.leader == me
    others = [person for person in roster.people if person.id not in (me.id, roster.host)]
    if me.bot:
        yield Order(Ask.BACK)
    if roster.players:
        for person in roster.seated:
            if not person.bot and (master or person == me or (leads and not person.here)):
                yield Order(Ask.BOT, who=person.id)
    if not master:
        return
    if roster.players:
        for seat in _seats_to_give(roster):
            yield from (Order(Ask.GIVE, who=person.id, seat=seat) for person in roster.watching)
    else:
        yield from _lobby_powers(roster)
    yield from (Order(Ask.REMOVE, who=p.id) for p in others if p.here or p.seat is not None)
    yield Order(Ask.CLOCK, seconds=next((s for s in _CLOCKS if s > roster.clock), 0))
    yield Order(Ask.UNLOCK if roster.locked else Ask.LOCK)


def _lobby_powers(roster: Roster) -> Iterator[Order]:
    if larger_table(roster.rules, roster.seats):
        yield Order(Ask.GROW)
    master, team_of = roster.person(roster.master), roster.rules.team_of
    if roster.rules.teams and master and master.seat is not None:
        rivals = (p for p in roster.seated if team_of(p.seat or 0) != team_of(master.seat))
        yield from (Order(Ask.PARTNER, who=person.id) for person in rivals)


def _own_powers(roster: Roster, me: Person) -> Iterator[Order]:
    if me.seat is None:
        if len(roster.seated) < roster.seats and not me.wants_seat:
            yield Order(Ask.SIT)
    else:
        for person in _takers(roster, me):
            if DEVICE in roster.can and may_be_one_person(me, person):
                yield Order(Ask.DEVICE, who=person.id)
            yield Order(Ask.HAND_OVER, who=person.id)
        if not roster.players:
            yield Order(Ask.WATCH)
    if me.id == roster.host != roster.master:
        yield Order(Ask.MASTER, who=me.id)


def _masters_powers(roster: Roster, me: Person) -> Iterator[Order]:
    others = [person for person in roster.people if person.id != me.id]
    if not roster.in_play:
        yield Order(Ask.SETUP)
        if roster.over:
            yield from _lobby_powers(roster)
        yield from _team_changes(roster)
    for holder in () if roster.players else roster.seated:
        if holder.seat is not None and not holder.here:
            takers = _takers(roster, holder)
            yield from (Order(Ask.GIVE, who=person.id, seat=holder.seat) for person in takers)
    yield from (Order(Ask.MASTER, who=person.id) for person in others if person.here)
    gone = (p for p in others if not p.here and p.seat is None and p.id != roster.host)
    yield from (Order(Ask.REMOVE, who=person.id) for person in gone)


def _team_changes(roster: Roster) -> Iterator[Order]:
    """For each player and each other team: its first free seat, or else its last."""
    teams = roster.rules.teams
    for person in roster.seated:
        for team in range(teams):
            if team != roster.rules.team_of(person.seat or 0):
                seats = range(team, roster.seats, teams)
                seat = next((seat for seat in seats if not roster.at(seat)), seats[-1])
                yield Order(Ask.PLACE, who=person.id, seat=seat)


def may_be_one_person(one: Person, other: Person) -> bool:
    """A guest's second device joins under their name and a number. An account's is known."""
    return are_namesakes(one.name, other.name) and not (one.account or other.account)


def _takers(roster: Roster, holder: Person) -> list[Person]:
    """Spectators, and in the lobby the holder's other device, if it found a seat of its own."""
    seated = () if roster.players else roster.seated
    twins = (p for p in seated if p.here and p != holder and are_namesakes(p.name, holder.name))
    return [*roster.watching, *twins]


def larger_table(rules: Rules, seats: int) -> tuple[Rules, int] | None:
    """One more seat, or one more for each team, with a larger set if that needs one."""
    seats += rules.teams or 1
    named = asdict(rules)
    any_set = {name: value for name, value in named.items() if name not in ("set", "copies")}
    for options in (named, any_set):
        with suppress(RulesError):
            return rules_for(seats, **options), seats
    return None


def is_pressing(roster: Roster, order: Order) -> bool:
    """Whether the table, or a friend, is waiting for this."""
    if order.ask is Ask.GROW:
        return any(person.wants_seat for person in roster.watching)
    if order.ask is Ask.BOT:
        return not any(person.here for person in roster.people if person.id == order.who)
    return order.ask in (Ask.BACK, Ask.GIVE, Ask.SIT, Ask.CLAIM)


def _seats_to_give(roster: Roster) -> list[int]:
    """People's seats that their holders are not at. A friend may have changed device."""
    return [
        seat
        for seat, player in enumerate(roster.players)
        if player.bot is None and not ((holder := roster.at(seat)) and holder.here)
    ]
