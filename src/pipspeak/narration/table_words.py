"""A shared table through the evening: its teams, its bots, its master and its wins."""

from itertools import cycle, islice

from pipspeak.engine import Rules
from pipspeak.engine.games import GAMES
from pipspeak.engine.player import Player
from pipspeak.engine.rules import OPTIONS, changed_options
from pipspeak.narration.message import Message
from pipspeak.narration.names import spoken_names
from pipspeak.narration.table_rules import describe
from pipspeak.narration.words import Words
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import BOT_NAMES

_MOST_WINNERS = 6


def company(words: Words, roster: Roster, you: int) -> list[Message]:
    """Before a deal: who is with whom, and how strong the bots will be."""
    return [*teams(words, roster, you), *_bots(words, roster)]


def teams(words: Words, roster: Roster, you: int) -> list[Message]:
    """Names the teams, the listener's own first."""
    if not (count := roster.rules.teams):
        return []
    me = roster.person(you)
    first = roster.rules.team_of(me.seat or 0) if me else 0
    sides = [_team(words, roster, (first + step) % count, you) for step in range(count)]
    against = words.phrase("online-between-teams")
    return [words.say("online-teams", teams=against.join(sides))]


def partners_of(words: Words, roster: Roster, person: Person, you: int) -> str:
    """The other people of their team, or nothing."""
    team = _people_of(roster, roster.rules.team_of(person.seat or 0), you)
    return words.listing((_name(words, each, you) for each in team if each != person), "and")


def changes(words: Words, old: Roster, new: Roster, you: int) -> list[Message]:
    told = [words.say("online-seats", count=new.seats)] if new.seats != old.seats else []
    differ = [name for name in OPTIONS if getattr(old.rules, name) != getattr(new.rules, name)]
    if "game" in differ:
        differ = _with_another_game(old.rules, new.rules, differ)
    undone = [name for name in differ if _is_undone(words, new, name)]
    told += [words.say(f"online-no-{name}") for name in undone]
    # Naming the teams already says that there are teams.
    if clauses := [name for name in differ if name not in (*undone, "teams")]:
        told.append(describe(words, new.rules, clauses))
    if teams(words, old, you) != teams(words, new, you):
        told += teams(words, new, you)
    if old.levels != new.levels:
        told.append(_levels(words, new.levels))
    elif not _bots(words, old):
        told += _bots(words, new)
    return told


def _with_another_game(old: Rules, new: Rules, differ: list[str]) -> list[str]:
    """Its own defaults go without saying, unless they replace the limit or the table's choices."""
    chosen, applies = {"limit", *changed_options(old)}, {"teams", *GAMES[new.game].options}
    replaced = (name for name in differ if name in chosen and name in applies)
    return list(dict.fromkeys(["game", *changed_options(new), *replaced]))


def master(words: Words, roster: Roster, you: int) -> Message:
    person = roster.person(roster.master)
    if roster.master == you:
        return words.say("online-master-you")
    return words.say("online-master", name=person.name if person else "")


def hand_over(words: Words, old: Roster, new: Roster, taker: int, you: int) -> list[Message]:
    person = new.person(taker)
    giver = old.at(person.seat) if person else None
    name, holder = (each.name if each else "" for each in (person, giver))
    if taker == you:
        message = "online-given-you"
    elif giver and giver.id == you:
        message = "online-handed-over-yours"
    else:
        message = "online-new-device" if name == holder else "online-handed-over"
    told = [words.say(message, name=name, holder=holder)]
    return told if old.master == new.master else [*told, master(words, new, you)]


def tally(words: Words, roster: Roster, you: int) -> Message:
    if not roster.tally:
        return words.say("online-no-wins")
    people = {person.name: _name(words, person, you) for person in roster.people}
    entries = (
        words.phrase("name-number", name=people.get(name) or _bot_name(words, name), number=wins)
        for name, wins in roster.tally[:_MOST_WINNERS]
    )
    return words.say("online-tally", wins=words.listing(entries))


def _bot_name(words: Words, name: str) -> str:
    """A winner who is no longer a member may have been either."""
    return spoken_names(words, [Player(name, "normal")])[0] if name in BOT_NAMES else name


def _is_undone(words: Words, roster: Roster, option: str) -> bool:
    """Back at a default that its usual clause would word badly, as "0 teams"."""
    return option not in changed_options(roster.rules) and words.has(f"online-no-{option}")


def _name(words: Words, person: Person, you: int) -> str:
    return words.phrase("you") if person.id == you else person.name


def _people_of(roster: Roster, team: int, you: int) -> list[Person]:
    people = (each for each in roster.seated if roster.rules.team_of(each.seat or 0) == team)
    return sorted(people, key=lambda person: person.id != you)


def _team(words: Words, roster: Roster, team: int, you: int) -> str:
    names = [_name(words, person, you) for person in _people_of(roster, team, you)]
    if bots := roster.seats // roster.rules.teams - len(names):
        names.append(words.phrase("online-some-bots", count=bots))
    return words.listing(names, "and")


def _bots(words: Words, roster: Roster) -> list[Message]:
    people = len(roster.seated) + sum(person.wants_seat for person in roster.watching)
    levels = tuple(islice(cycle(roster.levels), max(0, roster.seats - people)))
    return [_levels(words, levels)] if levels else []


def _levels(words: Words, levels: tuple[str, ...]) -> Message:
    known = (level for level in dict.fromkeys(levels) if words.has(f"value-bots-{level}"))
    named = words.listing((words.phrase(f"value-bots-{level}") for level in known), "and")
    return words.say("online-bots", levels=named)
