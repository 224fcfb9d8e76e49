"""What changed at a shared table while a player was cut off, apart from the moves."""

from pipspeak.narration import online_words, table_words
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words
from pipspeak.protocol.abilities import CLUB
from pipspeak.protocol.roster import Person, Roster


def since(words: Words, old: Roster, new: Roster, you: int) -> list[Message]:
    told = [] if new.players else table_words.changes(words, old, new, you)
    if new.matches != old.matches:
        told.append(table_words.tally(words, new, you))
    if new.clock != old.clock:
        told += online_words.clock_setting(words, new.clock, club=CLUB in new.can)
    if new.locked != old.locked:
        told.append(words.say("online-locked" if new.locked else "online-unlocked"))
    ids = dict.fromkeys(person.id for person in (*old.people, *new.people) if person.id != you)
    for before, now in ((old.person(id), new.person(id)) for id in ids):
        if (change := _change_in(before, now)) and (person := now or before):
            told.append(words.say(change, name=person.name))
    if new.master != old.master:
        told.append(table_words.master(words, new, you))
    return told


def _change_in(before: Person | None, now: Person | None) -> str:
    was_here, is_here = bool(before and before.here), bool(now and now.here)
    if now is None:
        return "online-gone" if was_here or (before and before.seat is not None) else ""
    if now.bot and not (before and before.bot):
        return "online-bot"
    if was_here == is_here:
        return ""
    return "online-away" if was_here else "online-returned" if before else "online-arrived"
