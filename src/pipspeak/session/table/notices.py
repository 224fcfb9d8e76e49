"""Words for what happens at a shared table, other than a move."""

from pipspeak.controls.preferences import Preferences
from pipspeak.narration import online_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.news import Change, Notice
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import powers

_CUES = {
    Change.ARRIVED: Cue.ARRIVE,
    Change.RETURNED: Cue.ARRIVE,
    Change.DROPPED: Cue.DEPART,
    Change.LEFT: Cue.DEPART,
    Change.REMOVED: Cue.DEPART,
    Change.TIMED_OUT: Cue.CLOCK,
    Change.WARNED: Cue.CLOCK,
    Change.NOT_SAVING: Cue.REFUSED,
}


def word_notice(preferences: Preferences, notice: Notice, you: int) -> list[Message]:
    words, change, roster = preferences.words, notice.change, notice.roster
    if change is Change.CLOCK:
        return [online_words.clock_setting(words, roster.clock)]
    if change is Change.GROW:
        return [words.say("online-seats", count=roster.seats)]
    if change is Change.LOCK:
        return [words.say("online-locked" if roster.locked else "online-unlocked")]
    message, person, me = f"online-{change}", roster.person(notice.who), roster.person(you)
    if change is Change.ARRIVED and person and person.seat is None:
        message = "online-arrived-waiting" if person.wants_seat else "online-arrived-watching"
    elif notice.who == you and words.has(f"{message}-you"):
        message += "-you"
    cue, count = _CUES.get(change), notice.seconds
    told = [preferences.say_keys(message, "play", cue=cue, name=notice.name, count=count)]
    if message == "online-arrived-waiting" and me and Order(Ask.GROW) in powers(roster, me):
        told.append(preferences.say_keys("online-add-seat", "table"))
    return told
