"""A shared table's roster and invitation, in words."""

from collections.abc import Iterable

from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import explain
from pipspeak.narration.table_rules import describe, unusual
from pipspeak.narration.words import Words
from pipspeak.protocol.abilities import CLUB
from pipspeak.protocol.news import Refused
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import may_be_one_person
from pipspeak.protocol.results import SHORTEST_RATED_CLOCK
from pipspeak.protocol.roster import Person, Roster


def name_list(words: Words, people: Iterable[Person]) -> str:
    return words.listing((person.name for person in people), "and")


def who_is_here(words: Words, roster: Roster, you: int) -> Message:
    def named(person: Person) -> str:
        name = words.phrase("you") if person.id == you else person.name
        return name if person.here else words.phrase("online-name-away", name=name)

    phrases = [words.phrase("online-seated", names=words.listing(map(named, roster.seated)))]
    if not roster.players and (free := roster.seats - len(roster.seated)):
        phrases.append(words.phrase("online-free-seats", count=free))
    if roster.watching:
        watching = words.listing(map(named, roster.watching))
        phrases.append(words.phrase("online-watching", names=watching))
    return words.message(" ".join(phrases))


def role(words: Words, roster: Roster, me: Person, before: Person | None = None) -> list[Message]:
    """`before` is how the listener stood when they last heard from the table."""
    if me.seat is not None:
        return [words.say("online-joined", Cue.ARRIVE, name=me.name)]
    if not me.wants_seat:
        return [words.say("online-you-watch", Cue.ARRIVE)]
    if taker := roster.at(before.seat) if before else None:
        return [words.say("online-seat-taken", Cue.ARRIVE, name=taker.name)]
    told = [words.say("online-no-seat", Cue.ARRIVE)]
    if holder := next((p for p in roster.seated if may_be_one_person(me, p)), None):
        way = "online-seat-from-device" if holder.here else "online-seat-from-master"
        told.append(words.say(way, name=holder.name))
    return told


def clock_setting(words: Words, seconds: float, *, club: bool) -> list[Message]:
    """Only a server with a `club` rates its matches."""
    if not seconds:
        return [words.say("online-clock-off")]
    told = [words.say("online-clock-on", seconds=max(1, round(seconds)))]
    if club and seconds < SHORTEST_RATED_CLOCK:
        told.append(words.say("online-clock-unrated", seconds=SHORTEST_RATED_CLOCK))
    return told


def conditions(words: Words, roster: Roster) -> list[Message]:
    """What a newcomer should know, beside the rules."""
    told = clock_setting(words, roster.clock, club=CLUB in roster.can) if roster.clock else []
    return [*told, words.say("online-seeded")] if roster.seeded else told


def lobby_rules(words: Words, roster: Roster) -> list[Message]:
    changed = unusual(roster.rules, roster.seats)
    return [describe(words, roster.rules, changed)] if changed else []


def spelled(words: Words, code: str) -> Message:
    """Digit by digit, with a pause after each group."""
    return words.say("online-code", code=words.listing(map(" ".join, code.split("-"))))


def server_name(origin: str) -> str:
    return origin.rpartition("://")[2]


def name_power(words: Words, roster: Roster, me: Person, order: Order) -> str:
    message, person, holder = f"power-{order.ask}", roster.person(order.who), roster.at(order.seat)
    if order.ask is Ask.PLACE and holder:
        message = "power-swap"
    elif order.ask is Ask.SIT and roster.players:
        message = "power-sit-next"
    if person == me and words.has(f"{message}-you"):
        message += "-you"
    holders_name = holder.name if holder else ""
    if order.ask is Ask.GIVE and roster.players:
        holders_name = roster.players[order.seat].name
    elif holder == me:
        holders_name = words.phrase("you")
    return words.phrase(
        message,
        name=person.name if person else "",
        holder=holders_name,
        team=_team_name(words, roster, me, order.seat) if order.ask is Ask.PLACE else "",
        seconds=order.seconds,
        count=roster.rules.teams or 1,
    )


def _team_name(words: Words, roster: Roster, me: Person, seat: int) -> str:
    team_of = roster.rules.team_of
    team = [person for person in roster.seated if team_of(person.seat or 0) == team_of(seat)]
    if me in team:
        return words.phrase("your-team")
    if team:
        return words.phrase("team-of", name=team[0].name)
    return words.phrase("online-team-number", number=team_of(seat) + 1)


def refusal(words: Words, refused: Refused) -> Message:
    if refused.text:
        return words.message(refused.text, Cue.REFUSED)
    return explain(words, refused.error)
