"""What happens at a shared table, other than a move."""

from functools import partial
from math import ceil

from pipspeak.controls.preferences import Preferences
from pipspeak.narration import online_words, table_words
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.abilities import CLUB
from pipspeak.protocol.news import Change, Notice
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import powers
from pipspeak.protocol.roster import Roster
from pipspeak.session.table.stage import Stage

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
_MESSAGES = {Change.WAITING: "online-waiting-for-seat", Change.WATCHING: "online-stood-up"}


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._session, self._seat = stage.session, stage.seat
        self._before_the_lobby: Roster | None = None
        """The roster at the end of the match, until the change that ended it has been told."""

    def hear(self, notice: Notice, before: Roster) -> None:
        session, seat, stage, change = self._session, self._seat, self._stage, notice.change
        if change is Change.DEALING:
            seat.suggested = ""
            return
        if change is Change.LOBBY:
            self._before_the_lobby = before
            stage.close_match()
            return
        before, self._before_the_lobby = self._before_the_lobby or before, None
        if stage.match:
            stage.match.follow_roster()
        if change is Change.READY:
            if notice.who == seat.you:
                session.say("online-ready")
                session.recount(stage.state)
        elif change is Change.TALLY:
            self._tell_tally(notice.roster)
        elif change is Change.MASTER and before.master == notice.roster.master:
            # The role went with a seat, and was told with it.
            self._tell_what_it_means(notice, before)
        elif change is not Change.PACE or not seat.is_master:
            session.report(partial(word_notice, session.preferences, notice, before, seat.you))
            self._offer_the_next_step(notice)
            self._tell_what_it_means(notice, before)

    def _tell_tally(self, roster: Roster) -> None:
        """In passing, so that "say again" still gives the result."""

        def tally() -> list[Message]:
            return [table_words.tally(preferences.words, roster, seat.you)]

        session, seat, preferences = self._session, self._seat, self._session.preferences
        session.history.add(tally)
        session.teller.mention(*tally())
        if seat.is_master:
            seat.suggested = Ask.SETUP
            if roster.matches == 1:
                session.teller.mention(preferences.say_keys("online-offer-changes", "table"))

    def _offer_the_next_step(self, notice: Notice) -> None:
        seat, roster, person = self._seat, notice.roster, notice.roster.person(notice.who)
        waits = notice.change is Change.ARRIVED and person and person.seat is None
        if waits and person and person.wants_seat and Order(Ask.GROW) in powers(roster, seat.me):
            self._session.prompt("online-add-seat", "table")
        elif notice.change is Change.REMOVED and seat.is_master and not roster.locked:
            seat.suggested = Ask.LOCK
            self._session.prompt("online-offer-lock", "table")

    def _tell_what_it_means(self, notice: Notice, before: Roster) -> None:
        """Says who is awaited, if the notice has changed that."""
        session, seat, match = self._session, self._seat, self._stage.match
        stalled = match and seat.roster.stalled_by(match.view)
        if match and stalled and match.skipping:
            # The summary of a skip ends by saying who is awaited.
            match.stop_skipping()
        if match is None:
            led = before.leader is not None and before.leader.id == seat.you
            changed = (seat.leads and not led) or bool(before.players)
        else:
            is_back = notice.who == seat.you and notice.change is Change.BACK
            # When their time is up, a bot is already moving for them.
            awaited = None if notice.change is Change.TIMED_OUT else stalled
            changed = bool(awaited and awaited.id == notice.who) or is_back
        if changed and (state := self._stage.state()) != session.teller.said[-1:]:
            session.report(lambda: state)


def word_notice(
    preferences: Preferences, notice: Notice, before: Roster, you: int
) -> list[Message]:
    words, roster = preferences.words, notice.roster
    match notice.change:
        case Change.CLOCK:
            return online_words.clock_setting(words, roster.clock, club=CLUB in roster.can)
        case Change.CLAIM if notice.seconds:
            return [words.say("online-claim-soon", minutes=ceil(notice.seconds / 60))]
        case Change.CLAIM:
            return [preferences.say_keys("online-claim-now", "table")]
        case Change.LOCK:
            return [words.say("online-locked" if roster.locked else "online-unlocked")]
        case Change.PACE:
            return [words.say("online-pace", seconds=f"{roster.pace:g}")]
        case Change.MASTER:
            return [table_words.master(words, roster, you)]
        case Change.GROW | Change.SETUP | Change.PLACED:
            return table_words.changes(words, before, roster, you) or [words.say("online-same")]
        case Change.PARTNER | Change.GIVEN:
            told = [_about(preferences, notice, you)]
            if not roster.players:
                told += table_words.teams(words, roster, you)
            if before.master != roster.master:
                told.append(table_words.master(words, roster, you))
            return told
        case Change.RENAMED if person := roster.person(notice.who):
            message = "online-renamed-you" if notice.who == you else "online-renamed"
            return [words.say(message, old=notice.name, name=person.name)]
        case Change.HANDED_OVER:
            return table_words.hand_over(words, before, roster, notice.who, you)
    return [_about(preferences, notice, you)]


def _about(preferences: Preferences, notice: Notice, you: int) -> Message:
    words, change, roster = preferences.words, notice.change, notice.roster
    message = _MESSAGES.get(change, f"online-{change}")
    person, partners = roster.person(notice.who), ""
    if change is Change.ARRIVED and person and person.seat is None:
        message = "online-arrived-waiting" if person.wants_seat else "online-arrived-watching"
    elif change is Change.ARRIVED and person:
        partners = table_words.partners_of(words, roster, person, you)
        message = "online-arrived-with" if partners else message
    elif notice.who == you and words.has(f"{message}-you"):
        message += "-you"
    facts = {"name": notice.name, "count": notice.seconds, "names": partners}
    return words.message(preferences.prompt(message, "play", **facts), _CUES.get(change))
