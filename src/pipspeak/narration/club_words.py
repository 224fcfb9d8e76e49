"""A club's tables, friends and ratings, in words."""

from collections.abc import Sequence

from pipspeak.narration.message import Message
from pipspeak.narration.online_words import clock_setting
from pipspeak.narration.table_rules import describe, unusual
from pipspeak.narration.words import ENGLISH, Words, languages
from pipspeak.protocol.club import Contact, Ladder, ListedTable
from pipspeak.protocol.results import SHORTEST_RATED_CLOCK
from pipspeak.protocol.roster import Roster

_MOST_NAMED = 3


def game(words: Words, name: str) -> str:
    return words.phrase(f"value-game-{name}")


def digits_of(words: Words, code: str) -> str:
    """Digit by digit, with a pause after each group."""
    return words.listing(map(" ".join, code.split("-")))


def table(words: Words, listing: ListedTable) -> str:
    """Whose it is, whether there is room, and then whatever is unusual."""
    language = words.locale.languages.get(listing.lang if listing.lang in languages() else ENGLISH)
    told = words.phrase(
        "club-table",
        master=listing.master,
        game=game(words, listing.rules.game),
        free=listing.free,
        seats=listing.seats,
        state="playing" if listing.playing else "waiting",
        language=language or listing.lang,
    )
    changed = [name for name in unusual(listing.rules, listing.seats) if name != "game"]
    changed += ["teams"] if listing.rules.teams else []
    rules = describe(words, listing.rules, changed).text if changed else ""
    seeded = words.phrase("online-seeded") if listing.seeded else ""
    clock = [each.text for each in clock_setting(words, listing.clock, club=True) if listing.clock]
    return " ".join(filter(None, (told, rules or words.phrase("club-usual-rules"), *clock, seeded)))


def rating_ahead(words: Words, roster: Roster) -> Message:
    """Whether the match that this lobby leads to will be rated."""
    if not all(each.account for each in roster.seated):
        return words.say("club-ahead-with-guest")
    if roster.seeded or 0 < roster.clock < SHORTEST_RATED_CLOCK:
        return words.say("club-ahead-unrated")
    return words.say("club-ahead-rated" if len(roster.seated) == roster.seats else "club-ahead-if")


def own_seat(words: Words, listing: ListedTable, me: str) -> str:
    message = "club-own-table" if listing.master == me else "club-own-seat"
    return words.phrase(message, master=listing.master, game=game(words, listing.rules.game))


def friends(words: Words, people: Sequence[Contact]) -> str:
    on = [contact.name for contact in people if contact.bond == "on"]
    asking = sum(contact.bond == "asking" for contact in people)
    if len(on) > _MOST_NAMED:
        told = words.phrase("club-friends-many", count=len(on))
    else:
        told = words.phrase("club-friends-on", count=len(on), names=words.listing(on, "and"))
    return words.listing([told, words.phrase("club-requests", count=asking)]) if asking else told


def own_place(words: Words, name: str, ladder: Ladder, signed_in: bool) -> str:
    facts: dict[str, object] = {"game": game(words, name), "players": ladder.players}
    if ladder.own:
        return words.phrase("club-own-place", **facts, **ladder.own._asdict())
    return words.phrase("club-unplaced" if signed_in else "club-ladder", **facts)
