"""A shared table's company and invitation, in words."""

from collections.abc import Iterable

from pipspeak.engine.rules import changed_options
from pipspeak.narration.message import Message
from pipspeak.narration.online_company import Company, Person
from pipspeak.narration.table_rules import describe
from pipspeak.narration.words import Words


def name_list(words: Words, people: Iterable[Person]) -> str:
    return words.listing((person.name for person in people), "and")


def who_is_here(words: Words, company: Company, you: int) -> Message:
    def named(person: Person) -> str:
        name = words.phrase("you") if person.id == you else person.name
        return name if person.here else words.phrase("online-name-away", name=name)

    phrases = [words.phrase("online-seated", names=words.listing(map(named, company.seated)))]
    if not company.players and (free := company.seats - len(company.seated)):
        phrases.append(words.phrase("online-free-seats", count=free))
    if company.watching:
        watching = words.listing(map(named, company.watching))
        phrases.append(words.phrase("online-watching", names=watching))
    return words.message(" ".join(phrases))


def clock_setting(words: Words, seconds: float) -> Message:
    if not seconds:
        return words.say("online-clock-off")
    return words.say("online-clock-on", seconds=max(1, round(seconds)))


def conditions(words: Words, company: Company) -> list[Message]:
    """What a newcomer should know, beside the rules."""
    told = [clock_setting(words, company.clock)] if company.clock else []
    return [*told, words.say("online-seeded")] if company.seeded else told


def lobby_rules(words: Words, company: Company) -> list[Message]:
    changed = changed_options(company.rules)
    return [describe(words, company.rules, changed)] if changed else []


def spelled(words: Words, code: str) -> Message:
    """Digit by digit, with a pause after each group."""
    return words.say("online-code", code=words.listing(map(" ".join, code.split("-"))))
