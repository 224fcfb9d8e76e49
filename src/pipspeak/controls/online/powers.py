"""What each person may do about the table itself. The menu offers it, and the server checks it."""

from collections.abc import Iterator
from contextlib import suppress

from pipspeak.controls.online.news import Ask, Order
from pipspeak.engine import Rules, RulesError, rules_for
from pipspeak.engine.rules import OPTIONS
from pipspeak.narration.online_company import Company, Person
from pipspeak.narration.words import Words

_CLOCKS = (30, 60, 120)


def powers(company: Company, me: Person) -> Iterator[Order]:
    master, leads = me.id == company.master, company.leader == me
    others = [person for person in company.people if person.id != me.id]
    if me.bot:
        yield Order(Ask.BACK)
    if company.players:
        for person in company.seated:
            if not person.bot and (master or person == me or (leads and not person.here)):
                yield Order(Ask.BOT, who=person.id)
    if not master:
        return
    for seat in _seats_to_give(company):
        yield from (Order(Ask.GIVE, who=person.id, seat=seat) for person in company.watching)
    if not company.players and larger_table(company.rules, company.seats):
        yield Order(Ask.GROW)
    if company.rules.teams and not company.players:
        rivals = (p for p in company.seated if company.rules.team_of(p.seat or 0))
        yield from (Order(Ask.PARTNER, who=person.id) for person in rivals)
    yield from (Order(Ask.REMOVE, who=p.id) for p in others if p.here or p.seat is not None)
    yield Order(Ask.CLOCK, seconds=next((s for s in _CLOCKS if s > company.clock), 0))
    yield Order(Ask.UNLOCK if company.locked else Ask.LOCK)


def larger_table(rules: Rules, seats: int) -> tuple[Rules, int] | None:
    """One more seat, or one more for each team, with a larger set if that needs one."""
    seats += rules.teams or 1
    named = {name: getattr(rules, name) for name in OPTIONS}
    any_set = {name: value for name, value in named.items() if name not in ("set", "copies")}
    for options in (named, any_set):
        with suppress(RulesError):
            return rules_for(seats, **options), seats
    return None


def is_pressing(company: Company, order: Order) -> bool:
    """Whether the table, or a friend, is waiting for this."""
    if order.ask is Ask.GROW:
        return any(person.wants_seat for person in company.watching)
    if order.ask is Ask.BOT:
        return not any(person.here for person in company.people if person.id == order.who)
    return order.ask in (Ask.BACK, Ask.GIVE)


def _seats_to_give(company: Company) -> list[int]:
    """People's seats that their holders are not at. A friend may have changed device."""
    return [
        seat
        for seat, player in enumerate(company.players)
        if player.bot is None and not ((holder := company.at(seat)) and holder.here)
    ]


def name_power(words: Words, company: Company, me: Person, order: Order) -> str:
    if order.ask is Ask.BOT and order.who == me.id:
        return words.phrase("power-bot-you")
    person = company.person(order.who)
    return words.phrase(
        f"power-{order.ask}",
        name=person.name if person else "",
        holder=company.players[order.seat].name if company.players else "",
        seconds=order.seconds,
        count=company.rules.teams or 1,
    )
