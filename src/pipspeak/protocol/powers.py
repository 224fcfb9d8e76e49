"""What each person may do about the table itself. The menu offers it, and the server checks it."""

from collections.abc import Iterator
from contextlib import suppress

from pipspeak.engine import Rules, RulesError, rules_for
from pipspeak.engine.rules import OPTIONS
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.roster import Person, Roster

_CLOCKS = (30, 60, 120)


def powers(roster: Roster, me: Person) -> Iterator[Order]:
    master, leads = me.id == roster.master, roster.leader == me
    others = [person for person in roster.people if person.id != me.id]
    if me.bot:
        yield Order(Ask.BACK)
    if roster.players:
        for person in roster.seated:
            if not person.bot and (master or person == me or (leads and not person.here)):
                yield Order(Ask.BOT, who=person.id)
    if not master:
        return
    for seat in _seats_to_give(roster):
        yield from (Order(Ask.GIVE, who=person.id, seat=seat) for person in roster.watching)
    if not roster.players and larger_table(roster.rules, roster.seats):
        yield Order(Ask.GROW)
    if roster.rules.teams and not roster.players:
        rivals = (p for p in roster.seated if roster.rules.team_of(p.seat or 0))
        yield from (Order(Ask.PARTNER, who=person.id) for person in rivals)
    yield from (Order(Ask.REMOVE, who=p.id) for p in others if p.here or p.seat is not None)
    yield Order(Ask.CLOCK, seconds=next((s for s in _CLOCKS if s > roster.clock), 0))
    yield Order(Ask.UNLOCK if roster.locked else Ask.LOCK)


def larger_table(rules: Rules, seats: int) -> tuple[Rules, int] | None:
    """One more seat, or one more for each team, with a larger set if that needs one."""
    seats += rules.teams or 1
    named = {name: getattr(rules, name) for name in OPTIONS}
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
    return order.ask in (Ask.BACK, Ask.GIVE)


def _seats_to_give(roster: Roster) -> list[int]:
    """People's seats that their holders are not at. A friend may have changed device."""
    return [
        seat
        for seat, player in enumerate(roster.players)
        if player.bot is None and not ((holder := roster.at(seat)) and holder.here)
    ]
