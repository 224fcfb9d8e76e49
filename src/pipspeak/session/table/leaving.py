"""What leaving a table would cost, and what to say on going."""

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import View
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.online_words import name_list
from pipspeak.narration.words import Words
from pipspeak.session.table.seat import Seat


def why_ask_before_leaving(
    preferences: Preferences, seat: Seat, view: View | None, *, doubled: bool, goes_back: bool
) -> Message | None:
    """A `doubled` key has just closed a screen. One that elsewhere `goes_back` may be a slip."""
    in_play = view is not None and not view.winners
    others = [person for person in seat.roster.people if person.id != seat.you]
    present = [person for person in others if person.here]
    others_play = in_play and any(person.seat is not None for person in others)
    loses_seat = view is None and seat.roster.locked
    leaves_players = seat.me.seat is not None and any(each.seat is not None for each in present)
    slips = goes_back and view is None and bool(present)
    costs = others_play or leaves_players or loses_seat or slips
    if seat.hosts and seat.table_unsaved and in_play:
        message = "online-leave-closes-unsaved" if present else "online-leave-unsaved"
    elif seat.unsent and not preferences.buttons:
        message = "online-leave-unsent"
    elif seat.hosts and present:
        message = "online-leave-closes"
    elif seat.unsaved and in_play:
        message = "leave-unsaved"
    elif risks_rating(seat, view):
        message = "club-leave-rated"
    elif seat.shared and (doubled or (seat.connected and costs)):
        message = "online-leave-locked" if loses_seat else "online-leave-asks"
    else:
        return None
    names = name_list(preferences.words, present)
    return preferences.say_keys(message, "leave", cue=Cue.REFUSED, names=names)


def risks_rating(seat: Seat, view: View | None) -> bool:
    in_play = view is not None and not view.winners and seat.me.seat not in (None, *view.out)
    return in_play and seat.roster.rated


def farewell(words: Words, seat: Seat, view: View | None) -> list[Message] | None:
    if seat.hosts and seat.table_unsaved and view and not view.winners:
        return [words.say("online-left-unsaved")]
    if view is None or view.winners or seat.me.seat is None or seat.unsaved:
        if seat.shared and seat.from_a_menu:
            if seat.hosts:
                return [words.say("online-left-closed")]
            goes_on = seat.roster.goes_on_without(seat.you)
            return [words.say("online-left-company" if goes_on else "online-left-table")]
        return None
    if not seat.shared:
        return [words.say("left-saved")]
    if seat.from_a_menu:
        return [words.say("online-left-saved" if seat.hosts else "online-left-kept")]
    return [words.say("online-left-host" if seat.hosts else "online-left-guest")]
